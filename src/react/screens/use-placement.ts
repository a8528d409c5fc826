import { useMemo, useSyncExternalStore } from 'react';
import { profilesOf } from '../../core/features/profiles/store.js';
import {
  readPlacement,
  type LayoutAddress,
  type Placement,
} from '../../core/model/profile/touch-layout.js';
import { LocalFrame } from '../../core/support/local-frame.js';
import { useCommitEffect, useRunningEngine } from '../internal/effects.js';
import { useOrientation } from './use-media.js';

/** What the player has saved of where an on-screen control goes. */
export function useSavedPlacement(
  address: LayoutAddress,
  player: number | undefined,
): Partial<Placement> | undefined {
  const profiles = profilesOf(useRunningEngine());
  const subscribe = useMemo(
    () => (onChange: () => void) => profiles.changes.add(onChange),
    [profiles],
  );
  // As text, it is the same for as long as this control's own entry is.
  const take = () => JSON.stringify(readPlacement(profiles.of(player), address) ?? null);
  const text = useSyncExternalStore(subscribe, take, () => 'null');
  return (JSON.parse(text) as Partial<Placement> | null) ?? undefined;
}

/** Tells the styles, as `data-turns`, which edge of the screen each side of the element faces. */
export function useQuarterTurns(
  ref: { readonly current: HTMLElement | null },
  isShown: boolean,
): void {
  const orientation = useOrientation();
  useCommitEffect(() => {
    const element = ref.current!;
    const view = element.ownerDocument.defaultView!;
    const measure = () =>
      void (element.dataset.turns = `${new LocalFrame().measure(element).quarterTurns}`);
    if (!isShown) return undefined;
    measure();
    view.addEventListener('resize', measure);
    return () => view.removeEventListener('resize', measure);
  }, [ref, isShown, orientation]);
}
