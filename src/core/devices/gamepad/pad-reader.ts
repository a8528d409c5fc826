import {
  HAT_IDLE,
  hatPushes,
  type PadReading,
  type PadTranslator,
} from '../../model/calibration/format.js';
import { PAD_BUTTONS } from '../../model/controls/names.js';
import type { PadUnit } from '../../runtime/signals/unit.js';
import type { DeviceUnit } from '../contract/define-device.js';
import type { DeviceServices } from '../contract/services.js';
import type { ControlSender, UnitSender } from '../contract/sender.js';
import { LONG_STALL_MS, sendAfterStall } from './after-stall.js';
import { isInStandardOrder } from './standard-order.js';

/** The d-pad's places in the standard order, clockwise from up. */
const HAT_BUTTONS = [12, 15, 13, 14];
/** An axis within this of 0 is in the middle. */
const CENTRED = 0.3;
/** An axis that starts elsewhere must be in the middle for this many more polls than out of it. */
const RESTING_POLLS = 60;
const NONE: readonly never[] = [];

/** Returns whether any value changed. It calls nothing, which lets V8 keep the loop tight. */
function readButtons(buttons: PadReading['buttons'], values: Float64Array): boolean {
  let hasChanged = false;
  for (let i = 0; i < values.length; i++) {
    const button = buttons[i];
    if (
      button !== undefined &&
      button !== null &&
      button.value === 0 &&
      values[i] === 0 &&
      button.pressed === false
    )
      continue;
    const given = button?.value ?? 0;
    // Infinity and NaN are rest.
    const value =
      given - given !== 0 ? 0 : given > 0 ? Math.min(1, given) : button?.pressed ? 1 : 0;
    if (value === values[i]) continue;
    values[i] = value;
    hasChanged = true;
  }
  return hasChanged;
}

/** Reads one gamepad. It copies numbers out at each poll, since Firefox's objects are live. */
export class PadReader {
  readonly nativeId: string;
  readonly disconnect: () => void;
  private readonly sender: UnitSender;
  private readonly leftStick: ControlSender;
  private readonly rightStick: ControlSender;
  private readonly isOrdered: boolean;
  private isStandard: boolean | undefined = undefined;
  private buttons: ControlSender[] = [];
  /** As last polled. Most buttons are at rest, and comparing these spares a visit to each signal. */
  private buttonValues = new Float64Array();
  private axes: ControlSender[] = [];
  private hatAxis = -1;
  /** The last two axes are a hat. It is `undefined` for a pad with no room for any hat. */
  private hasHat: boolean | undefined = undefined;
  /** For axes 0 and 1, minus the polls in the middle that each still needs to be a stick's. */
  private readonly rests: number[] = [];
  private readonly stick = [0, 0];
  private translator: PadTranslator | undefined = undefined;
  /** This poll sends what is still held under a new name, which is no new press. */
  private isRenamed = false;
  /** During a poll that follows a stall, the controls that have changed. */
  private late: ControlSender[] | undefined = undefined;

  constructor(
    { sender, disconnect }: DeviceUnit,
    private readonly services: DeviceServices,
  ) {
    const native = sender.unit.native!;
    this.nativeId = native.id;
    this.isOrdered = isInStandardOrder(native);
    // A pedal reads 0 until it has moved, so only the device's name gives it away.
    if (/wheel|pedal/i.test(native.id)) this.rests[1] = -Infinity;
    this.disconnect = disconnect;
    this.sender = sender;
    // A timestamp from before the pad was found is not believable.
    sender.time = services.transaction.clock.now();
    this.leftStick = sender.control('LeftStick');
    this.rightStick = sender.control('RightStick');
  }

  poll(native: Gamepad, isMuted: boolean, { time: now }: { readonly time: number }): void {
    const { sender } = this;
    const { transaction: present, preferences } = this.services;
    const { unit } = sender;
    unit.native = native;
    unit.isMuted = isMuted;
    const translator = preferences.translatorOf(unit as PadUnit);
    const reading = translator?.update(native) ?? native;
    // A calibration of the axes alone keeps the order that the pad has.
    const isStandard =
      this.isOrdered || reading.mapping === 'standard' || native.mapping === 'standard';
    const isNew = translator !== this.translator || isStandard !== this.isStandard;
    this.isRenamed = isNew && this.isStandard !== undefined;
    if (isNew) {
      if (this.isRenamed) sender.cancel();
      this.buttonValues.fill(0);
      this.buttons = [];
      this.translator = translator;
      this.isStandard = isStandard;
      this.hatAxis = -1;
    }
    // The pad's own timestamp is nearer the truth than the poll's, where it is believable.
    const { timestamp } = native;
    sender.time = timestamp > sender.time && timestamp <= now ? timestamp : now;
    const isLate = now - present.heardUntil > LONG_STALL_MS && !present.clock.isManual;
    this.late = isLate ? [] : undefined;

    // Axes come first, so that a button sees the direction that was pushed with it.
    const axes = reading.axes ?? NONE;
    if (isStandard) {
      this.pollStick(this.leftStick, axes, 0);
      this.pollStick(this.rightStick, axes, 2);
    } else this.guess(axes);
    for (let i = isStandard ? 4 : 0; i < axes.length; i++) this.pollAxis(axes, i);
    this.pollButtons(reading);
    if (this.late) sendAfterStall(this.late, sender, present.heardUntil, now);
  }

