import { DEV } from '../../support/dev.js';
import { Cleanups } from '../../support/cleanups.js';
import type { BoundaryScope } from './boundary-scope.js';

/** A harmless notice, and an error from another origin, such as an extension's, with no details. */
const NOISE = /^(ResizeObserver loop|Script error)/;

const taken = /* @__PURE__ */ new WeakSet<Event>();

/** Sends the window's uncaught errors and rejections to a boundary. Returns what stops it. */
export function watchWindow(scope: BoundaryScope): () => void {
  const { errors, peers } = scope.host;
  const cleanups = new Cleanups();
  const take = (event: Event, thrown: unknown) => {
    const isEcho = [...peers].some((peer) => peer.errors.isEchoing);
    if (isEcho || taken.has(event)) return;
    taken.add(event);
    errors.report(thrown, scope);
  };
  cleanups.listen(window, 'error', (event) => {
    // React 18's development build also shows the window what a boundary is about to catch.
    if (DEV && new Error().stack?.includes('invokeGuardedCallback')) return;
    if (!NOISE.test(event.message)) take(event, event.error ?? event);
  });
  cleanups.listen(window, 'unhandledrejection', (event) => take(event, event.reason));
  return cleanups.run;
}
