import type { Point } from './point.js';

const PROBE_PIXELS = 100;

/** An element's own axes as they lie on the screen, after every transform and zoom above it. */
export class LocalFrame {
  private across: Point = { x: 1, y: 0 };
  private down: Point = { x: 0, y: 1 };
  private area = 1;

  /** Moves a probe and sees where it lands, since no browser but Firefox gives the matrix. */
  measure(element: Element): this {
    const probe = element.appendChild(element.ownerDocument.createElement('span'));
    const landing = (x: number, y: number) => {
      probe.style.cssText = `all:initial;position:absolute;transform:translate(${x}px,${y}px)`;
      return probe.getBoundingClientRect();
    };
    const origin = landing(0, 0);
    const axis = ({ left, top }: DOMRect) => ({
      x: (left - origin.left) / PROBE_PIXELS,
      y: (top - origin.top) / PROBE_PIXELS,
    });
    const across = axis(landing(PROBE_PIXELS, 0));
    const down = axis(landing(0, PROBE_PIXELS));
    probe.remove();
    const area = across.x * down.y - across.y * down.x;
    // What is not laid out has no axes.
    if (!area) return this;
    this.across = across;
    this.down = down;
    this.area = area;
    return this;
  }

  /** How far it is turned clockwise, to the nearest quarter: 0 to 3. */
  get quarterTurns(): number {
    return Math.round(Math.atan2(this.across.y, this.across.x) / (Math.PI / 2)) & 3;
  }

  /** Turns a distance on the screen into the element's own pixels, in place. */
  toLocal(distance: Point): Point {
    const { across, down, area } = this;
    const { x, y } = distance;
    distance.x = (x * down.y - y * down.x) / area;
    distance.y = (y * across.x - x * across.y) / area;
    return distance;
  }
}
