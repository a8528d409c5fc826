import { ancestorsOf, parentOf } from '../../core/devices/page/tree.js';
import { isVertical, overlaps, readingSign, signOf, type Direction } from './geometry.js';
import { boxOf, faceOf } from './items.js';

const excessOf = (element: Element, isUpright: boolean) =>
  isUpright
    ? element.scrollHeight - element.clientHeight
    : element.scrollWidth - element.clientWidth;

export const scrolls = (element: Element, isUpright: boolean): boolean =>
  excessOf(element, isUpright) > 1 &&
  /auto|scroll/.test(getComputedStyle(element)[isUpright ? 'overflowY' : 'overflowX']);

/** What scrolls around an element, from the inside out as far as `root`. */
export function scrollersOf(element: Element, root: HTMLElement, direction: Direction) {
  const around = ancestorsOf(element);
  return around
    .slice(0, around.indexOf(root) + 1)
    .filter((at) => scrolls(at, isVertical(direction)));
}

/** How many pixels it can still scroll. */
export function roomIn(scroller: Element, direction: Direction): number {
  const isUpright = isVertical(direction);
  const offset = isUpright ? scroller.scrollTop : scroller.scrollLeft;
  // From right to left, and in a reversed column, the offset counts down from 0.
  const isGoingOn = (offset < 0 ? -signOf(direction) : readingSign(scroller, direction)) > 0;
  return isGoingOn ? excessOf(scroller, isUpright) - Math.abs(offset) : Math.abs(offset);
}

export function scroll(scroller: Element, direction: Direction, pixels: number): void {
  const side = isVertical(direction) ? 'top' : 'left';
  scroller.scrollBy({ [side]: signOf(direction) * pixels, behavior: 'instant' });
}

/** Returns a test of whether an item is in sight, in all that clips it short of the `open` elements. */
export function sightFrom(open: readonly Element[]): (item: HTMLElement) => boolean {
  const known = new Map<Element, DOMRect[]>();
  function windowsOf(at: Element | null): DOMRect[] {
    if (!at || open.includes(at)) return [];
    let windows = known.get(at);
    if (!windows) {
      const overflows = excessOf(at, true) > 1 || excessOf(at, false) > 1;
      const clips = overflows && getComputedStyle(at).overflow !== 'visible';
      windows = [...(clips ? [at.getBoundingClientRect()] : []), ...windowsOf(parentOf(at))];
      known.set(at, windows);
    }
    return windows;
  }
  return (item) => windowsOf(parentOf(faceOf(item))).every((clip) => overlaps(clip, boxOf(item)));
}
