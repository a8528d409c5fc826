import { useMemo, type ReactNode } from 'react';
import { useLatest } from '../../react/internal/effects.js';
import { useSwitchHold } from '../../react/screens/use-switch-hold.js';
import type { ShellState } from '../../react/shell/shell-state.js';
import { useNavigationFirst } from '../../react/shell/use-navigation-first.js';
import { PadNavigation } from '../menu/pad-navigation.js';
import { OnScreenKeyboard } from '../on-screen-keyboard/on-screen-keyboard.js';
import type { GameShellProps } from './types.js';

interface ByPadProps {
  readonly shell: ShellState;
  readonly options: GameShellProps;
  readonly isInPlay: boolean;
  /** One of the shell's screens is open. */
  readonly isOpen: boolean;
}

/** Lets a pad or a switch work the game's own pages and fields, and a switch pause. */
export function ByPad({ shell, options, isInPlay, isOpen }: ByPadProps): ReactNode {
  const { maps, cursor, onScreenKeyboard } = options;
  const isRunning = useLatest(isInPlay && !isOpen);
  useNavigationFirst(maps, isInPlay);
  useSwitchHold(
    useMemo(() => ({ isInPlay: () => isRunning.current, pause: shell.pause }), [isRunning, shell]),
  );
  return (
    <>
      <PadNavigation cursor={cursor} />
      {onScreenKeyboard !== false && <OnScreenKeyboard {...onScreenKeyboard} />}
    </>
  );
}
