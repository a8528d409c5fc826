import { isPastDrift } from '../../runtime/actions/drift.js';
import type { Scope } from '../../runtime/errors/scope.js';
import type { Routed } from '../../runtime/routing/route.js';
import { allOf } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';

/** Why the player is no longer at the game. */
export interface AutoPauseEvent {
  /** The first sign that the player had left. */
  readonly reason: 'blur' | 'hidden' | 'interruption' | 'pointer-lock';
}

const NO_OPTIONS = {};

/** Calls back once for each leaving, however many signs of it come. Returns what stops it. */
export function watchLeaving(
  {
    transaction,
    scopeChanges,
    page,
    router,
  }: Needs<'transaction' | 'scopeChanges' | 'page' | 'router'>,
  callback: (event: AutoPauseEvent) => unknown,
  scope?: Scope,
): () => void {
  const isPresent = () => (!page.element || page.isEntered) && !page.isAway && !scope?.interrupted;
  let hasLeft = !isPresent();

  function leave(reason: AutoPauseEvent['reason']): void {
    const isNews = !hasLeft;
    // Switching windows may end pointer lock just before the blur comes.
    const isBlurComing =
      reason === 'pointer-lock' && !page.environment.hasFocus(page.view!.document);
    hasLeft = isBlurComing || !isPresent();
    if (isNews) transaction.defer(callback, Object.freeze({ reason }), scope);
  }

  function look(): void {
    if (scope?.interrupted) leave('interruption');
    else if (isPresent()) hasLeft = false;
  }

  /** Pads still reach a game that the player has clicked out of, and to play is to be back. */
  function noticePlay({ signal }: Routed): void {
    const { unit } = signal;
    if (!hasLeft || page.isAway || scope?.interrupted || unit.isMuted) return;
    if (unit.kind === 'gamepad' && signal.isLevel && isPastDrift(signal, NO_OPTIONS, true))
      hasLeft = false;
  }

  return allOf(
    page.departures.add(leave),
    page.arrivals.add(look),
    scopeChanges.add(look),
    router.observers.add(noticePlay),
  );
}
