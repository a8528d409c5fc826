import type { Scope } from '../../runtime/errors/scope.js';
import { allOf } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';

/** Why the player is no longer at the game. */
export interface AutoPauseEvent {
  /** The first sign that the player had left. */
  readonly reason: 'blur' | 'hidden' | 'interruption' | 'pointer-lock';
}

/** Calls back once for each leaving, however many signs of it come. Returns what stops it. */
export function watchLeaving(
  { transaction, scopeChanges, page }: Needs<'transaction' | 'scopeChanges' | 'page'>,
  callback: (event: AutoPauseEvent) => unknown,
  scope?: Scope,
): () => void {
  const isPresent = () => page.hasFocus && !page.isAway && !scope?.interrupted;
  let hasLeft = page.isAway || !!scope?.interrupted || (!!page.element && !page.hasFocus);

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

  return allOf(page.departures.add(leave), page.focusChanges.add(look), scopeChanges.add(look));
}
