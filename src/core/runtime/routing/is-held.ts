import { partsOf } from '../../model/controls/parse.js';
import type { Part } from '../../model/controls/resolve.js';
import type { Unit } from '../signals/unit.js';
import type { Routes } from './routes.js';

function holdsAny({ live }: Routes, unit: Unit, parts: readonly Part[]): boolean {
  for (let i = 0; i < live.length; i++)
    if (live[i]!.signal.unit === unit && live[i]!.signal.heldSidesOf(parts)) return true;
  return false;
}

/** Whether a control, or every control of a chord, is down on a unit, whoever hears it. */
export function isHeld(routes: Routes, unit: Unit, chord: string): boolean {
  const controls = partsOf(chord);
  for (let i = 0; i < controls.length; i++) if (!holdsAny(routes, unit, controls[i]!)) return false;
  return true;
}
