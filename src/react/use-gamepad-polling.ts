import { useEffect } from 'react';
import {
  pollBetweenFrames,
  type GamepadPollingOptions,
} from '../core/features/polling/fast-polling.js';
import { FLAG, POSITIVE, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { useRunningEngine } from './internal/effects.js';

/** The options of `useGamepadPolling`. */
export interface UseGamepadPollingOptions extends GamepadPollingOptions {
  /** `false` polls between frames only while they are slow. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/**
 * Polls pads between frames at any frame rate, and not only while frames are slow, so that presses
 * keep their exact time. It never causes a render.
 */
export function useGamepadPolling(options: UseGamepadPollingOptions = {}): void {
  if (DEV) checkOptions('useGamepadPolling', options, { hz: POSITIVE, enabled: FLAG });
  const { hz, enabled = true } = options;
  const engine = useRunningEngine();
  useEffect(() => (enabled ? pollBetweenFrames(engine, { hz }) : undefined), [engine, hz, enabled]);
}
