import { ancestorsOf } from '../../core/devices/page/tree.js';
import { distance, type Box } from './geometry.js';
import { boxOf, candidatesIn, isItem } from './items.js';
import type { Origin } from './neighbours.js';
import { sightFrom } from './scrolling.js';

function cornerOf(element: Element) {
  const { left, top } = element.getBoundingClientRect();
  return { x: left - element.scrollLeft, y: top - element.scrollTop };
}

/** The control in sight that is closest to a box. */
export function nearestTo(box: Box, root: HTMLElement): HTMLElement | undefined {
  const isInSight = sightFrom(ancestorsOf(root).slice(1));
  return candidatesIn(root)
    .map((item) => ({ item, away: distance(box, boxOf(item)) }))
    .sort((a, b) => a.away - b.away)
    .find(({ item }) => isInSight(item) && isItem(item))?.item;
}

/** Where a control was, for going on from there once it has gone. */
export class Place {
  private readonly box: Box;
  private readonly around: { element: HTMLElement; x: number; y: number }[];
  private readonly company: HTMLElement[];

  constructor(
    private readonly item: HTMLElement,
    private readonly root: HTMLElement,
  ) {
    this.box = boxOf(item);
    this.company = candidatesIn(root);
    this.around = ancestorsOf(item)
      .slice(1)
      .map((element) => ({ element, ...cornerOf(element) }));
  }

  /** False where the whole page of the menu was replaced, which then starts afresh. */
  isIn(root: HTMLElement): boolean {
    const start = root.querySelector<HTMLElement>('[data-autofocus]');
    const { company } = this;
    return root === this.root && (!start || company.includes(start)) && company.some(isItem);
  }

  /** The control that came next in the document, or before. */
  beside(sign: number): HTMLElement | undefined {
    const order = sign > 0 ? this.company : [...this.company].reverse();
    return order.slice(order.indexOf(this.item) + 1).find(isItem);
  }

  /** It follows what is left around it, as that moves and scrolls. */
  get origin(): Origin {
    const kept = this.around.find(({ element }) => element.getClientRects().length);
    const { element, x, y } = kept ?? { element: this.root, x: 0, y: 0 };
    const now = cornerOf(element);
    const [dx, dy] = [now.x - x, now.y - y];
    const { left, right, top, bottom } = this.box;
    const box = { left: left + dx, right: right + dx, top: top + dy, bottom: bottom + dy };
    return { element, box };
  }
}
