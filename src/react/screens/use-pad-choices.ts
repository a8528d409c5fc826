import { useContext, useEffect } from 'react';
import { isMainButton } from '../../core/features/calibration/unknown-pads.js';
import { LEFT, UP } from '../../core/model/controls/resolve.js';
import { RESERVE, type Routed } from '../../core/runtime/routing/route.js';
import { ScopeContext, useEngine } from '../internal/context.js';
import { useLatest } from '../internal/effects.js';

/** After the filters of captures and the wizard, and before that of the seats. */
const ORDER = 0.6;

export interface PadChoices {
  /** Whether a press is meant for the choices. It is asked in the middle of routing. */
  hears(routed: Routed): boolean;
  onMove(step: 1 | -1): void;
  onPress(): void;
  /** Leaves the stick and the d-pad to the game as well. */
  readonly sharesMoves?: boolean;
}

/**
 * Works a row of choices with a pad whose layout is unknown, which no menu can: its stick or hat
 * moves, and any of its first four buttons presses.
 */
export function usePadChoices(choices: PadChoices): void {
  const { router, transaction } = useEngine();
  const scope = useContext(ScopeContext);
  const latest = useLatest(choices);
  useEffect(
    () =>
      router.addFilter((routed) => {
        const { signal } = routed;
        const { control, pressed, unit, isStale } = signal;
        if (!pressed || isStale || unit.isMuted || scope?.interrupted) return undefined;
        if (!latest.current.hears(routed)) return undefined;
        if (isMainButton(signal)) {
          transaction.defer(() => latest.current.onPress());
          return RESERVE;
        }
        if (!/DPad|LeftStick$/.test(control)) return undefined;
        const isBack = pressed & (LEFT | UP) || /(Left|Up)$/.test(control);
        transaction.defer(() => latest.current.onMove(isBack ? -1 : 1));
        return latest.current.sharesMoves ? undefined : RESERVE;
      }, ORDER),
    [router, transaction, scope, latest],
  );
}
