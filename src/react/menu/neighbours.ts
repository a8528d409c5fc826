/** Decides which control lies in a direction. */
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { DEV, warnOnce } from '../../core/support/dev.js';
import { lastOf } from '../../core/support/lists.js';
import { closest, hasLayout, holds } from './dom.js';
import {
  adjoins,
  isVertical,
  overlaps,
  rank,
  readingSign,
  signOf,
  turn,
  type Box,
  type Direction,
  type Ranking,
} from './geometry.js';
import { boxOf, candidatesIn, isItem } from './items.js';
import { roomIn, scroll, scrollersOf, sightFrom } from './scrolling.js';

/** Where a move starts: a control, or the place and the parent of one that has gone. */
export interface Origin {
  readonly element: HTMLElement;
  readonly box: Box;
}

export interface Step {
  readonly item?: HTMLElement | undefined;
  /** It scrolled instead, after which a virtualised list may draw the item that this looks for. */
  readonly retry?: () => HTMLElement | undefined;
}

/** Less room than this, in depths of the control, is only padding. */
const PADDING_DEPTHS = 0.9;

/** How many controls before and after the origin, in the document's order, are measured first. */
const NEARBY = 50;

const isPinned = (item: HTMLElement, shared: readonly Element[]) =>
  ancestorsOf(item).some(
    (at) => !shared.includes(at) && /sticky|fixed/.test(getComputedStyle(at).position),
  );

/** The best item inside `scope`. What other scrollers hide is passed over. */
export function search(from: Origin, scope: HTMLElement, direction: Direction, how: Ranking = {}) {
  const shared = ancestorsOf(from.element);
  const isInSight = sightFrom(shared);
  const isOpen = (item: HTMLElement) => item !== from.element && isInSight(item) && isItem(item);
  const all = candidatesIn(scope);
  // Measuring is slow, and in a long list or grid the next cell is among the nearby controls.
  const index = all.indexOf(from.element);
  const nearby = all.slice(Math.max(0, index - NEARBY), index + NEARBY + 1);
  const cell = rank(from.box, nearby, boxOf, direction, how).find(isOpen);
  if (cell && adjoins(from.box, boxOf(cell), direction) && !isPinned(cell, shared)) return cell;

  const ranked = rank(from.box, all, boxOf, direction, how);
  const best = ranked.find(isOpen);
  if (!best || !isPinned(best, shared)) return best;
  // A sticky bar lies over rows that come before it.
  const row = ranked.find((item) => isOpen(item) && !isPinned(item, shared));
  const [bar, next] = [best, row ?? best].map((item) => turn(boxOf(item), direction));
  return next!.near < bar!.far || overlaps(from.box, boxOf(best)) ? (row ?? best) : best;
}

/** Goes round an edge, to the very start of a list that scrolls. */
function wrapRound(from: Origin, root: HTMLElement, direction: Direction): Step {
  const item = search(from, root, direction, { isWrapping: true });
  const scroller = item && lastOf(scrollersOf(item, root, direction));
  if (!scroller) return { item };
  scroll(scroller, direction, -scroller.scrollHeight - scroller.scrollWidth);
  const isInSight = sightFrom(ancestorsOf(scroller).slice(1));
  const retry = () =>
    rank(from.box, candidatesIn(scroller), boxOf, direction, { isWrapping: true }).find(
      (found) => isInSight(found) && isItem(found),
    );
  return { item: retry(), retry };
}

/** A scroller is gone through to its end before it is left. */
export function findStep(
  origin: Origin,
  root: HTMLElement,
  direction: Direction,
  { wrap = false, inLine = false },
): Step {
  const { element } = origin;
  if (!hasLayout(root)) {
    // The document's order stands in.
    const items = candidatesIn(root).filter((item) => item === element || isItem(item));
    const index = items.indexOf(element) + signOf(direction);
    return inLine ? {} : { item: items[wrap ? (index + items.length) % items.length : index] };
  }
  let from = origin;
  const scrollers = scrollersOf(element, root, direction);
  for (const scroller of scrollers) {
    const item = search(from, scroller, direction, { inLine });
    if (item || inLine) return { item };
    const { depth } = turn(from.box, direction);
    const view = turn(scroller.getBoundingClientRect(), direction).depth;
    const isPadding = roomIn(scroller, direction) < Math.min(depth, view) * PADDING_DEPTHS;
    scroll(scroller, direction, Math.min(view, Math.max(depth, view / 3)));
    if (!isPadding)
      return { retry: () => search({ element, box: boxOf(element) }, scroller, direction) };
    // What is outside lies beyond the scroller's edge, wherever the control has scrolled to.
    from = { element: scroller, box: heldIn(from.box, scroller, direction) };
  }
  const item = scrollers.includes(root) ? undefined : search(from, root, direction, { inLine });
  return item || !wrap ? { item } : wrapRound({ element, box: from.box }, root, direction);
}

/** The box, moved back if it reaches past the far edge of a scroller. */
function heldIn(box: Box, scroller: HTMLElement, direction: Direction): Box {
  const shift = turn(scroller.getBoundingClientRect(), direction).far - turn(box, direction).far;
  const by = Math.min(0, shift) * signOf(direction);
  const { left, right, top, bottom } = box;
  return isVertical(direction)
    ? { left, right, top: top + by, bottom: bottom + by }
    : { left: left + by, right: right + by, top, bottom };
}

/** A row's own controls, such as its drag handle, lie in no direction from it. */
export function stepInRow(item: HTMLElement, direction: Direction): HTMLElement | undefined {
  const row = isVertical(direction) ? undefined : closest(item, '[role=row][tabindex]');
  if (!row) return undefined;
  const items = [row, ...candidatesIn(row)].filter(isItem);
  return items[items.indexOf(item) + readingSign(row, direction)];
}

function select(owner: HTMLElement, root: HTMLElement, selector: string): HTMLElement[] {
  try {
    const trees = new Set([owner.getRootNode() as ParentNode, root]);
    return [...trees].flatMap((tree) => [...tree.querySelectorAll<HTMLElement>(selector)]);
  } catch {
    return [];
  }
}

/** What `data-menu-down` or its like names on an element: `null` for `none`. */
export function namedNeighbour(owner: HTMLElement, root: HTMLElement, direction: Direction) {
  const attribute = `data-menu-${direction}`;
  const selector = owner.getAttribute(attribute);
  if (selector === null) return undefined;
  if (selector === 'none') return null;
  const named = select(owner, root, selector).filter((element) => holds(root, element));
  if (DEV && !named.length)
    warnOnce(
      owner,
      `${attribute}="${selector}" matches nothing in the menu, so the nearest control is used. Give it a selector, such as "#start", or "none".`,
    );
  return named.find((one) => one !== owner && (isItem(one) || candidatesIn(one).some(isItem)));
}
