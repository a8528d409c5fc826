/** The error boundaries of a manager, for code that is outside React and so inside none of them. */
import type { Scope } from '../../runtime/errors/scope.js';
import { FactSet } from '../../runtime/time/facts.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export interface MountedBoundary extends Scope {
  readonly parent: MountedBoundary | undefined;
  /** What pauses the game without unmounting it. */
  readonly interruption: unknown;
  /** Looks again at what pauses it. */
  refresh(): void;
}

export type BoundariesHost = Needs<'transaction'> & {
  readonly world?: { readonly shared?: Needs<'transaction'> };
};

export const boundariesOf = /* @__PURE__ */ onePer(
  ({ transaction }: Needs<'transaction'>) => new FactSet<MountedBoundary>(transaction),
);

const isInside = (boundary: MountedBoundary | undefined, outer: MountedBoundary): boolean =>
  !!boundary && (boundary.parent === outer || isInside(boundary.parent, outer));

/** A boundary around a provider with a `target` belongs to the shared manager. */
export function outermostBoundary(host: BoundariesHost): MountedBoundary | undefined {
  const shared = host.world?.shared;
  let { items } = boundariesOf(host);
  if (!items.size && shared) ({ items } = boundariesOf(shared));
  let outermost: MountedBoundary | undefined;
  for (const boundary of items)
    if (!outermost || isInside(outermost, boundary)) outermost = boundary;
  return outermost;
}

/** Stands for whichever boundary is outermost at the time. */
export const outerScopeOf = /* @__PURE__ */ onePer((host: BoundariesHost) => {
  let version = -1;
  let known: MountedBoundary | undefined;
  return {
    get isMounted() {
      return !!outermostBoundary(host);
    },
    /** A guarded loop asks on each frame, so the boundary is sought only when a fact has changed. */
    get interrupted() {
      if (version !== host.transaction.version) known = outermostBoundary(host);
      version = host.transaction.version;
      return !!known?.interrupted;
    },
    capture: (thrown: unknown) => !!outermostBoundary(host)?.capture(thrown),
  };
});
