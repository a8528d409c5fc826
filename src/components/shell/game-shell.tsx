import { useEffect, useMemo, type ReactNode } from 'react';
import { DEV } from '../../core/support/dev.js';
import { InputProvider } from '../../react/input-provider.js';
import { PausableContext, useEngine } from '../../react/internal/context.js';
import { useCommitEffect, useLatest } from '../../react/internal/effects.js';
import { useStore } from '../../react/internal/store.js';
import { StartsContext } from '../../react/internal/use-lock-on-resume.js';
import { InputLocale } from '../../react/locale/input-locale.js';
import { ShellState } from '../../react/shell/shell-state.js';
import { useDarkStart } from '../../react/shell/use-dark-start.js';
import { useDefaultKey } from '../../react/shell/use-default-key.js';
import { ShellContext } from '../../react/shell/use-game-shell.js';
import {
  findPauseAction,
  usePausePress,
  type PauseAction,
} from '../../react/shell/use-pause-press.js';
import { useOrientationLock, useWakeLock } from '../../react/shell/use-phone-manners.js';
import { usePlay } from '../../react/shell/use-play.js';
import { EngineErrorBoundary } from '../recovery/engine-error-boundary.js';
import { checkProps } from './check-props.js';
import { Overlay } from './overlay.js';
import { Screens } from './screens.js';
import type { GameShellProps } from './types.js';
import { useShellLocale } from './use-shell-locale.js';

interface AroundGameProps {
  readonly shell: ShellState;
  readonly options: GameShellProps;
  readonly pause: PauseAction;
  readonly retryLocale: (() => void) | false;
}

/** All that the shell adds beside the game. */
function AroundGame({ shell, options, pause, retryLocale }: AroundGameProps): ReactNode {
  const { maps, playing, orientation } = options;
  const { isPaused, controls } = useStore(shell);
  const { isInPlay, players } = usePlay(shell, maps, playing);
  const isOpen = isPaused || !!controls;
  const isRunning = isInPlay && !isOpen;
  const turn = useOrientationLock(orientation);

  usePausePress(pause, shell.pause, isRunning);
  useWakeLock(isRunning);
  useCommitEffect(() => {
    if (turn && isInPlay) shell.pause();
  }, [shell, turn, isInPlay]);
  useEffect(() => {
    // Quit ends the pause one render before the game's maps are seen to be gone.
    const timer = isRunning ? setTimeout(shell.starts.notify) : undefined;
    return () => clearTimeout(timer);
  }, [shell, isRunning]);

  return (
    <>
      <Overlay {...{ shell, options, isInPlay, isOpen, turn, retryLocale }} />
      {isOpen && <Screens {...{ shell, options, controls, pause, players, turn }} />}
    </>
  );
}

function Shell(options: GameShellProps): ReactNode {
  const { labels, texts, boundaryProps, onQuit, children } = options;
  const engine = useEngine();
  const latest = useLatest(options);
  const shell = useMemo(() => new ShellState(engine, latest), [engine, latest]);
  const pause = findPauseAction(options.maps, options.pauseAction);
  const { locale, retry } = useShellLocale(options.locale);
  useDarkStart();
  return (
    <InputLocale locale={locale} labels={labels} texts={texts}>
      <ShellContext.Provider value={shell}>
        <EngineErrorBoundary
          onQuit={onQuit && (() => onQuit())}
          {...boundaryProps}
          onReset={(details) => {
            shell.resume();
            return boundaryProps?.onReset?.(details);
          }}
        >
          <PausableContext.Provider value={shell.pausable}>
            <StartsContext.Provider value={shell.starts}>{children}</StartsContext.Provider>
          </PausableContext.Provider>
          <AroundGame shell={shell} options={options} pause={pause} retryLocale={retry} />
        </EngineErrorBoundary>
      </ShellContext.Provider>
    </InputLocale>
  );
}

/**
 * Gives a game all that stands around it: saved choices, recovery screens, pausing, a controls
 * screen, touch controls and menus that a pad can work. It puts no element around the game.
 */
export function GameShell(props: GameShellProps): ReactNode {
  if (DEV) checkProps(props);
  const defaultKey = useDefaultKey(props);
  const { storageKey = defaultKey, storage, manager, target, followRotation, onError } = props;
  return (
    <InputProvider {...{ storageKey, storage, manager, target, followRotation, onError }}>
      <Shell {...props} />
    </InputProvider>
  );
}
