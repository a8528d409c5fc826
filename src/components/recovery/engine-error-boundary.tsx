import { Fragment, createElement, useContext, type ErrorInfo, type ReactNode } from 'react';
import {
  FLAG,
  FUNCTION,
  LIST,
  PLAYER,
  checkOptions,
  orInfinity,
} from '../../core/support/check-options.js';
import { DEV } from '../../core/support/dev.js';
import type { EngineError } from '../../core/support/engine-error.js';
import { lastOf } from '../../core/support/lists.js';
import { useBoundary } from '../../react/errors/use-boundary.js';
import { useLayer } from '../../react/input-layer.js';
import { LayerContext, PlayerContext, ScopeContext } from '../../react/internal/context.js';
import { OfferSetup } from '../calibration/offer-setup.js';
import { useLaterMenus } from '../menu/later-navigation.js';
import { chooseScreen } from './choose-screen.js';
import { recoveriesOf, type RecoveryOptions } from './recoveries.js';
import { RecoveryScreen, ShowDetailsContext } from './recovery-screen.js';
import { RenderCatcher } from './render-catcher.js';
import type { RecoveryProps, Screens } from './types.js';

/** The props of `<EngineErrorBoundary>`. */
export interface EngineErrorBoundaryProps extends RecoveryOptions {
  /** The game, or the part of it that can fail and recover alone. */
  readonly children?: ReactNode;
  /** Hears each crash and interruption of this boundary. Only a render error has a component stack. */
  readonly onError?: ((error: EngineError, info: ErrorInfo) => void) | undefined;
  /** The last interruption has ended, and the game goes on where it was. It is given that one's error. */
  readonly onResume?: ((error: EngineError) => void) | undefined;
  /** After a crash, a change in any of these remounts the game. */
  readonly resetKeys?: readonly unknown[] | undefined;
  /** Your own screens, as `[code or class, Component]` pairs. The most specific is shown. */
  readonly screens?: Screens | undefined;
  /** Renders the screen for whatever `screens` does not match, in place of the built-in ones. */
  readonly fallbackRender?: ((props: RecoveryProps) => ReactNode) | undefined;
  /** Shows the message and stack under "Details". Defaults to `true` in development only. */
  readonly showDetails?: boolean | undefined;
  /** Interrupts when a pad in use is unplugged, and offers to set up an unknown one. Defaults to `true` for the outermost boundary only. */
  readonly watchControllers?: boolean | undefined;
  /** Also takes the window's uncaught errors and rejections. Defaults to `false`. */
  readonly watchWindow?: boolean | undefined;
}

function checkProps({ children: _children, ...props }: EngineErrorBoundaryProps): void {
  const isPair = (pair: unknown) => Array.isArray(pair) && pair[0] && pair[1];
  checkOptions('EngineErrorBoundary', props, {
    onError: FUNCTION,
    onReset: FUNCTION,
    onResume: FUNCTION,
    onFallBack: FUNCTION,
    onQuit: FUNCTION,
    fallbackRender: FUNCTION,
    resetKeys: LIST,
    maxRetries: orInfinity(PLAYER),
    screens: [
      (value) => Array.isArray(value) && value.every(isPair),
      'a list of pairs, such as [["offline", Offline], [GraphicsError, NoGraphics]]',
    ],
    showDetails: FLAG,
    watchControllers: FLAG,
    watchWindow: FLAG,
  });
}

/** Puts a screen above every layer, for any player to operate. */
function SystemLayer({ render }: { readonly render: () => ReactNode }): ReactNode {
  const layer = useLayer({ isSystem: true });
  return (
    <LayerContext.Provider value={layer}>
      <PlayerContext.Provider value={undefined}>{render()}</PlayerContext.Provider>
    </LayerContext.Provider>
  );
}

/**
 * Turns the failures inside it into recovery screens. A crash unmounts its children until a retry.
 * An interruption keeps them mounted, with their loops paused and their input blocked.
 */
export function EngineErrorBoundary(props: EngineErrorBoundaryProps): ReactNode {
  if (DEV) checkProps(props);
  const { scope, state, watchesPads } = useBoundary(props);
  const { crash } = state;
  useLaterMenus();
  const failure = crash ?? lastOf(state.interruptions);
  const { children, screens = [], fallbackRender, showDetails } = props;
  const outerShowsDetails = useContext(ShowDetailsContext);

  function renderScreen(): ReactNode {
    const recovery = recoveriesOf(scope, state, failure!, props);
    const Chosen = chooseScreen(screens, recovery.error);
    if (!Chosen && fallbackRender) return fallbackRender(recovery);
    return createElement(Chosen ?? RecoveryScreen, recovery);
  }

  // The screen stands outside the scope and the React boundary, so its own errors go outward.
  return (
    <ShowDetailsContext.Provider value={showDetails ?? outerShowsDetails}>
      <ScopeContext.Provider value={scope}>
        {/* It outlasts the game, whose cleanup may throw as well. */}
        <RenderCatcher resetKey={state.mounts} onError={scope.catchFromRender}>
          {!crash && <Fragment key={state.mounts}>{children}</Fragment>}
        </RenderCatcher>
      </ScopeContext.Provider>
      {watchesPads && !failure && <OfferSetup pause={scope.pause} />}
      {failure && <SystemLayer key={failure.id} render={renderScreen} />}
    </ShowDetailsContext.Provider>
  );
}
