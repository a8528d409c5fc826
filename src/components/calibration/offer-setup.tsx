import { useEffect, useState, type ReactNode } from 'react';
import { laterSetup } from '#later-setup';
import { useLatest } from '../../react/internal/effects.js';
import { useUnknownPad } from '../../react/screens/use-unknown-pad.js';
import type { PadSetupProps } from './pad-setup.js';

/** Waits for an unknown pad's first press, and only then fetches the offer and the wizard. */
export function OfferSetup({ pause }: Pick<PadSetupProps, 'pause'>): ReactNode {
  // A panel has nothing to pause, and lies over the game whose boundary would offer the same.
  const { pad, close, postpone } = useUnknownPad(!pause);
  const [parts, setParts] = useState(typeof laterSetup === 'function' ? undefined : laterSetup);
  const onFailure = useLatest(postpone);
  useEffect(() => {
    if (pad && typeof laterSetup === 'function')
      laterSetup().then(setParts, () => onFailure.current());
  }, [pad, onFailure]);
  return pad && parts && <parts.PadSetup pad={pad} pause={pause} onClose={close} />;
}
