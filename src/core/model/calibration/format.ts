/** The stored form of a calibration, and how it is read. docs/devices.md describes it; it must open forever. */

/** A part of a raw control's travel, read as 0 to 1: an axis's stretch, a button, or a hat's side. */
export interface Travel {
  readonly axis?: number;
  readonly from?: number;
  readonly to?: number;
  readonly button?: number;
  readonly hat?: number;
  /** Clockwise from 0, which is up. */
  readonly side?: number;
}

export interface Calibration {
  readonly version: 1;
  /** `'standard'` if the buttons and axes below are in the order of the standard layout. */
  readonly mapping: 'standard' | '';
  readonly buttons: readonly (Travel | null)[];
  /** The negative and the positive half, or the number of a raw axis that is taken as it is. */
  readonly axes: readonly (readonly [Travel | null, Travel | null] | number)[];
  /** The device serves the profile's player from the moment it connects, as pedals must. */
  readonly keepsPlayer?: boolean;
}

/** The part of a `Gamepad` that holds its controls. */
export interface PadReading {
  readonly mapping: string;
  readonly buttons: readonly Pick<GamepadButton, 'pressed' | 'value'>[];
  readonly axes: readonly number[];
}

/** Gives a pad's controls in another order or range than the browser does. */
export interface PadTranslator {
  update(pad: PadReading): PadReading;
}

/** A hat idles outside the range of an axis, at 1.2857 or 3.2857. */
export const HAT_IDLE = 1.05;
const MOST_CONTROLS = 256;

/** Eight positions run clockwise from -1, which is up. Exactly 0 means no data yet. */
export function hatPushes(axes: readonly number[], index: number, side: number): boolean {
  const value = axes[index]!;
  return (
    value !== 0 &&
    Math.abs(value) <= HAT_IDLE &&
    (Math.round((value + 1) * 3.5) - 2 * side + 9) % 8 <= 2
  );
}

const isTravel = (travel: unknown) =>
  Object.values(travel ?? {}).every((field) => typeof field === 'number');

/** A travel that lacks a field, or names a control that is not there, reads as 0. */
export function isCalibration(value: object | undefined): value is Calibration {
  const { version, buttons, axes } = (value ?? {}) as Partial<Calibration>;
  const isList = (list: unknown) =>
    Array.isArray(list) && list.length <= MOST_CONTROLS && list.flat().every(isTravel);
  return version === 1 && isList(buttons) && isList(axes);
}

/** A pad as its calibration reads it. */
export class CalibratedPad implements PadReading {
  readonly mapping: string;
  readonly buttons: { pressed: boolean; value: number }[];
  readonly axes: number[];
  /** Browsers report 0 for an axis until it has moved, which would half press a pedal. */
  private readonly hasMoved: boolean[] = [];
  private amount = 0;

  constructor(readonly calibration: Calibration) {
    this.mapping = calibration.mapping;
    this.buttons = calibration.buttons.map(() => ({ pressed: false, value: 0 }));
    this.axes = calibration.axes.map(() => 0);
  }

  update(pad: PadReading): this {
    const { buttons, axes } = this.calibration;
    for (let i = 0; i < pad.axes.length; i++) this.hasMoved[i] ||= pad.axes[i] !== 0;
    for (let i = 0; i < buttons.length; i++) {
      this.measure(pad, buttons[i]);
      this.buttons[i]!.value = this.amount;
    }
    for (let i = 0; i < axes.length; i++) {
      const halves = axes[i];
      if (typeof halves === 'number') {
        this.axes[i] = pad.axes[halves] ?? 0;
        continue;
      }
      this.measure(pad, halves?.[1]);
      const positive = this.amount;
      this.measure(pad, halves?.[0]);
      this.axes[i] = positive - this.amount;
    }
    return this;
  }

  private measure({ axes, buttons }: PadReading, travel: Travel | null | undefined): void {
    let amount = 0;
    if (typeof travel?.button === 'number') {
      const button = buttons[travel.button];
      amount = button?.value || +!!button?.pressed;
    } else if (typeof travel?.hat === 'number') {
      amount = +hatPushes(axes, travel.hat, travel.side!);
    } else if (typeof travel?.axis === 'number' && this.hasMoved[travel.axis]) {
      amount = (axes[travel.axis]! - travel.from!) / (travel.to! - travel.from!);
    }
    this.amount = amount > 0 && amount < Infinity ? Math.min(1, amount) : 0;
  }
}
