import { followFinger } from '../../core/features/screen-controls/follow-finger.js';
import { giveWay } from '../../core/features/screen-controls/give-way.js';
import { addScreenControl } from '../../core/features/screen-controls/screen.js';
import { showIfOff } from '../../core/features/screen-controls/show-if-off.js';
import type { Feel, ScreenVariant } from '../../core/model/controls/feel.js';
import { keyOfTargets, sidesOf, type ScreenTarget } from '../../core/model/maps/screen-targets.js';
import { allOf } from '../../core/support/cleanups.js';
import {
  useCommitEffect,
  useEngineEffect,
  useLatest,
  useRunningEngine,
} from '../internal/effects.js';
import { useIsolation } from './use-isolation.js';

export interface ScreenControlOptions {
  readonly targets: readonly ScreenTarget[];
  readonly player: number | undefined;
  readonly feel: Feel;
  readonly variant: ScreenVariant;
  /** The page's own buttons win where it lies over them. */
  readonly yields: boolean;
  readonly enabled: boolean;
}

/** Lets the page's own buttons be pressed through an element that covers them. */
export function useGivingWay(
  ref: { readonly current: HTMLElement | null },
  enabled: boolean,
): void {
  const isEnabled = useLatest(enabled);
  // It listens from the start, since before Chromium 89 a target's listeners run in their order.
  useCommitEffect(() => {
    const element = ref.current!;
    const onDown = (event: PointerEvent) => isEnabled.current && giveWay(element, event);
    element.addEventListener('pointerdown', onDown, true);
    return () => element.removeEventListener('pointerdown', onDown, true);
  }, [ref, isEnabled]);
}

/** Makes an element a control of some actions, wherever their maps are active. */
export function useScreenControl(
  ref: { readonly current: HTMLElement | null },
  { targets, player, variant, feel, yields, enabled }: ScreenControlOptions,
): void {
  const engine = useRunningEngine();
  useIsolation(ref);
  useGivingWay(ref, enabled && yields);
  const attach = () => {
    const added = addScreenControl(engine, targets, player, variant === 'area');
    const element = ref.current!;
    const signals = added.outputs.map(({ control }) => control.signal);
    return allOf(
      followFinger(engine, element, added, feel, sidesOf(targets)),
      showIfOff(engine, element, signals),
      added.remove,
    );
  };
  useEngineEffect(engine, () => (enabled ? attach() : undefined), [
    engine,
    keyOfTargets(targets),
    player,
    feel,
    variant,
    enabled,
  ]);
}
