import { PAD_BUTTONS } from '../../model/controls/names.js';
import type { Engine } from '../../manager/engine.js';
import { readSetting } from '../../model/profile/settings.js';
import {
  CalibratedPad,
  HAT_IDLE,
  hatPushes,
  isCalibration,
  type Calibration,
  type PadReading,
} from '../../model/calibration/format.js';
import type { Signal } from '../../runtime/signals/signal.js';
import { NO_PLAYER, Unit, type Device } from '../../runtime/signals/unit.js';

const HAT_DIRECTIONS = ['DPadUp', 'DPadRight', 'DPadDown', 'DPadLeft'];
const NONE: readonly never[] = [];

/** Returns whether any value changed. It calls nothing, which lets V8 keep the loop tight. */
function readButtons(buttons: PadReading['buttons'], values: Float64Array): boolean {
  let hasChanged = false;
  for (let i = 0; i < values.length; i++) {
    const button = buttons[i];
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

/** One gamepad. It copies numbers out at each poll, since Firefox's objects are live. */
export class PadUnit extends Unit {
  override player = NO_PLAYER;
  readonly index: number;
  readonly leftStick = this.signal('LeftStick');
  readonly rightStick = this.signal('RightStick');
  private isStandard = false;
  private buttons: Signal[] = [];
  /** As last polled. Most buttons are at rest, and comparing these spares a visit to each signal. */
  private buttonValues = new Float64Array();
  private axes: Signal[] = [];
  private hatAxis = -1;
  private calibrated: CalibratedPad | undefined;
  /** The profiles and the player that `calibrated` was looked up for. */
  private knownProfiles: unknown;
  private knownPlayer = NO_PLAYER;

  constructor(
    engine: Engine,
    device: Device,
    /** The browser's object from the last poll. */
    public native: Gamepad,
  ) {
    super(engine, device, String(native.id));
    this.index = native.index;
  }

  /** Its model's calibration and whose it is: its own player's, or else the first that has one. */
  findCalibration(): [Calibration, player: number] | undefined {
    const found = this.engine.profiles.players.flatMap((profile, player) => {
      const value = readSetting(profile, { name: 'calibration', device: this.id });
      return isCalibration(value) ? [[value, player] as [Calibration, number]] : [];
    });
    return found.find(([, player]) => player === this.player) ?? found[0];
  }

  /** The next poll then sends whatever is still held. */
  private forgetControls(): void {
    this.cancel();
    this.buttonValues.fill(0);
  }

  private recalibrate(): void {
    const { profiles, seats, pads } = this.engine;
    const [calibration, player = NO_PLAYER] = this.findCalibration() ?? [];
    if (calibration !== this.calibrated?.calibration) {
      this.forgetControls();
      this.calibrated = calibration && new CalibratedPad(calibration);
      this.hatAxis = -1;
      const hasTwin = pads.some((pad) => pad.id === this.id && pad.player === player);
      if (calibration?.keepsPlayer && this.player < 0 && !hasTwin) seats.assign(this, player);
    }
    this.knownProfiles = profiles.players;
    this.knownPlayer = this.player;
  }

  poll(): void {
    const { native } = this;
    const isOutdated =
      this.knownProfiles !== this.engine.profiles.players || this.knownPlayer !== this.player;
    if (isOutdated && native.mapping !== 'standard') this.recalibrate();
    const { now } = this.engine.scheduler;
    const reading = this.calibrated?.update(native) ?? native;
    const isStandard = reading.mapping === 'standard';
    if (isStandard !== this.isStandard) {
      if (this.buttonValues.length + this.axes.length) this.forgetControls();
      this.isStandard = isStandard;
      this.buttons = [];
      this.axes = [];
    }
    // The pad's own timestamp is nearer the truth than the poll's, where it is believable.
    const { timestamp } = native;
    this.time =
      timestamp > this.time && timestamp <= now && timestamp > now - 1000 ? timestamp : now;

    // Axes come first, so that a button sees the direction that was pushed with it.
    const axes = reading.axes ?? NONE;
    if (isStandard) {
      this.pollStick(this.leftStick, axes, 0);
      this.pollStick(this.rightStick, axes, 2);
    }
    for (let i = isStandard ? 4 : 0; i < axes.length; i++) this.pollAxis(axes, i);
    this.pollButtons(reading.buttons ?? NONE);
  }

  private pollStick(signal: Signal, axes: readonly number[], first: number): void {
    const x = first < axes.length ? axes[first]! : 0;
    const y = first + 1 < axes.length ? axes[first + 1]! : 0;
    signal.nextX = Number.isFinite(x) ? Math.max(-1, Math.min(1, x)) + 0 : 0;
    signal.nextY = Number.isFinite(y) ? Math.max(-1, Math.min(1, y)) + 0 : 0;
    this.sendIfChanged(signal);
  }

  private pollAxis(axes: readonly number[], index: number): void {
    const value = Number.isFinite(axes[index]) ? axes[index]! + 0 : 0;
    const isIdle = Math.abs(value) > HAT_IDLE;
    if (isIdle && !this.isStandard) this.hatAxis = index;
    if (index === this.hatAxis) {
      for (let i = 0; i < HAT_DIRECTIONS.length; i++) {
        const signal = this.signal(HAT_DIRECTIONS[i]!);
        signal.nextX = +hatPushes(axes, index, i);
        this.sendIfChanged(signal);
      }
    }
    const signal = (this.axes[index] ??= this.signal(`Axis${index}`, 'axis'));
    signal.nextX = isIdle || index === this.hatAxis ? 0 : Math.max(-1, Math.min(1, value));
    this.sendIfChanged(signal);
  }

  private pollButtons(buttons: PadReading['buttons']): void {
    if (this.buttonValues.length < buttons.length) {
      const known = this.buttonValues;
      this.buttonValues = new Float64Array(buttons.length);
      this.buttonValues.set(known);
    }
    const values = this.buttonValues;
    if (!readButtons(buttons, values)) return;
    for (let i = 0; i < values.length; i++) {
      const signal = (this.buttons[i] ??= this.signal(
        (this.isStandard && PAD_BUTTONS[i]) || `Button${i}`,
      ));
      signal.nextX = values[i]!;
      this.sendIfChanged(signal);
    }
  }

  private sendIfChanged(signal: Signal): void {
    if (signal.nextX === signal.x && signal.nextY === signal.y) return;
    signal.time = this.time;
    signal.send();
  }
}
