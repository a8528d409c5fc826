import type { Unit } from '../../runtime/signals/unit.js';
import { Observers } from '../../support/observers.js';
import { onePer } from '../../support/one-per.js';
import type { Levels } from './motors.js';

/** What a manager last asked of each unit's motors, for a feature that also writes to the pad. */
export const turningOf = /* @__PURE__ */ onePer((_host: object) => ({
  levels: new WeakMap<Unit, Levels>(),
  changes: new Observers(),
}));
