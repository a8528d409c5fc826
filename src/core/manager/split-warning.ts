/** Warnings of a game that is split over two managers, or on one that is off. Call them behind `DEV`. */
import type { Parts } from '../features/parts.js';
import { warnOnce } from '../support/dev.js';

/** Long enough for a game that starts its manager a little after it has set it up. */
const START_WAIT_MS = 1000;

const mapIdsOf = ({ activations }: Parts) => activations.all.flatMap(({ map }) => map.id || []);

export function warnIfSplit(shared: Parts | undefined): void {
  if (!shared || shared.peers.size < 2) return;
  // One that is just starting has no window yet, and one that is being replaced is about to stop.
  queueMicrotask(() => {
    if (!shared.peers.has(shared)) return;
    for (const other of shared.peers) {
      if (other === shared || other.page.view !== shared.page.view) continue;
      // A page may have shortcuts of its own around an embedded game.
      const hasSameMap = mapIdsOf(other).some((id) => mapIdsOf(shared).includes(id));
      if (other.page.element && !hasSameMap) continue;
      warnOnce(
        other,
        'The shared manager and another are both listening to this window, so the rebinding, layers and masks of one do not reach the other. Use one: getInputManager() with an <InputProvider> that has no `target`, or your own from createInputManager() with <InputProvider manager={…}>. Separate games each need a `target`.',
      );
    }
  });
}

export function warnIfNeverStarted(lifecycle: { readonly wasStarted?: boolean }): void {
  if (lifecycle.wasStarted || typeof document === 'undefined') return;
  setTimeout(() => {
    if (lifecycle.wasStarted) return;
    warnOnce(
      lifecycle,
      'A map was activated on a manager that has not been started, so it hears nothing. Call manager.start(), or pass it to <InputProvider manager={…}>.',
    );
  }, START_WAIT_MS);
}
