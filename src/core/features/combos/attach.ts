import type { ActionMap } from '../../model/maps/types.js';
import { Activation } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Placement } from '../../runtime/routing/recipient.js';
import { FLAG, NUMBER, PLAYER, type Rules } from '../../support/check-options.js';
import type { Needs } from '../parts.js';
import type { ProfilesHost } from '../profiles/store.js';

export type ComboHost = ProfilesHost & Needs<'transaction' | 'router'>;

/** Starts a combo, and returns what stops it. */
export type Combo = (host: ComboHost, placement: Placement) => () => void;

export const comboRules = (): Rules => ({
  map: [(value) => 'actions' in Object(value), 'what defineActionMap returns'],
  priority: NUMBER,
  global: FLAG,
  player: PLAYER,
});

/** Activates a map for a combo. The game's own map is only watched, as a selector does. */
export function listenTo(
  { activations }: Needs<'activations'>,
  map: ActionMap,
  placement: Placement,
  onChange: (action: LiveAction) => void,
): Activation {
  const activation = new Activation(activations, map, placement);
  activation.isPassive = activation.isReplacement = !!map.id;
  activation.listeners.add(onChange);
  activation.start();
  return activation;
}
