import { useContext, useEffect, useMemo } from 'react';
import { isInStandardOrder, isOrderGuessed } from '../../core/devices/gamepad/standard-order.js';
import { createCalibrator } from '../../core/features/calibration/calibrator.js';
import { findCalibration } from '../../core/features/profiles/calibrations.js';
import { profilesOf } from '../../core/features/profiles/store.js';
import { ScopeContext, useEngine, usePlayer } from '../internal/context.js';
import { useStore } from '../internal/store.js';
import { useSavingEngine } from '../internal/use-saving-engine.js';
import { useGamepads } from '../use-gamepad.js';

/** The state of a calibration wizard, and what it can do. */
export function useCalibrator(named: number | undefined) {
  const engine = useSavingEngine('CalibrationWizard');
  const player = usePlayer(named);
  const scope = useContext(ScopeContext);
  const calibrator = useMemo(
    () => createCalibrator(engine, player, scope),
    [engine, player, scope],
  );
  const state = useStore(calibrator);
  useEffect(() => calibrator.start(), [calibrator]);
  return { calibrator, state };
}

export type Calibrating = ReturnType<typeof useCalibrator>;
export type CalibrationStep = Calibrating['state']['steps'][number];

/** How the connected pads that may need calibrating stand, if there are any. */
export function useUnmappedPads(): 'calibrated' | 'uncalibrated' | 'guessed' | undefined {
  const engine = useEngine();
  const pads = useGamepads().length ? engine.units.pads : [];
  const uncalibrated = pads.filter((pad) => !findCalibration(profilesOf(engine).players, pad));
  if (uncalibrated.some(({ native }) => !isInStandardOrder(native))) return 'uncalibrated';
  if (uncalibrated.length < pads.length) return 'calibrated';
  return pads.some(({ native }) => isOrderGuessed(native)) ? 'guessed' : undefined;
}
