import { useContext, useEffect, useMemo } from 'react';
import { createCalibrator } from '../../core/features/calibration/calibrator.js';
import { checkHasStorageKey } from '../../core/features/profiles/saver.js';
import type { PadUnit } from '../../core/runtime/signals/unit.js';
import { DEV } from '../../core/support/dev.js';
import { ScopeContext, usePlayer } from '../internal/context.js';
import { useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';

/** The state of a calibration wizard, and what it can do. */
export function useCalibrator(named: number | undefined, asker?: PadUnit) {
  const engine = useRunningEngine();
  const player = usePlayer(named);
  const scope = useContext(ScopeContext);
  const calibrator = useMemo(
    () => createCalibrator(engine, player, scope, asker),
    [engine, player, scope, asker],
  );
  const state = useStore(calibrator);
  useEffect(() => calibrator.start(), [calibrator]);
  useEffect(() => {
    // A game that never asked for the wizard must not fail for want of a storage key.
    if (DEV && !asker) checkHasStorageKey(engine, 'CalibrationWizard');
  }, [engine, asker]);
  return { calibrator, state };
}

export type Calibrating = ReturnType<typeof useCalibrator>;
export type CalibrationStep = Calibrating['state']['steps'][number];
