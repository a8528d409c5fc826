import type { EngineError } from '../../core/support/engine-error.js';
import type { Boundary, BoundaryFailure } from '../../react/errors/use-boundary.js';
import type { RecoveryProps } from './types.js';

export interface RecoveryOptions {
  /** Called just before the game is remounted. Put right whatever made it fail. */
  readonly onReset?:
    ((details: { readonly reason: 'retry' | 'fall-back' | 'quit' | 'keys' }) => void) | undefined;
  /** Switch to your lower-quality path here. Screens offer it only if this is given. */
  readonly onFallBack?: ((error: EngineError) => unknown) | undefined;
  /** Leave the game here. Screens offer it only if this is given. */
  readonly onQuit?: ((error: EngineError) => unknown) | undefined;
  /** The retries that may fail in a row before the screen stays. Defaults to 3. */
  readonly maxRetries?: number | undefined;
}

/** Sound stays blocked without a click or key. Only Chromium is known to count a pad's press. */
const lacksGesture = ({ code }: EngineError) =>
  code === 'audio-suspended' && navigator.userActivation?.isActive === false;

/** The ways on from one failure. */
export function recoveriesOf(
  scope: Boundary['scope'],
  { crash, retries, isRetrying }: Boundary['state'],
  failure: BoundaryFailure,
  { onReset, onFallBack, onQuit, maxRetries = 3 }: RecoveryOptions,
): RecoveryProps {
  const { error } = failure;
  const { parent } = scope;
  const isSame = ({ id }: BoundaryFailure) => id === failure.id;
  /** A second click, or a screen's timer that outlived it, must not act on the next game. */
  const whileShown = (recover: () => void) => () => {
    if (scope.state.crash === failure || scope.state.interruptions.some(isSame)) recover();
  };
  const leaveBy = (reason: 'fall-back' | 'quit', callback: RecoveryOptions['onQuit']) =>
    callback &&
    whileShown(() => {
      scope.call(() => callback(error));
      scope.call(() => onReset?.({ reason }));
      scope.remount();
    });

  const resume =
    crash || failure.resume === false
      ? undefined
      : whileShown(() => {
          if (failure.resume) failure.resume();
          else if (!lacksGesture(error)) scope.end(isSame);
        });
  const retry = crash && retries >= maxRetries ? undefined : whileShown(() => scope.retry());
  return {
    error,
    kind: crash ? 'crash' : 'interruption',
    resume,
    retry,
    fallBack: leaveBy('fall-back', onFallBack),
    escalate: parent && whileShown(() => parent.crash(error)),
    quit: leaveBy('quit', onQuit),
    ...(failure.swap && { swap: whileShown(failure.swap) }),
    resetErrorBoundary: () => (resume ?? retry)?.(),
    isRetrying,
  };
}
