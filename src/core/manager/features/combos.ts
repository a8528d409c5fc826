import type { Combo } from '../../features/combos/attach.js';
import { checkMotion, motionCombo, type MotionOptions } from '../../features/combos/motion.js';
import type { ComboHandler, ComboRouting } from '../../features/combos/referee.js';
import {
  checkSequence,
  sequenceCombo,
  type AnySequenceOptions,
  type ControlSteps,
  type SequenceOptions,
} from '../../features/combos/sequence.js';
import type { MapSteps } from '../../features/combos/steps.js';
import type { Checked } from '../../model/controls/names.js';
import type { ActionMap, Actions } from '../../model/maps/types.js';
import { DEV } from '../../support/dev.js';
import type { InputManager, LayerHandle } from '../manager-types.js';
import { LAYER, engineOf, listenWith, placementOf } from '../manager.js';

export interface LayerOption {
  readonly layer?: LayerHandle | undefined;
}

function attach(
  manager: InputManager,
  combo: Combo,
  options: ComboRouting & LayerOption,
): () => void {
  const engine = engineOf(manager);
  return listenWith(engine, () => combo(engine, placementOf(options)));
}

/**
 * Calls the handler when the steps are pressed in order, until the returned function is called:
 * `useSequence` without React.
 */
export function addSequence<MapActions extends Actions>(
  manager: InputManager,
  steps: MapSteps<NoInfer<MapActions>>,
  handler: ComboHandler,
  options: SequenceOptions & LayerOption & { readonly map: ActionMap<MapActions> },
): () => void;
/** Calls the handler when controls or chords are pressed in order, until the returned function is called. */
export function addSequence<const Given extends ControlSteps>(
  manager: InputManager,
  steps: Checked<Given>,
  handler: ComboHandler,
  options?: SequenceOptions & LayerOption,
): () => void;
export function addSequence(
  manager: InputManager,
  steps: unknown,
  handler: ComboHandler,
  options: AnySequenceOptions & LayerOption = {},
): () => void {
  if (DEV) checkSequence(options, { layer: LAYER });
  return attach(manager, sequenceCombo(steps, handler, options), options);
}

/**
 * Calls the handler when a motion in numpad notation is made, until the returned function is
 * called: `useMotion` without React.
 */
export function addMotion<MapActions extends Actions>(
  manager: InputManager,
  motion: string,
  handler: ComboHandler,
  options: MotionOptions<MapActions> & LayerOption,
): () => void {
  if (DEV) checkMotion(options as MotionOptions, { layer: LAYER });
  return attach(manager, motionCombo(motion, handler, options as MotionOptions), options);
}
