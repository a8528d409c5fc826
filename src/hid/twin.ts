import { padModel } from '../core/model/controls/pad-family.js';
import type { PadUnit } from '../core/runtime/signals/unit.js';
import type { Model } from './models.js';
import type { HidDevice } from './webhid.js';

/** A report's bits for square, cross, circle and triangle, as places in the standard layout. */
const FACE_BUTTONS = [2, 0, 1, 3];
/** In reports. The Gamepad API lags a few behind, so a pad must agree for longer than that. */
const CLEAR_LEAD = 8;
/** Bounds how long a wrong guess can last. */
const MOST_MISSES = 100;

function faceButtonsOf({ native: { buttons } }: PadUnit): number {
  let bits = 0;
  for (let bit = 0; bit < FACE_BUTTONS.length; bit++)
    if (buttons[FACE_BUTTONS[bit]!]?.pressed) bits |= 1 << bit;
  return bits;
}

const hex = (id: number) => id.toString(16).padStart(4, '0');

/**
 * Finds the Gamepad API's pad that is the same thing as a HID device. Browsers do not tell, so
 * among several of one model it is the one whose face buttons agree with the reports.
 */
export class TwinFinder {
  twin: PadUnit | undefined;
  /** The pads of the device's model. */
  candidates: PadUnit[] = [];
  private misses: number[] = [];

  constructor(
    private readonly device: HidDevice,
    private readonly model: Model,
  ) {}

  /** `finders` are those of all the open devices. */
  consider(pads: readonly PadUnit[], finders: readonly TwinFinder[]): void {
    const before = this.candidates;
    const candidates = (this.candidates = this.candidatesAmong(pads));
    this.misses = candidates.map((pad) => this.misses[before.indexOf(pad)] ?? 0);
    if (this.twin && candidates.includes(this.twin)) return;
    const only = this.onlyCandidateAmong(pads);
    const claims = finders.filter((finder) => finder.onlyCandidateAmong(pads) === only);
    this.twin = claims.length === 1 ? only : undefined;
  }

  /** Takes a report's face buttons. Returns whether the twin is now another. */
  compare(buttons: number): boolean {
    const { candidates, misses } = this;
    let best = 0;
    for (let i = 0; i < candidates.length; i++) {
      if (faceButtonsOf(candidates[i]!) !== buttons) misses[i]!++;
      if (misses[i]! < misses[best]!) best = i;
    }
    if (candidates.length < 2) return false;
    const least = misses[best]!;
    let isClear = true;
    for (let i = 0; i < candidates.length; i++) {
      misses[i] = Math.min(MOST_MISSES, misses[i]! - least);
      if (i !== best && misses[i]! < CLEAR_LEAD) isClear = false;
    }
    if (!isClear || this.twin === candidates[best]) return false;
    this.twin = candidates[best];
    return true;
  }

  private candidatesAmong(pads: readonly PadUnit[]): PadUnit[] {
    const own = `${hex(this.device.vendorId)}:${hex(this.device.productId)}`;
    // On macOS a pad can come through Apple's framework, which gives only its name.
    return pads.filter(({ id }) =>
      padModel(id) ? padModel(id) === own : this.model.name.test(id),
    );
  }

  private onlyCandidateAmong(pads: readonly PadUnit[]): PadUnit | undefined {
    const [first, second] = this.candidatesAmong(pads);
    return second ? undefined : first;
  }
}
