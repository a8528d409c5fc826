export type Direction = 'up' | 'down' | 'left' | 'right';

export const isVertical = (direction: Direction): boolean =>
  direction === 'up' || direction === 'down';

export const signOf = (direction: Direction): number =>
  direction === 'down' || direction === 'right' ? 1 : -1;

/** 1 where the direction goes on in reading order, and -1 where it goes back. */
export const readingSign = (item: Element, direction: Direction): number =>
  signOf(direction) *
  (!isVertical(direction) && getComputedStyle(item).direction === 'rtl' ? -1 : 1);

export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

export const overlaps = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

export const encloses = (a: Box, b: Box): boolean =>
  a.left < b.left && a.right > b.right && a.top < b.top && a.bottom > b.bottom;

export const distance = (a: Box, b: Box): number =>
  Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom) / 2;

/** A box turned so that the direction of travel is from `near` to `far`, growing. */
export function turn({ left, right, top, bottom }: Box, direction: Direction) {
  const isUpright = isVertical(direction);
  const from = isUpright ? top : left;
  const to = isUpright ? bottom : right;
  const isForward = signOf(direction) > 0;
  return {
    near: isForward ? from : -to,
    far: isForward ? to : -from,
    start: isUpright ? left : top,
    end: isUpright ? right : bottom,
    depth: to - from,
  };
}

/** Breaks ties between items that are equally far ahead, and no more. */
const SLIGHT = 0.01;
/** Up and down take the next row before a later item in line. Sideways, the row comes first. */
const OUT_OF_COLUMN_DEPTHS = 0.75;
const OUT_OF_ROW = 1e6;

/** In pixels. No control fits in a gap this narrow. */
const NARROW_GAP = 16;

/**
 * Whether `next` lines up with `origin` and follows it so closely that only a box which overlaps
 * them could rank better.
 */
export function adjoins(origin: Box, next: Box, direction: Direction): boolean {
  const [from, to] = [turn(origin, direction), turn(next, direction)];
  const isLinedUp = Math.abs(to.start - from.start) < 1 && Math.abs(to.end - from.end) < 1;
  return isLinedUp && Math.abs(to.near - from.far) <= Math.min(NARROW_GAP, from.depth / 4);
}

export interface Ranking {
  /** Allows only what is in the same row or column. */
  readonly inLine?: boolean;
  /** Takes what lies behind, the furthest first, as going round an edge does. */
  readonly isWrapping?: boolean;
}

/** What lies in a direction, the best first. */
export function rank<Item>(
  origin: Box,
  items: readonly Item[],
  boxOf: (item: Item) => Box,
  direction: Direction,
  { inLine = false, isWrapping = false }: Ranking,
): Item[] {
  const from = turn(origin, direction);
  const mustBeInLine = inLine || (isWrapping && !isVertical(direction));
  const scored: { item: Item; score: number }[] = [];
  for (const item of items) {
    const to = turn(boxOf(item), direction);
    const overlap = Math.min(from.depth, to.depth) / 2;
    const aside = Math.max(to.start - from.end, from.start - to.end) + 1;
    const isOnThatSide =
      (isWrapping ? from.near - to.far : to.near - from.far) > -(overlap || SLIGHT);
    if (!isOnThatSide || (aside > 0 && mustBeInLine)) continue;
    const penalty = isVertical(direction)
      ? from.depth * OUT_OF_COLUMN_DEPTHS
      : OUT_OF_ROW + aside * 2;
    const offset = Math.abs(to.start + to.end - from.start - from.end) / 2;
    scored.push({ item, score: to.near + (aside > 0 ? penalty : 0) + offset * SLIGHT });
  }
  return scored.sort((a, b) => a.score - b.score).map(({ item }) => item);
}
