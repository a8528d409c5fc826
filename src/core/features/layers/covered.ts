import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';
import { boundariesOf, outermostBoundary, type BoundariesHost } from '../recovery/boundaries.js';
import { Layer } from './layers.js';

type Host = Needs<'errors' | 'transaction' | 'routes'> & BoundariesHost;

/** One player's modal leaves the others playing, and an inner boundary's crash the rest of the game. */
function isCovered(host: Host): boolean {
  const isModal = (barrier: unknown) =>
    barrier instanceof Layer && barrier.rank > 0 && barrier.player === undefined;
  return (
    [...host.routes.barriers.items].some(isModal) ||
    !!outermostBoundary(host)?.interrupted ||
    [...boundariesOf(host).items].some(({ interruption }) => interruption)
  );
}

/** Routing settles once for a React commit, so one menu giving way to another is no change. */
const settlingsOf = /* @__PURE__ */ onePer(({ errors, transaction }: Host) => {
  const settlings = errors.createObservers();
  transaction.settlers.push(settlings.notify);
  return settlings;
});

/** Tells when a modal layer or a recovery screen covers the game, from now on, and when none does. */
export function watchCovered(host: Host, tell: (event: { covered: boolean }) => void): () => void {
  let covered = false;
  const look = () => covered !== isCovered(host) && tell({ covered: (covered = !covered) });
  const stop = settlingsOf(host).add(look);
  look();
  return stop;
}
