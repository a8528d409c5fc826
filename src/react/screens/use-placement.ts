import { profilesOf } from '../../core/features/profiles/store.js';
import {
  readPlacement,
  type LayoutAddress,
  type ControlLayout,
} from '../../core/model/profile/touch-layout.js';
import { LocalFrame } from '../../core/support/local-frame.js';
import { useCommitEffect, useRunningEngine } from '../internal/effects.js';
import { useStore } from '../internal/store.js';
import { useOrientation } from './use-media.js';

/** What the player has saved of where an on-screen control goes. */
export function useSavedPlacement(
  address: LayoutAddress,
  player: number | undefined,
): Partial<ControlLayout> | undefined {
  const profiles = profilesOf(useRunningEngine());
  const getState = () => readPlacement(profiles.of(player), address);
  return useStore({ initial: undefined, getState, subscribe: profiles.changes.add });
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
