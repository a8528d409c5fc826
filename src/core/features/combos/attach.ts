import { CANCEL } from '../../reading/change.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Placement } from '../../runtime/routing/recipient.js';
import { FLAG, NUMBER, PLAYER, type Rules } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import type { Needs } from '../parts.js';
import type { SeatsHost } from '../players/seats.js';
import type { MapWatch } from '../selection/map-watch.js';

export type ComboHost = SeatsHost & Needs<'activations' | 'preferences'>;

/** Starts a combo, and returns what stops it. */
export type Combo = (host: ComboHost, placement: Placement) => () => void;

export const comboRules = (): Rules => ({
  map: [(value) => 'actions' in Object(value), 'what defineActionMap returns'],
  priority: NUMBER,
  global: FLAG,
  player: PLAYER,
});

/** Calls back with the changes of one of the game's maps, until the returned function is called. */
export function listenTo(watch: MapWatch, onChange: (action: LiveAction) => void): () => void {
  const { scope } = watch.standIn;
  // The map may be in use outside the boundary that has paused this combo.
  const hear = (action: LiveAction) => {
    if (!scope?.interrupted || action.change.flags & CANCEL) onChange(action);
  };
  return allOf(watch.changes.add(hear), watch.start());
}