  private send(control: ControlSender): void {
    control.report.isStale = this.isRenamed;
    if (!this.late) control.sendIfChanged();
    else if (control.hasChanged) this.late.push(control);
  }

  private pollStick(control: ControlSender, axes: readonly number[], first: number): void {
    const x = first < axes.length ? +axes[first]! : 0;
    const y = first + 1 < axes.length ? +axes[first + 1]! : 0;
    // Infinity and NaN are rest. Subtracting finds them with no call, which would box the number.
    control.report.x = x - x !== 0 ? 0 : x > 1 ? 1 : x < -1 ? -1 : x + 0;
    control.report.y = y - y !== 0 ? 0 : y > 1 ? 1 : y < -1 ? -1 : y + 0;
    this.send(control);
  }

  /** Finds a left stick in the first two axes if they rest in the middle, and a d-pad in a hat. */
  private guess(axes: readonly number[]): void {
    const { rests, stick } = this;
    const last = axes.length - 1;
    for (let i = 0; i <= last; i++) {
      const value = axes[i]!;
      if (Math.abs(value) > HAT_IDLE) this.hatAxis = i;
      if (i > 1 || this.translator) continue;
      const isCentred = Math.abs(value) < CENTRED;
      rests[i] ??= isCentred ? 0 : -RESTING_POLLS;
      rests[i] &&= rests[i]! + (isCentred ? 1 : -1);
      stick[i] = rests[i] ? 0 : value;
    }
    if (!this.translator) this.pollStick(this.leftStick, stick, 0);
    if (last < 4 && this.hatAxis < 0) return;
    // Linux gives a hat as the last two axes. A trigger starts at one end, and a stick has fractions.
    const x = axes[last - 1]!;
    const y = axes[last]!;
    this.hasHat = (this.hasHat ?? !(x || y)) && !(x % 1 || y % 1);
    for (let side = 0; side < 4; side++) {
      const control = this.sender.control(PAD_BUTTONS[HAT_BUTTONS[side]!]!);
      control.report.x = +(this.hatAxis < 0
        ? this.hasHat && (side % 2 ? x : y) === (side % 3 ? 1 : -1)
        : hatPushes(axes, this.hatAxis, side));
      this.send(control);
    }
  }

  private pollAxis(axes: readonly number[], index: number): void {
    const value = +axes[index]! || 0;
    // `Pad.Axis0` also stands for the stick, and must not be reported twice.
    const isStick = !this.translator && this.rests[index] === 0;
    const isRaw = !isStick && index !== this.hatAxis && Math.abs(value) <= HAT_IDLE;
    const control = (this.axes[index] ??= this.sender.control(`Axis${index}`, 'axis'));
    control.report.x = isRaw ? Math.max(-1, Math.min(1, value)) : 0;
    this.send(control);
  }

  private nameOf(index: number, reading: PadReading): string {
    // Safari orders Nintendo's face buttons by letter, which swaps each pair. A calibration has no need to.
    if (
      index < 4 &&
      !(this.translator && reading.mapping) &&
      /(^Pro Controller|L.R.) Ext/.test(this.nativeId)
    )
      index ^= 1;
    // The standard order is also the guess, but where a hat may be the d-pad it ends before that.
    return (
      ((index < 12 || this.isStandard || this.hasHat === undefined) && PAD_BUTTONS[index]) ||
      `Button${index}`
    );
  }

  private pollButtons(reading: PadReading): void {
    const buttons = reading.buttons ?? NONE;
    if (this.buttonValues.length < buttons.length) {
      const known = this.buttonValues;
      this.buttonValues = new Float64Array(buttons.length);
      this.buttonValues.set(known);
    }
    const values = this.buttonValues;
    if (!readButtons(buttons, values)) return;
    for (let i = 0; i < values.length; i++) {
      const control = (this.buttons[i] ??= this.sender.control(this.nameOf(i, reading)));
      control.report.x = values[i]!;
      this.send(control);
    }
  }
}
