import type { AnyOptions } from '../../model/maps/types.js';
import type { SignalProcessor } from '../routing/source.js';
import { curve } from './curve.js';
import { deadZone } from './dead-zone.js';
import { scale } from './scale.js';

/** Lists, in order, the processors that an action's options give one binding. */
export function processorsOf(
  options: AnyOptions,
  { scaleX, scaleY }: { readonly scaleX: number; readonly scaleY: number },
): SignalProcessor[] {
  return [
    deadZone(options.deadZone),
    ...(options.processors ?? []),
    options.curve && curve(options.curve),
    (scaleX !== 1 || scaleY !== 1) && scale(scaleX, scaleY),
  ].filter(Boolean) as SignalProcessor[];
}
