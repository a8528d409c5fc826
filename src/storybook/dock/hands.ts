import type { DrawnPad } from '../pads/drawn-pad.js';
import { untilSeen } from '../pads/story-pad.js';

/** How far a pointer goes, in pixels, to tilt a stick fully or to ease a trigger off. */
const TRAVEL = 36;
/** A pointer that strays less has clicked the stick. */
const CLICK_SLOP = 4;

interface Grip {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  /** The control stays as it is when the pointer lets go. */
  readonly holds: boolean;
  hasMoved: boolean;
}

/** Turns the pointers on one pad's drawing into its state. Controls are named without `Pad.`. */
export class Hands {
  /** The next control stays down. */
  willHold = false;
  private readonly grips = new Map<number, Grip>();
  /** The buttons that the game has yet to see down for a frame, and whether each was let go. */
  private readonly fresh = new Map<string, { isLetGo: boolean }>();

  constructor(readonly pad: DrawnPad) {}

  toggleHold(): void {
    this.willHold = !this.willHold;
    this.pad.notify();
  }

  grab({ pointerId, clientX, clientY, button }: PointerEvent, name: string): void {
    const holds = this.takeHold() || button === 2;
    // A held control is let go by the next press on it.
    const isHeld = this.isHeld(name);
    const isStick = name.endsWith('Stick');
    this.grips.set(pointerId, {
      name,
      x: clientX,
      y: clientY,
      holds: holds && !isHeld,
      hasMoved: isStick && isHeld,
    });
    if (!isStick && !isHeld) this.press(name);
  }

  drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const grip = this.grips.get(pointerId);
    if (!grip) return;
    const [x, y] = [clientX - grip.x, clientY - grip.y];
    const distance = Math.hypot(x, y);
    grip.hasMoved ||= distance > CLICK_SLOP;
    if (!grip.hasMoved) return;
    const reach = Math.max(TRAVEL, distance);
    if (grip.name.endsWith('Stick')) this.pad.set(`Pad.${grip.name}`, x / reach, y / reach);
    if (grip.name.endsWith('Trigger'))
      this.pad.set(`Pad.${grip.name}`, Math.max(0, 1 - Math.max(0, y) / TRAVEL));
  }

  letGo({ pointerId, type }: Pick<PointerEvent, 'pointerId' | 'type'>): void {
    const grip = this.grips.get(pointerId);
    if (!grip) return;
    this.grips.delete(pointerId);
    const { name, hasMoved, holds } = grip;
    if (name.endsWith('Stick') && !hasMoved && type === 'pointerup') this.click(name, holds);
    else if (!holds) this.release(name);
  }

  letGoOfAll(): void {
    for (const pointerId of this.grips.keys()) this.letGo({ pointerId, type: 'pointercancel' });
  }

  /** A press and its release in one, as a screen reader gives. A stick is pressed in. */
  click(control: string, holds = this.takeHold()): void {
    const name = control.endsWith('Stick') ? `${control}Press` : control;
    if (this.isHeld(name)) return this.release(name);
    this.press(name);
    if (!holds) this.release(name);
  }

  private isHeld(name: string): boolean {
    return this.pad.isActive(name) && !this.fresh.get(name)?.isLetGo;
  }

  private takeHold(): boolean {
    const { willHold } = this;
    if (willHold) this.toggleHold();
    return willHold;
  }

  /** As on a real pad, a press lasts a frame at least, so a game that only reads `held` sees it. */
  private press(name: string): void {
    const { fresh, pad } = this;
    if (fresh.has(name)) pad.set(`Pad.${name}`, 0);
    const press = { isLetGo: false };
    fresh.set(name, press);
    pad.set(`Pad.${name}`, 1);
    void untilSeen().then(() => this.settle(name, press));
  }

  private settle(name: string, press: { isLetGo: boolean }): void {
    if (this.fresh.get(name) !== press) return;
    this.fresh.delete(name);
    if (press.isLetGo) this.release(name);
  }

  private release(name: string): void {
    const press = this.fresh.get(name);
    if (press) press.isLetGo = true;
    else this.pad.set(`Pad.${name}`, 0);
  }
}
