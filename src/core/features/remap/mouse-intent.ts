import { isOnPageControl } from '../../devices/page/page-controls.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Timer } from '../../runtime/time/timers.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';

const MOTION_PIXELS = 150;
/** A path this much longer than the straight way is a shake, and leads to no button. */
const DETOUR_PIXELS = 400;
const REST_MS = 700;

/** Tells the mouse that is being offered from the mouse that is working the screen. */
export class MouseIntent implements Timer {
  at = 0;
  /** The press that is down belongs to a series of clicks that began before the capture. */
  isRepeatedClick = false;
  private clicks = 0;
  private isOverControl = false;
  private readonly paths = new Map<Signal, { length: number; x: number; y: number }>();
  private readonly start: { readonly x: number; readonly y: number };
  private readonly cleanups = new Cleanups();

  constructor(
    private readonly parts: Needs<'transaction' | 'page'>,
    private readonly onMotion: (control: string) => void,
  ) {
    const { page } = parts;
    this.start = { x: page.pointer.x, y: page.pointer.y };
    if (!page.view) return;
    // Only mouse events carry the system's count of clicks, and they come after the pointer's.
    const count = ({ detail }: MouseEvent) => (this.isRepeatedClick = detail > ++this.clicks);
    const hover = (event: PointerEvent) => (this.isOverControl = isOnPageControl(event, undefined));
    this.cleanups.listen(page.view, 'mousedown', count, CAPTURE);
    this.cleanups.listen(page.view, 'pointermove', hover, CAPTURE);
  }

  hearMotion(signal: Signal): void {
    const { page, transaction } = this.parts;
    const path = this.paths.get(signal) ?? { length: 0, x: 0, y: 0 };
    this.paths.set(signal, path);
    path.length += Math.hypot(signal.x, signal.y);
    path.x += signal.x;
    path.y += signal.y;
    if (path.length < MOTION_PIXELS) return;
    const movesCursor =
      signal.control === 'Mouse.Move' &&
      !(Object.is(page.pointer.x, this.start.x) && Object.is(page.pointer.y, this.start.y));
    if (!movesCursor || path.length - Math.hypot(path.x, path.y) > DETOUR_PIXELS)
      return this.onMotion(signal.control);
    transaction.timers.stop(this);
    this.at = signal.time + REST_MS;
    transaction.timers.start(this);
  }

  /** The cursor has come to rest. */
  run(): void {
    this.paths.clear();
    if (!this.isOverControl) this.onMotion('Mouse.Move');
  }

  stop(): void {
    this.cleanups.run();
    this.parts.transaction.timers.stop(this);
  }
}
