import { useContext, useMemo } from 'react';
import type { Combo } from '../core/features/combos/attach.js';
import { checkMotion, motionCombo, type MotionOptions } from '../core/features/combos/motion.js';
import type { ComboHandler, ComboRouting } from '../core/features/combos/referee.js';
import {
  checkSequence,
  sequenceCombo,
  type ControlSteps,
  type SequenceOptions,
} from '../core/features/combos/sequence.js';
import type { MapSteps } from '../core/features/combos/steps.js';
import type { Checked } from '../core/model/controls/names.js';
import { signatureOf } from '../core/model/maps/define-action-map.js';
import type { ActionMap, Actions } from '../core/model/maps/types.js';
import { FLAG } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { LayerContext, ScopeContext, usePlayer } from './internal/context.js';
import { useEngineEffect, useLatest, useRunningEngine } from './internal/effects.js';

interface Enabled {
  /** `false` deactivates it and forgets its progress. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
}

/** Keeps a combo attached here. It is made again only when the data in `settings` changes. */
function useCombo(
  create: () => Combo,
  settings: unknown,
  options: ComboRouting & Enabled & { readonly map?: ActionMap | undefined },
): void {
  const { map, enabled = true, priority, global } = options;
  const engine = useRunningEngine();
  const layer = useContext(LayerContext);
  const scope = useContext(ScopeContext);
  const player = usePlayer(options.player);
  const key = JSON.stringify([settings, { ...options, map: 0, facing: 0 }]);
  // oxlint-disable-next-line react/exhaustive-deps -- the key stands for inline arrays and objects
  const combo = useMemo(() => create(), [key, map && signatureOf(map)]);
  useEngineEffect(
    engine,
    () => (enabled ? combo(engine, { layer, scope, player, priority, global }) : undefined),
    [engine, combo, enabled, layer, scope, player, priority, global],
  );
}

/** The options of `useSequence`, where the steps are controls. */
export type UseSequenceOptions = SequenceOptions & Enabled;

/** The options of `useSequence`, where the steps are actions. */
export interface UseMapSequenceOptions<
  MapActions extends Actions = Actions,
> extends UseSequenceOptions {
  /** The map whose actions are the steps. Leave it out for steps that are controls. */
  readonly map: ActionMap<MapActions>;
}

/**
 * Calls the handler when the steps are pressed in order: controls, chords, or with `map` its
 * actions. A list in place of a step holds alternatives. It never causes a render.
 *
 * @param steps - Such as `['KeyG', 'KeyO']`, or with `map` `['punch', 'move.up']`.
 * @param handler - The latest render's is used.
 */
export function useSequence<MapActions extends Actions>(
  steps: MapSteps<NoInfer<MapActions>>,
  handler: ComboHandler,
  options: UseMapSequenceOptions<MapActions>,
): void;
/** Calls the handler when controls or chords are pressed in order. It never causes a render. */
export function useSequence<const Given extends ControlSteps>(
  steps: Checked<Given>,
  handler: ComboHandler,
  options?: UseSequenceOptions,
): void;
export function useSequence(
  steps: unknown,
  handler: ComboHandler,
  options: UseSequenceOptions & { readonly map?: ActionMap } = {},
): void {
  if (DEV) checkSequence(options, { enabled: FLAG });
  const latest = useLatest({ handler, onProgress: options.onProgress });
  const create = () =>
    sequenceCombo(steps, (event) => latest.current.handler(event), {
      ...options,
      onProgress: options.onProgress && ((...counts) => latest.current.onProgress?.(...counts)),
    });
  useCombo(create, [steps, !options.onProgress], options);
}

/** The options of `useMotion`. */
export type UseMotionOptions<MapActions extends Actions = Actions> = MotionOptions<MapActions> &
  Enabled;

/**
 * Calls the handler when a motion in numpad notation is made: `'236'` (quarter circle), `'623'`,
 * `'66'` (double tap), `'[4]6'` (charge) or `'360'`. It never causes a render.
 *
 * @param motion - The directions, as the digits of a numeric keypad for a player who faces right.
 * @param handler - The latest render's is used.
 */
export function useMotion<MapActions extends Actions>(
  motion: string,
  handler: ComboHandler,
  options: UseMotionOptions<MapActions>,
): void {
  if (DEV) checkMotion(options as MotionOptions, { enabled: FLAG });
  const latest = useLatest({ handler, facing: options.facing ?? 'right' });
  const create = () =>
    motionCombo(motion, (event) => latest.current.handler(event), {
      ...(options as MotionOptions),
      facing() {
        const { facing } = latest.current;
        return typeof facing === 'function' ? facing() : facing;
      },
    });
  useCombo(create, motion, options);
}
