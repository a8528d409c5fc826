import { useContext, useEffect, useMemo, useSyncExternalStore } from 'react';
import { findCalibration } from '../../core/features/calibration/calibrations.js';
import { CHOOSING, createCalibrator } from '../../core/features/calibration/calibrator.js';
import { ScopeContext, useEngine, usePlayer } from '../internal/context.js';
import { useRunningEngine } from '../internal/effects.js';
import { useGamepads } from '../use-gamepad.js';

/** The state of a calibration wizard, and what it can do. */
export function useCalibrator(named: number | undefined) {
  const engine = useRunningEngine();
  const player = usePlayer(named);
  const scope = useContext(ScopeContext);
  const calibrator = useMemo(
    () => createCalibrator(engine, player, scope),
    [engine, player, scope],
  );
  const state = useSyncExternalStore(calibrator.subscribe, calibrator.getState, () => CHOOSING);
  useEffect(() => calibrator.start(), [calibrator]);
  return { calibrator, state };
}

export type Calibrating = ReturnType<typeof useCalibrator>;
export type CalibrationStep = Calibrating['state']['steps'][number];

/** How the connected pads without the standard mapping stand, if there are any. */
export function useUnmappedPads(): 'calibrated' | 'uncalibrated' | undefined {
  const engine = useEngine();
  const pads = useGamepads().length ? engine.units.pads : [];
  const unmapped = pads.filter(({ native }) => native.mapping !== 'standard');
  if (!unmapped.length) return undefined;
  return unmapped.every((pad) => findCalibration(engine, pad)) ? 'calibrated' : 'uncalibrated';
}
