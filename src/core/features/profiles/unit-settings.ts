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

/** A pad with no standard layout often has its triggers on the axes after its sticks. */
const TRIGGERS = ['LeftTrigger', 'RightTrigger', 'Axis4', 'Axis5'];

const UNTUNED = { deadZone: 0, defaultDeadZone: STICK_DEAD_ZONE, pressPoint: PRESS_POINT };

/** A side presses and releases this far outside the dead zone, so that jitter makes no presses. */
const PRESS_MARGIN = 0.05;
const HOLD_MARGIN = 0.01;

type Host = SeatsHost & Needs<'activations' | 'routes'>;

/** Of the sticks' four axes, a wheel has only the first. */
const isWheel = (calibration: Calibration | undefined) =>
  calibration?.mapping === 'standard' &&
  calibration.axes.slice(1, 4).every((halves) => Array.isArray(halves) && !halves.some(Boolean));

/** Applies the settings that belong to a player's devices, and not to any action. */
export class UnitSettings {
  private profiles: Profiles | undefined;
  /** The units that are up to date, each with its debounce time. */
  private updated = new WeakMap<Unit, number>();

  constructor(private readonly host: Host) {
    const outdate = () => void (this.updated = new WeakMap());
    host.units.changes.add(outdate);
    host.activations.changes.add(outdate);
    seatsOf(host).changes.add(outdate);
  }

  /**
   * Gives a pad's signals their dead zones and press points, and returns a unit's debounce time.
   * Call it before each poll. It does no work until a profile, seat or map has changed.
   */
  update(unit: Unit, profiles: Profiles): number {
    if (profiles !== this.profiles) this.updated = new WeakMap();
    this.profiles = profiles;
    if (!this.updated.has(unit)) this.apply(unit, profiles);
    return this.updated.get(unit) ?? 0;
  }

  private apply(unit: Unit, profiles: Profiles): void {
    const read = (name: 'debounce' | 'pressPoint' | (typeof STICKS)[number][0]) =>
      this.choose(
        unit,
        profiles.map((profile) => readSetting(profile, { name })),
      );
    this.updated.set(unit, read('debounce'));
    if (!unit.native) return;
    const point = read('pressPoint') || PRESS_POINT;
    // A wheel does not drift, and its calibration already leaves out the play in its middle.
    const defaultSize = isWheel(findCalibration(profiles, unit)?.[0]) ? 0 : STICK_DEAD_ZONE;
    for (const [name, ...controls] of STICKS)
      for (const control of controls) this.tune(unit, control, point, read(name), defaultSize);
    for (const control of TRIGGERS) this.tune(unit, control, point, 0, STICK_DEAD_ZONE);
  }

  /** `values` holds each player's setting, if they have one. Returns 0 if none applies. */
  private choose({ player }: Unit, values: readonly (number | undefined)[]): number {
    const { units, activations } = this.host;
    const seats = seatsOf(this.host);
    const isNamed = (whom: number) =>
      seats.isArranged || activations.all.some((use) => use.player === whom);
    // A game that does not tell its players apart has one panel, which edits player 0's profile.
    const valueOf = (whom: number) => values[whom] ?? (isNamed(whom) ? 0 : (values[0] ?? 0));
    if (player >= 0) return valueOf(player);
    // A pad with no seat may belong to anyone who has no pad yet, and its drift must take no seat.
    const waiting = values.filter((_, whom) => !units.pads.some((pad) => pad.player === whom));
    return Math.max(valueOf(seats.vacancy), ...waiting.map((value) => value ?? 0));
  }

  private tune(pad: Unit, control: string, point: number, size: number, defaultSize: number): void {
    const { routes, router, transaction } = this.host;
    const pressPoint = Math.max(point, size + PRESS_MARGIN);
    const old = pad.signals.get(control) ?? UNTUNED;
    if (
      old.deadZone === size &&
      old.defaultDeadZone === defaultSize &&
      old.pressPoint === pressPoint
    )
      return;
    const route = routes.routeTo(pad, control, control.startsWith('Axis') ? 'axis' : undefined);
    const { signal } = route;
    signal.deadZone = size;
    signal.defaultDeadZone = defaultSize;
    signal.pressPoint = pressPoint;
    signal.holdPoint = Math.max(point * RELEASE_SHARE, size + HOLD_MARGIN);
    // A stick that lies still sends nothing, so its value is routed again. That is no new press.
    transaction.defer(() => {
      const { x, y, isLive } = signal;
      const time = transaction.clock.now();
      if (isLive)
        router.dispatch(route, Object.assign(new Report(), { x, y, time, isStale: true }));
    });
  }
}
