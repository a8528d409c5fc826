import { useContext, useEffect, useMemo, useSyncExternalStore } from 'react';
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

/** Whether a pad without the standard mapping is connected. */
export function useHasUnmappedPad(): boolean {
  const { units } = useEngine();
  return useGamepads().length > 0 && units.pads.some(({ native }) => native.mapping !== 'standard');
}
