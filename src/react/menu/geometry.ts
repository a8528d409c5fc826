export type Direction = 'up' | 'down' | 'left' | 'right';

export const isVertical = (direction: Direction): boolean =>
  direction === 'up' || direction === 'down';

export const signOf = (direction: Direction): number =>
  direction === 'down' || direction === 'right' ? 1 : -1;

/** A box turned so that the direction of travel is from `near` to `far`, growing. */
function turn(element: Element, direction: Direction) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [from, to, start, end] = isVertical(direction)
    ? [top, bottom, left, right]
    : [left, right, top, bottom];
  const [near, far] = signOf(direction) > 0 ? [from, to] : [-to, -from];
  return { near, far, start, end, depth: far - near };
}

/** Breaks ties between items that are equally far ahead, and no more. */
const SLIGHT = 0.01;
/** Up and down take the next row before a later item in line. Sideways, the row comes first. */
const OUT_OF_COLUMN_DEPTHS = 0.75;
const OUT_OF_ROW = 1e6;

/** The item that lies in a direction. `inLine` allows only those in the same row or column. */
export function findNeighbour(
  current: HTMLElement,
  items: readonly HTMLElement[],
  direction: Direction,
  { wrap = false, inLine = false },
): HTMLElement | undefined {
  const from = turn(current, direction);
  if (!from.depth) {
    // Without layout, as in jsdom, the document's order stands in.
    const index = items.indexOf(current) + signOf(direction);
    return inLine ? undefined : items[wrap ? (index + items.length) % items.length : index];
  }
  const best = (isAhead: boolean) => {
    let found: HTMLElement | undefined;
    let least = Infinity;
    for (const item of items) {
      const to = turn(item, direction);
      const overlap = Math.min(from.depth, to.depth) / 2;
      const aside = Math.max(to.start - from.end, from.start - to.end) + 1;
      const isOnThatSide = (isAhead ? to.near - from.far : from.near - to.far) > -overlap;
      const mustBeInLine = inLine || (!isAhead && !isVertical(direction));
      if (item === current || !isOnThatSide || (aside > 0 && mustBeInLine)) continue;
      const penalty = isVertical(direction)
        ? from.depth * OUT_OF_COLUMN_DEPTHS
        : OUT_OF_ROW + aside * 2;
      const offset = Math.abs(to.start + to.end - from.start - from.end) / 2;
      const score = to.near + (aside > 0 ? penalty : 0) + offset * SLIGHT;
      if (score < least) [found, least] = [item, score];
    }
    return found;
  };
  return best(true) ?? (wrap ? best(false) : undefined);
}
