import { deviceGroupOf } from '../../model/maps/bindings.js';
import type { Profiles } from '../../model/profile/format.js';
import type { ActionAddress } from '../../model/profile/slots.js';
import type { Preset } from '../../model/remap/presets.js';
import { hasOwn } from '../../support/predicates.js';
import { changeSlots, setSlot } from './rebind.js';

export function withPreset(
  players: Profiles,
  { map, bindings }: Preset,
  owner: Pick<ActionAddress, 'player' | 'lookup'>,
  onlyDevice: string | undefined,
): Profiles {
  let next = players;
  for (const device of new Set(
    Object.values(bindings).flatMap((list) => list!.map(deviceGroupOf)),
  )) {
    if (onlyDevice !== undefined && device !== onlyDevice) continue;
    for (const action of Object.keys(map.actions)) {
      const given = hasOwn(bindings, action) ? bindings[action]! : undefined;
      const own = given?.filter((binding) => deviceGroupOf(binding) === device) ?? [];
      const isGiven = own.length > 0 || given?.length === 0;
      const changed = changeSlots(next, { map, action, ...owner }, device, (slots) => {
        for (let i = 0; i < Math.max(slots.length, own.length); i++)
          setSlot(slots, i, (isGiven ? own[i] : slots[i]?.default) ?? null);
      });
      next = changed ?? next;
    }
  }
  return next;
}
