import { unknownControl } from '../../model/controls/parse.js';
import type { Unit } from '../../runtime/signals/unit.js';

/** Sends a value from outside the package, which may be out of range. Returns whether a binding took it. */
export function emit(unit: Unit, name: string, x: number | boolean = 1, y = 0): boolean {
  const { controls } = unit.device;
  if (!Object.hasOwn(controls, name)) throw unknownControl(name, Object.keys(controls));
  if (!unit.isConnected) return false;
  const signal = unit.signal(name);
  const limit = signal.isLevel ? 1 : Infinity;
  const least = signal.shape === 'button' ? 0 : -limit;
  const isPair = signal.shape !== 'button' && signal.shape !== 'axis';
  signal.nextX = Number.isFinite(+x) ? Math.max(least, Math.min(limit, +x)) : 0;
  signal.nextY = isPair && Number.isFinite(y) ? Math.max(least, Math.min(limit, y)) : 0;
  signal.time = unit.engine.scheduler.clock.now();
  signal.send();
  return signal.claim > 0;
}
