import { isTextField, operates } from '../../devices/page/page-controls.js';
import { ancestorsOf } from '../../devices/page/tree.js';

const MARK = 'data-cursor-hover';

type Send = (target: Element, type: string, init: MouseEventInit) => unknown;

/** How many cursors are over each element. */
const visitors = /* @__PURE__ */ new WeakMap<Element, number>();

function mark(element: Element, change: number): void {
  const count = (visitors.get(element) ?? 0) + change;
  visitors.set(element, count);
  element.toggleAttribute(MARK, count > 0);
}

/** What a pointer is over, and the events and marks of its coming and going. */
export class Hover {
  /** The innermost first. */
  path: readonly HTMLElement[] = [];
  private isOnControl = false;
  /** It is live, and a canvas engine changes it as the pointer crosses its objects. */
  private style: CSSStyleDeclaration | undefined;

  constructor(private readonly send: Send) {}

  get isOnTarget(): boolean {
    const cursor = this.style?.cursor;
    return this.isOnControl || cursor === 'pointer' || cursor === 'grab';
  }

  moveTo(to: Element | undefined): void {
    if (to === this.path[0]) return;
    const before = this.path;
    const path = (this.path = ancestorsOf(to));
    // An element that was removed hands its place to its parent.
    const from = before.find((element) => element.isConnected);
    const left = before.filter((element) => !path.includes(element));
    const entered = path.filter((element) => !before.includes(element)).reverse();
    this.style = to && getComputedStyle(to);
    this.isOnControl = path.some((it) => operates('Space', it) || isTextField(it));
    for (const element of left) mark(element, -1);
    for (const element of entered) mark(element, 1);
    for (const kind of ['pointer', 'mouse']) {
      const leaving = { relatedTarget: to ?? null };
      // React enters from the `out` event alone, unless the `over` event names no origin.
      const hasOut = !!from && from !== to;
      const coming = { relatedTarget: hasOut ? from : null };
      if (hasOut) this.send(from, `${kind}out`, leaving);
      for (const element of left) this.send(element, `${kind}leave`, leaving);
      if (to) this.send(to, `${kind}over`, coming);
      for (const element of entered) this.send(element, `${kind}enter`, coming);
    }
  }
}
