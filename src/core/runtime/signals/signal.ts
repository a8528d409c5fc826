import { modifierBit } from '../../model/controls/keys.js';
import type { ControlShape } from '../../model/controls/names.js';
import { DOWN, LEFT, RIGHT, UP } from '../../model/controls/resolve.js';
import type { Link } from '../routing/source.js';
import type { Unit } from './unit.js';

// Who keeps a press from the game. An action hears a press that is kept no further than it reaches.
export const KEPT_BY_NOBODY = 0;
export const KEPT_BY_CONTROL = 1;
export const KEPT_BY_TEXT_FIELD = 2;
export const KEPT_FROM_ALL = 3;

// What routing made of a control, from which a device decides on the browser's default.
export const NOT_TAKEN = 0;
export const TAKEN = 1;
export const PREVENT = 2;
export const ALWAYS_PREVENT = 3;

const PRESS_POINT = 0.5;
/** Just above 0.375, so that 0.375 itself releases. */
const HOLD_POINT = 0.375000001;

/** One control of one unit. It is made once and reused for every change. */
export class Signal {
  // The device writes these, then calls `send`. Fields spare the boxing of fractional arguments.
  nextX = 0;
  nextY = 0;
  time = 0;
  /** The `Char.` control that this key typed. */
  char = '';
  keptBy = KEPT_BY_NOBODY;
  /** It is known to be down, but its press was missed, so it presses no button. */
  isStale = false;
  /** It goes to rest because it was taken away, not because it was let go. */
  isCanceled = false;

  x = 0;
  y = 0;
  /** The sides that are pressed, and those that this change pressed and released. */
  down = 0;
  pressed = 0;
  released = 0;
  /** It is away from rest. */
  isLive = false;
  /** The latest press of any side. The number orders presses, whose times can tie. */
  pressNumber = 0;
  pressTime = 0;
  /** The same for each side, in the order of their bits. */
  private readonly sideNumbers = [0, 0, 0, 0];
  private readonly sideTimes = [0.5, 0.5, 0.5, 0.5];
  claim = NOT_TAKEN;
  readonly modifier: number;
  /** It holds a value, unlike a delta or a point. */
  readonly isLevel: boolean;

  // The router's cache of who listens.
  links: Link[] = [];
  /** Those that need no modifier key. They are all that matter while `hasMetModifier` is false. */
  plainLinks: Link[] = [];
  hasMetModifier = false;
  linksVersion = -1;
  linksChar = '';
  hasChords = false;
  hasSimultaneousChords = false;
  /** The sides that may yet become part of a simultaneous chord. */
  waiting = 0;

  constructor(
    readonly unit: Unit,
    readonly control: string,
    readonly shape: ControlShape,
  ) {
    this.modifier = modifierBit(control);
    this.isLevel = shape !== 'delta' && shape !== 'point';
  }

  send(): void {
    this.unit.engine.router.dispatch(this);
  }

  /** Sends a value, with the time of the unit's current event. */
  set(x: number, y = 0): void {
    this.nextX = x;
    this.nextY = y;
    this.time = this.unit.time;
    this.send();
  }

  tap(): void {
    this.set(1);
    this.set(0);
  }

  cancel(): void {
    if (!this.isLive || !this.isLevel) return;
    this.isCanceled = true;
    this.set(0);
  }

  /** The sides that will be pressed once it has taken on the next value. */
  nextDown(): number {
    const { nextX: x, nextY: y, down } = this;
    return (
      (x >= (down & RIGHT ? HOLD_POINT : PRESS_POINT) ? RIGHT : 0) |
      (-x >= (down & LEFT ? HOLD_POINT : PRESS_POINT) ? LEFT : 0) |
      (y >= (down & DOWN ? HOLD_POINT : PRESS_POINT) ? DOWN : 0) |
      (-y >= (down & UP ? HOLD_POINT : PRESS_POINT) ? UP : 0)
    );
  }

  /** Takes on the next value and finds its edges. */
  advance(): void {
    this.x = this.nextX;
    this.y = this.nextY;
    if (!this.isLevel) return;
    const before = this.down;
    const down = (this.down = this.nextDown());
    this.pressed = down & ~before;
    this.released = before & ~down;
  }

  /** Numbers the sides that were just pressed. */
  countPress(number: number): void {
    this.pressNumber = number;
    this.pressTime = this.time;
    for (let side = 0; side < 4; side++) {
      if (!(this.pressed & (1 << side))) continue;
      this.sideNumbers[side] = number;
      this.sideTimes[side] = this.time;
    }
  }

  /** The number of the latest press among some sides. */
  pressNumberOf(sides: number): number {
    return this.sideNumbers[this.latestOf(sides)]!;
  }

  pressTimeOf(sides: number): number {
    return this.sideTimes[this.latestOf(sides)]!;
  }

  private latestOf(sides: number): number {
    const numbers = this.sideNumbers;
    let latest = -1;
    for (let side = 0; side < 4; side++)
      if (sides & (1 << side) && (latest < 0 || numbers[side]! > numbers[latest]!)) latest = side;
    return latest;
  }
}
