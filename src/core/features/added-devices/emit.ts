import type { UnitSender } from '../../devices/contract/sender.js';
import { unknownControl } from '../../model/controls/parse.js';
import { NOT_TAKEN } from '../../runtime/routing/route.js';
import { hasOwn } from '../../support/predicates.js';

/** Sends a value from outside the package, which may be out of range. Returns whether it was taken. */
export function emit(sender: UnitSender, name: string, x: number | boolean = 1, y = 0): boolean {
  const { device, isConnected } = sender.unit;
  if (!hasOwn(device.controls, name)) throw unknownControl(name, Object.keys(device.controls));
  if (!isConnected) return false;
  const control = sender.control(name);
  const { shape, isLevel } = control.signal;
  const limit = isLevel ? 1 : Infinity;
  const least = shape === 'button' ? 0 : -limit;
  const isPair = shape !== 'button' && shape !== 'axis';
  control.report.x = Number.isFinite(+x) ? Math.max(least, Math.min(limit, +x)) : 0;
  control.report.y = isPair && Number.isFinite(y) ? Math.max(least, Math.min(limit, y)) : 0;
  if (!sender.isInEvent) sender.time = sender.host.transaction.clock.now();
  return control.send() > NOT_TAKEN;
}
