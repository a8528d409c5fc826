import { createContext, useContext, useMemo } from 'react';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { usePlayer } from '../internal/context.js';
import { useStore } from '../internal/store.js';
import type { ShellState } from './shell-state.js';

export const ShellContext = /* @__PURE__ */ createContext<ShellState | undefined>(undefined);

/** What `useGameShell` returns. */
export interface UseGameShellResult {
  /** The game's loops have stopped, and the pause menu is open. */
  readonly isPaused: boolean;
  /** Pauses the game, as for an advertisement. */
  readonly pause: () => void;
  /** Closes the shell's screens, and lets the game go on. */
  readonly resume: () => void;
  /** Opens the controls screen for the player in scope. In play, it also pauses the game. */
  readonly openControls: () => void;
}

/** Reads and changes the pause of the `<GameShell>` around it. It renders when `isPaused` changes. */
export function useGameShell(): UseGameShellResult {
  const shell = useContext(ShellContext);
  if (!shell) {
    throw invalidOption(
      DEV
        ? 'useGameShell found no <GameShell>. Call it in a component inside the shell, not in the one that renders it.'
        : '',
    );
  }
  const player = usePlayer();
  const isPaused = useStore(shell, (screens) => screens.isPaused);
  const { pause, resume } = shell;
  const openControls = useMemo(() => () => shell.openControls(player), [shell, player]);
  return { isPaused, pause, resume, openControls };
}
