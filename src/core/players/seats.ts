import type { Unit } from '../devices/unit.js';
import type { Engine } from '../engine.js';

/** Gives pads to players when there is no lobby: in the order of their first press. */
export class Seats {
  /** The pad that sits, or sat, in each seat. A lost pad keeps its seat until its like returns. */
  private readonly pads: (Unit | undefined)[] = [];

  constructor(private readonly engine: Engine) {}

  /** Hears a press from a unit that has no seat. */
  notice(unit: Unit): void {
    const { pads } = this;
    const own = pads.findIndex((pad) => pad && !pad.isConnected && pad.id === unit.id);
    unit.player = own < 0 ? pads.length : own;
    pads[unit.player] = unit;
    this.engine.router.invalidate();
  }
}
