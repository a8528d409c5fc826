import { type ReactNode } from 'react';
import { drawnControlsOf, type DrawnControl } from '../../core/features/screen-controls/drawn.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect } from '../internal/effects.js';
import { useStore } from '../internal/store.js';

/** Makes an on-screen control known to prompts. */
export function useDrawnControl(
  ref: { readonly current: HTMLElement | null },
  { map, action, player, variant }: Omit<DrawnControl, 'face'>,
  children: ReactNode,
  enabled: boolean,
): void {
  const drawn = drawnControlsOf(useEngine());
  const text = /string|number/.test(typeof children) ? `${children as string}` : undefined;
  const hasPicture = !!children && text === undefined;
  useCommitEffect(() => {
    const face = hasPicture ? ref.current!.firstElementChild! : text;
    return enabled ? drawn.add({ map, action, player, variant, face }) : undefined;
  }, [drawn, ref, map, action, player, variant, text, hasPicture, enabled]);
}

/** The on-screen control of an action, if one is mounted. */
export function useControlOnScreen(
  map: string,
  action: string,
  player: number | undefined,
  enabled: boolean,
): DrawnControl | undefined {
  const drawn = drawnControlsOf(useEngine());
  const getState = () => (enabled ? drawn.find(map, action, player) : undefined);
  return useStore({ initial: undefined, getState, subscribe: drawn.changes.add });
}
