import { isOnPageControl } from '../../devices/page/page-controls.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { Unit } from '../../runtime/signals/unit.js';
import { Cleanups } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';
import { lastUsedOf, type LastUsedHost } from '../players/last-used.js';
import { scrollFrom } from './defaults.js';
import { mouseOf, type PadMouseHost } from './pad-mouse.js';
import { PagePointer } from './page-pointer.js';
import { emulateCapture } from './pointer-capture.js';

/** At full tilt, it crosses the game's longer side in this time. */
const CROSSING_SECONDS = 1.3;
const SPEED_OVER_TARGET = 0.45;
const SCROLL_PIXELS_PER_SECOND = 1200;
/** A frame that took longer does not throw the cursor. */
const LONGEST_FRAME_MS = 100;

export type CursorHost = PadMouseHost & LastUsedHost & Needs<'scheduler'>;

export interface CursorOptions {
  readonly speed: number | undefined;
  /** Called whenever what is drawn may have changed. */
  draw(pointer: PagePointer, isShown: boolean): void;
  onClick(target: Element): void;
}

/** Turns a pad into a mouse. The first two actions of its activation are `move` and `scroll`. */
export class Cursor {
  readonly pointer: PagePointer;
  /** The pad that works it, while it shows. */
  private pad: Unit | undefined;
  private x = NaN;
  private y = NaN;
  private time = 0;
  /** The parts of a pixel that are still to be scrolled. */
  private scrollX = 0;
  private scrollY = 0;

  constructor(
    private readonly host: CursorHost,
    private readonly activation: Activation,
    private readonly document: Document,
    private readonly options: CursorOptions,
  ) {
    this.pointer = new PagePointer(document);
  }

  /** Returns what stops it. */
  start(): () => void {
    const { host } = this;
    const cleanups = new Cleanups();
    let stopFrames: (() => void) | undefined;
    // With no pad, it asks for no frames.
    const followPads = () => {
      if (host.units.pads.length)
        return void (stopFrames ??= host.scheduler.everyFrame(this.frame));
      stopFrames?.();
      stopFrames = undefined;
      host.transaction.defer(() => this.handTo(undefined));
    };
    lastUsedOf(host);
    followPads();
    cleanups.add(host.units.changes.add(followPads));
    cleanups.add(() => stopFrames?.());
    cleanups.add(() => this.handTo(undefined));
    cleanups.add(emulateCapture(this.document, this.pointer));
    return cleanups.run;
  }

  /** Shows it at once, if a pad is in use and may move it. Returns whether it shows. */
  wake(): boolean {
    this.handTo(this.padInUse());
    return !!this.pad;
  }

  /** In client pixels. */
  jumpTo(x: number, y: number): void {
    if (!this.wake()) return;
    this.x = x;
    this.y = y;
    this.travel(0, 0);
    this.draw();
  }

  /** `button` is 0 for the main one, and 2 for the second. One is down at a time. */
  press(pad: Unit, time: number, button: number): void {
    const { host, pointer } = this;
    if (host.page.isPointerLocked || !this.hearsStickOf(pad)) return;
    if (pointer.isDown && pad === this.pad) return;
    this.handTo(pad);
    // As with a mouse, the game hears only a press that bubbles to it.
    const cleanups = new Cleanups();
    const { element, stopped } = host.page;
    const hear = (event: Event) =>
      mouseOf(host, pad).press(button ? 'Right' : 'Left', isOnPageControl(event, element));
    cleanups.listen(element ?? this.document.defaultView!, 'pointerdown', hear);
    if (!element) cleanups.add(stopped.add((event) => event.type === 'pointerdown' && hear(event)));
    pointer.press(time, button);
    cleanups.run();
    this.draw();
  }

  /** Returns what it clicked. */
  release(isCanceled: boolean, button = this.pointer.button): Element | undefined {
    const { host, pad, pointer } = this;
    if (!pad || !pointer.isDown || button !== pointer.button) return undefined;
    let clicked: Element | undefined;
    mouseOf(host, pad).release(isCanceled);
    if (isCanceled) pointer.cancel();
    else {
      lastUsedOf(host).notice(pad);
      clicked = pointer.release();
      if (clicked) this.options.onClick(clicked);
    }
    this.draw();
    return clicked;
  }

