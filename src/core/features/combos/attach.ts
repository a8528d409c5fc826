import { Activation, type Placement } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { ActionMap } from '../../model/maps/types.js';
import { FLAG, NUMBER, PLAYER, type Rules } from '../../support/check-options.js';
import type { Engine } from '../../manager/engine.js';
import type { InputManager, LayerHandle } from '../../manager/manager-types.js';
import { engineOf, placementOf, until } from '../../manager/manager.js';
import type { ComboRouting } from './referee.js';

/** Starts a combo, and returns what stops it. */
export type Combo = (engine: Engine, placement: Placement) => () => void;

export interface LayerOption {
  readonly layer?: LayerHandle | undefined;
}

export const comboRules = (): Rules => ({
  map: [(value) => 'actions' in Object(value), 'what defineActionMap returns'],
  priority: NUMBER,
  global: FLAG,
  player: PLAYER,
});

/** Activates a map for a combo. The game's own map is only watched, as a selector does. */
export function listenTo(
  engine: Engine,
  map: ActionMap,
  placement: Placement,
  onChange: (action: LiveAction) => void,
): Activation {
  const activation = new Activation(engine, map);
  activation.isPassive = activation.isReplacement = !!map.id;
  activation.onActionChange = onChange;
  activation.place(placement);
  activation.start();
  return activation;
}

export function attach(
  manager: InputManager,
  combo: Combo,
  options: ComboRouting & LayerOption,
): () => void {
  const engine = engineOf(manager);
  return until(engine, () => combo(engine, placementOf(options)));
}
