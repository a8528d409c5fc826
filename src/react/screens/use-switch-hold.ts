import { useEffect } from 'react';
import { watchSwitchHold, type Pausable } from '../../core/features/profiles/switch-hold.js';
import { useEngine } from '../internal/context.js';

export { switchHoldTime } from '../../core/features/profiles/switch-hold.js';

/** Lets a long hold of confirm turn scanning on and off, and pause `game`, which must be stable. */
export function useSwitchHold(game?: Pausable): void {
  const engine = useEngine();
  useEffect(() => watchSwitchHold(engine, game), [engine, game]);
}