  private readonly frame = (): void => {
    const { now } = this.host.scheduler;
    const seconds = Math.min(now - this.time, LONGEST_FRAME_MS) / 1000;
    const { actions } = this.activation;
    const move = actions[0]!.change;
    const scroll = actions[1]!.change;
    this.time = now;
    if (!this.wake()) return;
    if (move.x || move.y) this.travel(move.x * seconds, move.y * seconds);
    else this.pointer.look();
    if (scroll.x || scroll.y) this.scroll(scroll.x * seconds, scroll.y * seconds);
    this.draw();
  };

  private padInUse(): Unit | undefined {
    const { host, activation, pad } = this;
    // A key or another pad does not take it from a hand that is busy with it.
    const isBusy = this.pointer.isDown || pad?.signals.get('LeftStick')?.down;
    const unit = isBusy ? pad : lastUsedOf(host).unitOf(activation.player);
    const stick = unit?.kind === 'gamepad' && unit.isConnected && !host.page.isPointerLocked;
    return stick && this.hearsStickOf(unit) ? unit : undefined;
  }

  private hearsStickOf(unit: Unit): boolean {
    const { host, activation } = this;
    const links = host.routes.linksOf(host.routes.routeTo(unit, 'LeftStick'));
    for (let i = 0; i < links.length; i++)
      if (links[i]!.source.action === activation.actions[0] && host.routes.sees(links[i]!))
        return true;
    return false;
  }

  private handTo(pad: Unit | undefined): void {
    if (pad === this.pad) return;
    this.release(true);
    this.pad = pad;
    if (pad) this.travel(0, 0, true);
    else this.pointer.leave();
    this.draw();
  }

  /** The part of the game that is in the window. A popup outside the game frees the whole window. */
  private bounds() {
    const { element, hasFocus } = this.host.page;
    const { innerWidth, innerHeight } = this.document.defaultView!;
    const { activeElement, body } = this.document;
    const isFree = !hasFocus && activeElement !== body && !Number.isNaN(this.x);
    const box = isFree ? undefined : element?.getBoundingClientRect();
    return {
      left: Math.max(0, box?.left ?? 0),
      top: Math.max(0, box?.top ?? 0),
      right: Math.min(innerWidth, box?.right ?? Infinity),
      bottom: Math.min(innerHeight, box?.bottom ?? Infinity),
    };
  }

  /** `x` and `y` are the stick's tilt, times seconds. */
  private travel(x: number, y: number, isArriving = false): void {
    const { pointer } = this;
    const { left, top, right, bottom } = this.bounds();
    const full = this.options.speed ?? Math.max(right - left, bottom - top) / CROSSING_SECONDS;
    // What is being dragged is always under it.
    const speed = pointer.hover.isOnTarget && !pointer.isDown ? full * SPEED_OVER_TARGET : full;
    const mouse = isArriving ? mouseOf(this.host, this.pad!).realPlace : undefined;
    const isMouseInside =
      mouse && mouse.x >= left && mouse.x < right && mouse.y >= top && mouse.y < bottom;
    if (isMouseInside) {
      pointer.x = Math.round((this.x = mouse.x));
      pointer.y = Math.round((this.y = mouse.y));
    } else if (Number.isNaN(this.x)) {
      pointer.x = Math.round((this.x = (left + right) / 2));
      pointer.y = Math.round((this.y = (top + bottom) / 2));
    }
    this.x = Math.max(Math.ceil(left), Math.min(right - 1, this.x + x * speed));
    this.y = Math.max(Math.ceil(top), Math.min(bottom - 1, this.y + y * speed));
    const [toX, toY] = [Math.round(this.x), Math.round(this.y)];
    if (toX === pointer.x && toY === pointer.y && !isArriving) return void pointer.look();
    mouseOf(this.host, this.pad!).moveTo(toX, toY);
    pointer.moveTo(toX, toY);
  }

  private scroll(x: number, y: number): void {
    const left = Math.trunc((this.scrollX += x * SCROLL_PIXELS_PER_SECOND));
    const top = Math.trunc((this.scrollY += y * SCROLL_PIXELS_PER_SECOND));
    this.scrollX -= left;
    this.scrollY -= top;
    if ((left || top) && this.pointer.turnWheel(left, top))
      scrollFrom(this.pointer.look(), this.host.page.element, left, top);
  }

  private draw(): void {
    this.options.draw(this.pointer, !!this.pad);
  }
}
