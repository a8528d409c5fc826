import type { Engine } from '../core/manager/engine.js';
import { resolveControl } from '../core/model/controls/resolve.js';
import { chordsOf, deviceGroupOf } from '../core/model/maps/bindings.js';
import { defaultBindings } from '../core/model/maps/define-action-map.js';
import type { Binding } from '../core/model/maps/types.js';
import type { LiveAction } from '../core/runtime/actions/live-action.js';
import type { Signal } from '../core/runtime/signals/signal.js';

/** How the player has changed an action whose default bindings have the pressed control, if so. */
export function whyRebound(engine: Engine, action: LiveAction, signal: Signal): string | undefined {
  const { name, activation } = action;
  const { map, customPlayers } = activation;
  const { unit } = signal;
  const player = activation.player ?? customPlayers.find((each) => each === unit.player);
  const isSharedKey = unit.kind !== 'gamepad' && !!player && !!map.players[player]?.[name];
  if (player !== undefined && player !== unit.player && !isSharedKey) return undefined;

  const isPressed = ([chord]: readonly [string, number]) =>
    resolveControl(chord.split('+').pop()!, engine.units.lookup)?.parts.some(
      ({ control, sides }) => control === signal.control && sides & signal.pressed,
    );
  const bindings = defaultBindings(map, name, player);
  const defaults = bindings.flatMap(chordsOf);
  const lost = defaults.find(isPressed);
  if (!lost) return undefined;
  const chosen = engine.activations.preferences
    .customize({ ...map.actions[name]!, bindings }, map, name, player)
    .bindings.flatMap(chordsOf);
  if (chosen.some(isPressed)) return undefined;

  const [from, direction] = lost;
  const to = chosen
    .filter(([, way]) => !way || !direction || way === direction)
    .map(([chord]) => chord)
    .filter((chord) => deviceGroupOf(chord as Binding) === deviceGroupOf(from as Binding))
    .filter((chord) => !defaults.some(([old, way]) => old === chord && way === direction));
  return to.length
    ? `the player has rebound it from ${from} to ${to.join(', ')}`
    : `the player has unbound ${from} from it`;
}
