import { useContext, useEffect, useMemo } from 'react';
import { createCalibrator } from '../../core/features/calibration/calibrator.js';
import { ScopeContext, usePlayer } from '../internal/context.js';
import { useStore } from '../internal/store.js';
import { useSavingEngine } from '../internal/use-saving-engine.js';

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
