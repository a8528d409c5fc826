import { isInStandardOrder, isOrderGuessed } from '../../core/devices/gamepad/standard-order.js';
import { findCalibration } from '../../core/features/profiles/calibrations.js';
import { useGamepads } from '../use-gamepad.js';
import { profilesOf } from '../../core/features/profiles/store.js';
import { useEngine } from '../internal/context.js';

/** How the connected pads that may need calibrating stand, if there are any. */
export function useUnmappedPads(): 'calibrated' | 'uncalibrated' | 'guessed' | undefined {
  const engine = useEngine();
  const pads = useGamepads().length ? engine.units.pads : [];
  const uncalibrated = pads.filter((pad) => !findCalibration(profilesOf(engine).players, pad));
  if (uncalibrated.some(({ native }) => !isInStandardOrder(native))) return 'uncalibrated';
  if (uncalibrated.length < pads.length) return 'calibrated';
  return pads.some(({ native }) => isOrderGuessed(native)) ? 'guessed' : undefined;
}
