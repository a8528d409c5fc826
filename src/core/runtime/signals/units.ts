import type { DeviceLookup } from '../../model/controls/resolve.js';
import { remove } from '../../support/lists.js';
import type { Observers } from '../../support/observers.js';
import type { ErrorReporter } from '../errors/error-reporter.js';
import type { Signal } from './signal.js';
import { isPad, type Device, type PadUnit, type Unit } from './unit.js';

/** The devices that a manager has, and their units. */
export class Units {
  /**
   * Each device's main unit, by lower-case name. If the device has several units, this one is idle.
   */
  readonly byName = new Map<string, Unit>();
  /** The units that come and go, in the order in which they connected. */
  readonly connected: Unit[] = [];
  /** The connected pads, in the order of their slots. */
  pads: readonly PadUnit[] = [];
  /**
   * The devices that the game has switched off, by name. Binding their controls is not an error.
   */
  readonly disabled = new Map<string, Device>();
  /** Tells features that a unit has connected or disconnected, before the game is told. */
  readonly changes: Observers<Unit>;
  /**
   * Tells the game that a unit has connected or disconnected, once seats and lobbies are updated.
   */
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

  /** The mouse's position, in the pixels of the game's element. */
  get mousePosition(): Signal {
    return (this.position ??= this.mouse.signals.get('Position')!);
  }

  readonly lookup: DeviceLookup = (name) =>
    (this.named(name)?.device ?? this.disabled.get(name))?.controls;

  named(name: string): Unit | undefined {
    return this.byName.get(name.toLowerCase());
  }

  /** Connects or disconnects a unit. Call this inside a transaction. */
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
