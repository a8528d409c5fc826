/** Warns of hooks that are on another manager than their game. It runs in development only. */
import type { Parts } from '../features/parts.js';
import { warnOnce } from '../support/dev.js';

const hooks: { count: number; engine?: Parts } = { count: 0 };

export function noteSharedHook(engine: Parts): () => void {
  hooks.engine = engine;
  if (!hooks.count++) warnIfSplit(engine.peers);
  return () => hooks.count--;
}

export function warnIfSplit(peers: ReadonlySet<Parts>): void {
  // One that is just starting has no window yet, and one that is being replaced is about to stop.
  queueMicrotask(() => {
    const { count, engine } = hooks;
    const other = [...peers].find(
      ({ page }) => page !== engine?.page && !page.element && page.view === globalThis.window,
    );
    if (!count || !other || peers !== engine?.peers) return;
    warnOnce(
      other,
      'Hooks are using the shared manager, while the game has started another on the same window. Their layers and masks block nothing of it. Put them inside <InputProvider manager={…}>, or give the game getInputManager().',
    );
  });
}
