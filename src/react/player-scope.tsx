import type { ReactNode } from 'react';
import { PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { PlayerContext } from './internal/context.js';

/** The props of `<PlayerScope>`. */
export interface PlayerScopeProps {
  /** Counts from 0. `undefined` lifts an outer scope, so that every device counts again. */
  readonly player: number | undefined;
  /** The components that belong to the player. */
  readonly children?: ReactNode;
}

/**
 * Makes the hooks inside read one player's devices only, and the layers and masks inside apply to
 * that player only. It renders no element.
 */
export function PlayerScope({ player, children }: PlayerScopeProps): ReactNode {
  if (DEV) checkOptions('<PlayerScope>', { player }, { player: PLAYER });
  return <PlayerContext.Provider value={player}>{children}</PlayerContext.Provider>;
}
