import { useId, type ReactNode } from 'react';
import { SHELL } from '../../core/model/texts/shell.js';
import { useTexts } from '../../react/locale/context.js';
import type { ShellScreens, ShellState } from '../../react/shell/shell-state.js';
import { useFullscreen } from '../../react/shell/use-fullscreen.js';
import { useResumePress, type PauseAction } from '../../react/shell/use-pause-press.js';
import { useInputFocus } from '../../react/use-input-focus.js';
import { flag } from '../attributes.js';
import { Button } from '../button.js';
import { Menu } from './menu.js';
import type { GameShellProps } from './types.js';

export interface PauseMenuProps {
  readonly shell: ShellState;
  readonly options: GameShellProps;
  readonly pause: PauseAction;
  readonly players: readonly (number | undefined)[];
  /** The way that the player should turn the phone. */
  readonly turn: GameShellProps['orientation'];
  /** The controls screen that has just closed, whose button gets the focus back. */
  readonly cameFrom: ShellScreens['controls'];
}

export function PauseMenu(props: PauseMenuProps): ReactNode {
  const { shell, options, pause, players, turn, cameFrom } = props;
  const { menu, onQuit } = options;
  const t = useTexts('shell', SHELL);
  const id = useId();
  const fullscreen = useFullscreen();
  const hasFocus = useInputFocus();
  const named = players.filter((player) => player !== undefined);
  const owners = named.some(Boolean) ? named : [undefined];
  const note = hasFocus ? fullscreen?.needsGesture && 'needsGesture' : 'click';
  useResumePress(pause, shell.resume);

  function quit(): void {
    shell.resume();
    onQuit!();
  }

  return (
    <Menu onBack={shell.resume}>
      <h2 id={id} data-turn={turn}>
        {t(turn ?? 'paused')}
      </h2>
      <output>{note && t(note)}</output>
      <Button data-action="resume" aria-describedby={id} onClick={shell.resume}>
        {t('resume')}
      </Button>
      {owners.map((player) => (
        <Button
          key={player ?? 0}
          data-action="controls"
          data-autofocus={flag(!!cameFrom && cameFrom.player === player)}
          onClick={() => shell.openControls(player)}
        >
          {player === undefined ? t('controls') : t('controlsOf', { number: player + 1 })}
        </Button>
      ))}
      {fullscreen && (
        <Button data-action="fullscreen" onClick={fullscreen.toggle}>
          {t(fullscreen.isOn ? 'leaveFullscreen' : 'fullscreen')}
        </Button>
      )}
      {menu}
      {onQuit && (
        <Button data-action="quit" onClick={quit}>
          {t('quit')}
        </Button>
      )}
    </Menu>
  );
}
