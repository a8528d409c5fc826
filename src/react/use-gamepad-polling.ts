import { useEffect } from 'react';
import {
  pollBetweenFrames,
  type GamepadPollingOptions,
} from '../core/features/polling/fast-polling.js';
import { FLAG, POSITIVE, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { useRunningEngine } from './internal/effects.js';

/**
 * Polls pads between frames, while one is connected and the page is visible, so that short taps
 * count and presses keep their time at any frame rate. It never causes a render.
 */
export function useGamepadPolling(
  options: GamepadPollingOptions & {
    /** `false` goes back to one poll a frame. Defaults to `true`. */
    readonly enabled?: boolean | undefined;
  } = {},
): void {
  if (DEV) checkOptions('useGamepadPolling', options, { hz: POSITIVE, enabled: FLAG });
  const { hz, enabled = true } = options;
  const engine = useRunningEngine();
  useEffect(() => (enabled ? pollBetweenFrames(engine, { hz }) : undefined), [engine, hz, enabled]);
}
