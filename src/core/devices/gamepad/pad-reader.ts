import {
  HAT_IDLE,
  hatPushes,
  type PadReading,
  type PadTranslator,
} from '../../model/calibration/format.js';
import { PAD_BUTTONS } from '../../model/controls/names.js';
import { isPad } from '../../runtime/signals/unit.js';
import type { DeviceUnit } from '../contract/define-device.js';
import type { DeviceServices } from '../contract/services.js';
import type { ControlSender, UnitSender } from '../contract/sender.js';
import { LONG_STALL_MS, sendAfterStall } from './after-stall.js';
import { isInStandardOrder } from './standard-order.js';

const HAT_DIRECTIONS = ['DPadUp', 'DPadRight', 'DPadDown', 'DPadLeft'];
/** An axis within this of 0 is in the middle. */
const CENTRED = 0.3;
/** An axis that starts elsewhere must be in the middle for this many more polls than out of it. */
const RESTING_POLLS = 60;
/** Safari orders these pads' face buttons by their letters, which are an Xbox pad's with each pair swapped. */
const BY_LETTER = /(^|Switch )(Pro Controller|Joy-Con .L.R.) Ext/;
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
  private isStandard = false;
  private buttons: ControlSender[] = [];
  /** As last polled. Most buttons are at rest, and comparing these spares a visit to each signal. */
  private buttonValues = new Float64Array();
  private axes: ControlSender[] = [];
  private hatAxis = -1;
  private hasHatPair: boolean | undefined = undefined;
  /** For axes 0 and 1, minus the polls in the middle that each still needs to be a stick's. */
  private readonly rests: number[] = [];
  private readonly stickAxes = [0, 0];
  private translator: PadTranslator | undefined = undefined;
  /** During a poll that follows a stall, the controls that have changed. */
  private late: ControlSender[] | undefined = undefined;

  constructor(
    { sender, disconnect }: DeviceUnit,
    private readonly services: DeviceServices,
  ) {
    const native = sender.unit.native!;
    this.nativeId = native.id;
    this.isOrdered = native.mapping !== 'standard' && isInStandardOrder(native);
    // A pedal reads 0 until it has moved, so only the device's name gives it away.
    if (/wheel|pedal/i.test(native.id)) this.rests[1] = -Infinity;
    if (!native.buttons?.length) this.rests[0] = this.rests[1] = -Infinity;
    this.disconnect = disconnect;
    this.sender = sender;
    // A timestamp from before the pad was found is not believable.
    sender.time = services.transaction.clock.now();
    this.leftStick = sender.control('LeftStick');
    this.rightStick = sender.control('RightStick');
  }

  /** The next poll then sends whatever is still held. */
  private forgetControls(): void {
    this.sender.cancel();
    this.buttonValues.fill(0);
    this.buttons = [];
  }

  private setTranslator(translator: PadTranslator | undefined): void {
    if (translator === this.translator) return;
    this.forgetControls();
    this.translator = translator;
    this.hatAxis = -1;
  }

  poll(native: Gamepad, isMuted: boolean, { time: now }: { readonly time: number }): void {
    const { sender } = this;
    const { transaction: present, preferences } = this.services;
    const { unit } = sender;
    unit.native = native;
    unit.isMuted = isMuted;
    if (isPad(unit)) this.setTranslator(preferences.translatorOf(unit));
    const reading = this.translator?.update(native) ?? native;
    // A calibration of the axes alone keeps the order that the pad has.
    const isStandard =
      this.isOrdered || reading.mapping === 'standard' || native.mapping === 'standard';
    if (isStandard !== this.isStandard) {
      if (this.buttonValues.length + this.axes.length) this.forgetControls();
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
    } else {
      if (!this.translator) this.guessStick(axes);
      this.pollHat(axes);
    }
    for (let i = isStandard ? 4 : 0; i < axes.length; i++) this.pollAxis(axes, i);
    this.pollButtons(reading);
    if (this.late) sendAfterStall(this.late, sender, present.heardUntil, now);
  }

  private send(control: ControlSender): void {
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

  /** Until a pad is calibrated, its first two axes are the left stick if they rest in the middle. */
  private guessStick(axes: readonly number[]): void {
    const { rests, stickAxes } = this;
    for (let i = 0; i < 2; i++) {
      const isCentred = Math.abs(axes[i]!) < CENTRED;
      rests[i] ??= isCentred ? 0 : -RESTING_POLLS;
      if (rests[i]! < 0) rests[i]! += isCentred ? 1 : -1;
      stickAxes[i] = rests[i]! < 0 ? 0 : +axes[i]!;
    }
    this.pollStick(this.leftStick, stickAxes, 0);
  }

  /** Linux gives a hat as the last two axes, which are only ever -1, 0 or 1. Elsewhere it is one. */
  private pollHat(axes: readonly number[]): void {
    const last = axes.length - 1;
    for (let i = 0; i <= last; i++) if (Math.abs(axes[i]!) > HAT_IDLE) this.hatAxis = i;
    if (last < 4 && this.hatAxis < 0) return;
    const x = axes[last - 1]!;
    const y = axes[last]!;
    // A trigger or pedal starts at one end, and a stick passes through fractions.
    this.hasHatPair = (this.hasHatPair ?? !(x || y)) && !(x % 1 || y % 1);
    for (let side = 0; side < 4; side++) {
      const control = this.sender.control(HAT_DIRECTIONS[side]!);
      control.report.x = +(this.hatAxis < 0
        ? this.hasHatPair && (side % 2 ? x : y) === (side % 3 ? 1 : -1)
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

  /** The standard order is also the guess, but where a hat is the d-pad it ends before that. */
  private nameOf(index: number, { mapping }: PadReading): string {
    const isCalibrated = this.translator && mapping;
    const isSwapped = index < 4 && !isCalibrated && BY_LETTER.test(this.nativeId);
    const isRaw = index > 11 && !this.isStandard && this.hasHatPair !== undefined;
    return (!isRaw && PAD_BUTTONS[index ^ +isSwapped]) || `Button${index}`;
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
