import { useState } from 'react';
import type { StorageOptions } from '../../core/features/profiles/saved.js';

/** The props of the mounted provider that configures the shared manager. */
let owner: StorageOptions | undefined;
/** Those of the first provider in the render that is under way, before any has mounted. */
let candidate: StorageOptions | undefined;

function guessIsOwner(props: StorageOptions): boolean {
  // A provider with the owner's key is most likely replacing it, as on a change of route.
  if (owner) return owner.storageKey === props.storageKey;
  if (!candidate) queueMicrotask(() => (candidate = undefined));
  return (candidate ??= props) === props;
}

/**
 * Decides whether a provider gets the shared manager, which the first on the page does. Its children
 * need the answer to render, but only the commit shows which providers stay. So it guesses, and
 * `claim`, which belongs in a layout effect, corrects the guess.
 */
export function useSharedClaim(props: StorageOptions, isEligible: boolean) {
  const [isOwner, setIsOwner] = useState(() => isEligible && guessIsOwner(props));
  /** Returns what gives the claim up, or `undefined` if another provider has it. */
  function claim(): (() => void) | undefined {
    const isFree = isEligible && !owner;
    setIsOwner(isFree);
    if (!isFree) return undefined;
    owner = props;
    candidate = undefined;
    return () => (owner = undefined);
  }
  return [isEligible && isOwner, claim] as const;
}
