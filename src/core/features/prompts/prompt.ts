import { deviceGroupOf } from '../../model/maps/bindings.js';
import { defaultBindings } from '../../model/maps/define-action-map.js';
import type { Binding } from '../../model/maps/types.js';
import { applyProfile } from '../../model/profile/apply.js';
import type { Profile } from '../../model/profile/format.js';
import type { ActionAddress } from '../../model/profile/slots.js';

/**
 * The binding to show for an action: the first on the device in use, or else the first of all.
 * A touch player has no use for a key, so they get none.
 */
export function promptBinding(
  profile: Profile,
  address: ActionAddress,
  device: string | undefined,
): Binding | undefined {
  const { map, action, player } = address;
  const { bindings } = applyProfile(profile, address, {
    ...map.actions[action]!,
    bindings: defaultBindings(map, action, player),
  });
  // Before any input, the keyboard is the best guess only for those whom it serves.
  const guess = player && !map.players[player]?.[action] ? 'gamepad' : 'keyboard';
  const group = device === 'mouse' ? 'keyboard' : (device ?? guess);
  return (
    bindings.find((binding) => deviceGroupOf(binding) === group) ??
    (group === 'touch' ? undefined : bindings[0])
  );
}
