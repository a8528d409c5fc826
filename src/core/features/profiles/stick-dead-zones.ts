import type { Calibration } from '../../model/calibration/format.js';
import type { Profiles } from '../../model/profile/format.js';
import { readSetting } from '../../model/profile/settings.js';
import { Report } from '../../runtime/signals/report.js';
import { PRESS_POINT, RELEASE_SHARE, STICK_DEAD_ZONE } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import type { Needs } from '../parts.js';
import { seatsOf, type SeatsHost } from '../players/seats.js';
import { findCalibration } from './calibrations.js';

/** Each stick's setting, with the raw axes that stand for it on a pad that has no standard layout. */
const STICKS = [
  ['leftStickDeadZone', 'LeftStick', 'Axis0', 'Axis1'],
  ['rightStickDeadZone', 'RightStick', 'Axis2', 'Axis3'],
] as const;

/** A side presses and releases this far outside the dead zone, so that jitter makes no presses. */
const PRESS_MARGIN = 0.05;
const HOLD_MARGIN = 0.01;

type Host = SeatsHost & Needs<'activations' | 'routes'>;

/** Of the sticks' four axes, a wheel has only the first. */
const isWheel = (calibration: Calibration | undefined) =>
  calibration?.mapping === 'standard' &&
  calibration.axes.slice(1, 4).every((halves) => Array.isArray(halves) && !halves.some(Boolean));

/** Gives the signals of each pad's sticks their player's dead zones, where all routing finds them. */
export class StickDeadZones {
  private profiles: Profiles | undefined;
  private updated = new WeakSet<Unit>();

  constructor(private readonly host: Host) {
    const outdate = () => void (this.updated = new WeakSet());
    host.units.changes.add(outdate);
    host.activations.changes.add(outdate);
    seatsOf(host).changes.add(outdate);
  }

  /** Call it before each poll of a pad. It does nothing until a profile, seat or map has changed. */
  update(pad: Unit, profiles: Profiles): void {
    if (profiles !== this.profiles) this.updated = new WeakSet();
    this.profiles = profiles;
    if (!this.updated.has(pad)) this.apply(pad, profiles);
  }

  private apply(pad: Unit, profiles: Profiles): void {
    this.updated.add(pad);
    // A wheel does not drift, and its calibration already leaves out the play in its middle.
    const defaultSize = isWheel(findCalibration(profiles, pad)?.[0]) ? 0 : STICK_DEAD_ZONE;
    for (const [name, ...controls] of STICKS) {
      const sizes = profiles.map((profile) => readSetting(profile, { name }));
      for (const control of controls)
        this.setSizes(pad, control, this.chooseSize(pad, sizes), defaultSize);
    }
  }

  /** `sizes` holds each player's setting, if they have one. */
  private chooseSize({ player }: Unit, sizes: readonly (number | undefined)[]): number {
    const { units, activations } = this.host;
    const seats = seatsOf(this.host);
    const isNamed = (whom: number) =>
      seats.isArranged || activations.all.some((use) => use.player === whom);
    // A game that does not tell its players apart has one panel, which edits player 0's profile.
    const sizeOf = (whom: number) => sizes[whom] ?? (isNamed(whom) ? 0 : (sizes[0] ?? 0));
    if (player >= 0) return sizeOf(player);
    // A pad with no seat may belong to anyone who has no pad yet, and its drift must take no seat.
    const waiting = sizes.filter((_, whom) => !units.pads.some((pad) => pad.player === whom));
    return Math.max(sizeOf(seats.vacancy), ...waiting.map((size) => size ?? 0));
  }

  private setSizes(pad: Unit, control: string, size: number, defaultSize: number): void {
    const { routes, router, transaction } = this.host;
    const { deadZone = 0, defaultDeadZone = STICK_DEAD_ZONE } = pad.signals.get(control) ?? {};
    if (deadZone === size && defaultDeadZone === defaultSize) return;
    const route = routes.routeTo(pad, control, control.startsWith('Axis') ? 'axis' : undefined);
    const { signal } = route;
    signal.deadZone = size;
    signal.defaultDeadZone = defaultSize;
    signal.pressPoint = Math.max(PRESS_POINT, size + PRESS_MARGIN);
    signal.holdPoint = Math.max(PRESS_POINT * RELEASE_SHARE, size + HOLD_MARGIN);
    // A stick that lies still sends nothing, so its value is routed again. That is no new press.
    transaction.defer(() => {
      const { x, y, isLive } = signal;
      const time = transaction.clock.now();
      if (isLive)
        router.dispatch(route, Object.assign(new Report(), { x, y, time, isStale: true }));
    });
  }
}
