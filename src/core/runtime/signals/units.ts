import type { DeviceLookup } from '../../model/controls/resolve.js';
import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Signal } from './signal.js';
import { isPad, type Device, type PadUnit, type Unit } from './unit.js';

/** The devices that a manager has, and their units. */
export class Units {
  /** Each device's own unit, by its name in lower case. For one that comes in several, it never emits. */
  readonly byName = new Map<string, Unit>();
  /** The units that come and go, in the order in which they connected. */
  readonly connected: Unit[] = [];
  /** The pads among them, in the order of their slots. */
  pads: readonly PadUnit[] = [];
  /** By name. The game has them and has switched them off, so binding them is no mistake. */
  readonly disabled = new Map<string, Device>();
  /** Hears a unit connect or disconnect, before the game does. */
  readonly changes: Observers<Unit>;
  /** The same for the game, once seats and lobbies are up to date. */
  readonly announcements: Observers<Unit>;
  private position: Signal | undefined;

  constructor(errors: ErrorReporter) {
    this.changes = errors.createObservers();
    this.announcements = errors.createObservers();
  }

  get keyboard(): Unit {
    return this.byName.get('keyboard')!;
  }

  get mouse(): Unit {
    return this.byName.get('mouse')!;
  }

  /** In the target's pixels. */
  get mousePosition(): Signal {
    return (this.position ??= this.mouse.signals.get('Position')!);
  }

  readonly lookup: DeviceLookup = (name) =>
    (this.named(name)?.device ?? this.disabled.get(name))?.controls;

  named(name: string): Unit | undefined {
    return this.byName.get(name.toLowerCase());
  }

  /** Call it inside a transaction. */
  setConnected(unit: Unit, isConnected: boolean): void {
    unit.isConnected = isConnected;
    if (isConnected) this.connected.push(unit);
    else remove(this.connected, unit);
    this.pads = this.connected.filter(isPad).sort((a, b) => a.slot - b.slot);
    this.changes.notify(unit);
    this.announcements.notify(unit);
  }
}

/** The kinds of the devices that have controls to bind. */
export function deviceKindsOf({ byName, keyboard }: Units): string[] {
  return [...byName.values()].flatMap((unit) =>
    unit === keyboard || Object.keys(unit.device.controls).length ? unit.kind : [],
  );
}
