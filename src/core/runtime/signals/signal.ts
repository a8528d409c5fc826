import { modifierBit } from '../../model/controls/keys.js';
import type { ControlShape } from '../../model/controls/names.js';
import { DOWN, LEFT, RIGHT, UP, type Part } from '../../model/controls/resolve.js';
import type { Report } from './report.js';
import type { Unit } from './unit.js';

export const PRESS_POINT = 0.5;
/** A side releases at this share of its press point. The excess makes exactly 0.375 release. */
export const RELEASE_SHARE = 0.750000002;
export const STICK_DEAD_ZONE = 0.15;

/** The state of one control of one unit. Only `take` changes its value. */
export class MutableSignal {
  x = 0;
  y = 0;
  time = 0;
  char = '';
  isStale = false;
  isCanceled = false;
  /** The control is not at rest. A point is live from its first report on, and a delta never is. */
  isLive = false;
  /** The sides that are pressed, and those that the latest report pressed and released. */
  down = 0;
  pressed = 0;
  released = 0;
  /** The latest press of any side. The number orders presses, whose times can tie. */
  pressNumber = 0;
  pressTime = 0;
  /** The time of the press before the latest. */
  earlierPressTime = -Infinity;

  readonly modifier: number;
  /** The control holds a value, as a button or stick does and a delta or point does not. */
  readonly isLevel: boolean;
  /** The latest press of each side, in the order of their bits. */
  private readonly sideNumbers = [0, 0, 0, 0];
  private readonly sideTimes = new Float64Array(4);

  /** A side presses at `pressPoint`, and stays pressed down to this. */
  holdPoint: number;
  /** The player's dead zone for this stick. `x` and `y` stay raw. */
  deadZone = 0;
  /** If this is a stick, its dead zone in an action that has none of its own. */
  defaultDeadZone = STICK_DEAD_ZONE;

  constructor(
    readonly unit: Unit,
    readonly control: string,
    readonly shape: ControlShape,
    public pressPoint = PRESS_POINT,
  ) {
    this.holdPoint = pressPoint * RELEASE_SHARE;
    this.modifier = modifierBit(control);
    this.isLevel = shape !== 'delta' && shape !== 'point';
  }

  /** The sides that would be pressed after a report. */
  downAfter({ x, y }: Report): number {
    const { down, pressPoint, holdPoint } = this;
    return (
      (x >= (down & RIGHT ? holdPoint : pressPoint) ? RIGHT : 0) |
      (-x >= (down & LEFT ? holdPoint : pressPoint) ? LEFT : 0) |
      (y >= (down & DOWN ? holdPoint : pressPoint) ? DOWN : 0) |
      (-y >= (down & UP ? holdPoint : pressPoint) ? UP : 0)
    );
  }

  /**
   * Applies a report, and finds the sides that it pressed and released. A press gets `pressNumber`.
   */
  take(report: Report, pressNumber: number): void {
    this.x = report.x;
    this.y = report.y;
    this.time = report.time;
    this.char = report.char;
    this.isStale = report.isStale;
    this.isCanceled = report.isCanceled;
    if (!this.isLevel) return void (this.isLive = this.shape === 'point');
    const before = this.down;
    const down = (this.down = this.downAfter(report));
    this.isLive = this.x !== 0 || this.y !== 0;
    this.pressed = down & ~before;
    this.released = before & ~down;
    if (this.pressed) this.countPress(pressNumber);
  }

  /** The number of the latest press among some sides. */
  pressNumberOf(sides: number): number {
    return this.sideNumbers[this.latestOf(sides)]!;
  }

  pressTimeOf(sides: number): number {
    return this.sideTimes[this.latestOf(sides)]!;
  }

  /** The sides that are down and stand for one of these parts, or 0. */
  heldSidesOf(parts: readonly Part[]): number {
    for (let i = 0; i < parts.length; i++) {
      const { control, sides } = parts[i]!;
      if (this.down & sides && (this.control === control || this.char === control))
        return this.down & sides;
    }
    return 0;
  }

  private countPress(number: number): void {
    if (this.pressNumber) this.earlierPressTime = this.pressTime;
    this.pressNumber = number;
    this.pressTime = this.time;
    for (let side = 0; side < 4; side++) {
      if (!(this.pressed & (1 << side))) continue;
      this.sideNumbers[side] = number;
      this.sideTimes[side] = this.time;
    }
  }

  private latestOf(sides: number): number {
    const numbers = this.sideNumbers;
    let latest = -1;
    for (let side = 0; side < 4; side++)
      if (sides & (1 << side) && (latest < 0 || numbers[side]! > numbers[latest]!)) latest = side;
    return latest;
  }
}

/** The read-only view of a signal, for everything but the router. */
export type Signal = Readonly<Omit<MutableSignal, 'take'>>;
