import { type ReactNode } from 'react';
import { drawnControlsOf, type DrawnControl } from '../../core/features/screen-controls/drawn.js';
import { keyOfTargets, kindOf, type ScreenTarget } from '../../core/model/maps/screen-targets.js';
import { allOf } from '../../core/support/cleanups.js';
import { useEngine } from '../internal/context.js';
import { useCommitEffect } from '../internal/effects.js';

interface Control {
  readonly targets: readonly ScreenTarget[];
  readonly player: number | undefined;
  readonly variant: DrawnControl['variant'];
}

/** Makes an on-screen control known to prompts. */
export function useDrawnControl(
  ref: { readonly current: HTMLElement | null },
  { targets, player = 0, variant }: Control,
  children: ReactNode,
  enabled: boolean,
): void {
  const drawn = drawnControlsOf(useEngine());
  const text = /string|number/.test(typeof children) ? `${children as string}` : undefined;
  const hasPicture = !!children && text === undefined;
  const key = keyOfTargets(targets);
  useCommitEffect(() => {
    const face = hasPicture ? ref.current!.firstElementChild! : text;
    const add = (target: ScreenTarget) => {
      const arm = kindOf(target) === 'button' ? target.side : undefined;
      return drawn.add({ map: target.map.id, action: target.action, player, variant, arm, face });
    };
    return enabled ? allOf(...targets.map(add)) : undefined;
    // oxlint-disable-next-line react/exhaustive-deps -- the key stands for the targets
  }, [drawn, ref, key, player, variant, text, hasPicture, enabled]);
}
