/** Describes profiles in the form that a controls screen shows. */
import { toWords } from '../../model/labels/labels.js';
import { deviceGroupOf } from '../../model/maps/bindings.js';
import { readActionSetting } from '../../model/profile/apply.js';
import { entriesAt } from '../../model/profile/format.js';
import { isSameBinding, namesOf, type ActionAddress } from '../../model/profile/slots.js';
import { checkProfile } from '../../model/remap/profile-entries.js';
import { openProfileFile } from '../../model/remap/profile-file.js';
import { isReserved } from '../../model/remap/reserved.js';
import type { RemapSubject } from '../../model/remap/targets.js';
import type {
  PlayerSlotRef,
  RemapAction,
  RemapNotice,
  RemapSlot,
  RemapState,
} from '../../model/remap/types.js';
import { deviceKindsOf } from '../../runtime/signals/units.js';
import { onePer } from '../../support/one-per.js';
import { profilesOf, settingsOf, type ProfilesHost } from '../profiles/store.js';
import { describeSettings, shownOn } from './action-settings.js';
import { shareKey, type PlacedSlot } from './collisions.js';
import { Neighbours } from './neighbours.js';

/** The mouse shares the keyboard's tab. Touch belongs to the game's layout, not to the player's. */
const UNLISTED_DEVICES = ['mouse', 'touch', 'screen'];

const PROBLEMS_LISTED = 5;

const keyOf = ({ map, action, device, slot, player }: PlayerSlotRef) =>
  JSON.stringify([map, action, device, slot, player]);

function storageNotices(host: ProfilesHost, subject: RemapSubject): RemapNotice[] {
  const { player = 0 } = subject;
  const { unreadable } = profilesOf(host).saved.stored;
  const opened = unreadable === undefined ? undefined : openProfileFile(unreadable);
  const problems = [
    ...(opened?.ok === false ? opened.problems : []),
    ...checkProfile(profilesOf(host).of(player), player, subject).problems,
  ];
  return problems
    .slice(0, PROBLEMS_LISTED)
    .map((problem) => ({ type: 'stored-profile', problem, settled: false }));
}

export function describeProfile(
  host: ProfilesHost,
  options: RemapSubject,
): Pick<RemapState, 'groups' | 'devices' | 'settings' | 'notices'> {
  const { maps, player, lookup } = options;
  const profile = profilesOf(host).of(player);
  const neighbours = new Neighbours(host, options);
  const bound = maps.flatMap(({ actions }) =>
    Object.values(actions).flatMap(({ bindings }) => bindings.map(deviceGroupOf)),
  );
  const devices = [
    ...new Set(['keyboard', 'gamepad', ...bound, ...deviceKindsOf(host.units)]),
  ].filter((kind) => !UNLISTED_DEVICES.includes(kind));
  const isChosen = (slot: PlacedSlot) => !isSameBinding(slot.binding, slot.default);
  const placed = new Map<ActionAddress, PlacedSlot[][]>();
  const addresses = maps.map((map) =>
    Object.keys(map.actions).map((action) => ({ map, action, player, lookup })),
  );
  for (const address of addresses.flat())
    placed.set(
      address,
      devices.map((device) => neighbours.slotsAt(address, device)),
    );

  // Defaults that share a control do so by design, so only the player's choices are checked.
  const inConflict = new Set<PlayerSlotRef>();
  const collisions: RemapNotice[] = [];
  const visited = new Set<string>();
  // A single press can no longer be told from the others on its control, so it is a choice too.
  const isChosenOnce = onePer(
    (slot: PlacedSlot) =>
      isChosen(slot) ||
      !!readActionSetting(profilesOf(host).of(slot.ref.player), slot.address, 'singlePress'),
  );
  for (const slot of [...placed.values()].flat(2).filter(isChosenOnce)) {
    if (neighbours.isUsedElsewhere(slot.address, slot.ref.device, slot.binding))
      inConflict.add(slot.ref);
    let isTold = false;
    for (const other of neighbours.collisions(slot.address, slot.ref.device, slot.binding)) {
      if (slot.shares?.includes(shareKey(other.ref)) || other.shares?.includes(shareKey(slot.ref)))
        continue;
      inConflict.add(slot.ref).add(other.ref);
      // Choices that collide, as a preset's or a file's can, get a notice each but for the first.
      if (isChosenOnce(other)) {
        if (isTold || (other.ref.player === slot.ref.player && !visited.has(keyOf(other.ref))))
          continue;
        isTold = true;
      }
      collisions.push({ type: 'collision', chosen: slot.ref, other: other.ref });
    }
    visited.add(keyOf(slot.ref));
  }
  const conflictKeys = new Set([...inConflict].map(keyOf));

  function describeAction(address: ActionAddress): RemapAction {
    const { map, action } = address;
    const { kind, options: own } = map.actions[action]!;
    const slots = devices.map((device, index) => {
      const known = placed.get(address)![index]!;
      return Array.from({ length: Math.max(2, known.length) }, (_, slot): RemapSlot => {
        const { binding = null, ref } = known[slot] ?? {};
        const changed = !!known[slot] && isChosen(known[slot]);
        const conflict = !!ref && conflictKeys.has(keyOf(ref));
        return {
          map: map.id,
          action,
          device,
          slot,
          binding,
          changed,
          conflict,
          reserved: isReserved(binding),
        };
      });
    });
    const settings = namesOf(address).flatMap((name) => entriesAt(profile.settings, map.id, name));
    const changedOn = devices.filter(
      (device, index) =>
        slots[index]!.some(({ changed }) => changed) ||
        settings.some((entry) =>
          shownOn(device, map.actions[action]!, placed.get(address)![index]!)(entry),
        ),
    );
    return {
      map: map.id,
      action,
      label: own.label ?? toWords(action),
      kind,
      required: !!own.required,
      remappable: own.remappable !== false && kind !== 'point',
      changed: settings.length > 0 || changedOn.length > 0,
      changedOn,
      slots: Object.fromEntries(devices.map((device, index) => [device, slots[index]!])),
      settings: Object.fromEntries(
        devices.map((device, index) => [
          device,
          describeSettings(profile, address, device, slots[index]!),
        ]),
      ),
    };
  }

  return {
    groups: maps.map((map, index) => ({
      map,
      label: map.label ?? toWords(map.id),
      actions: addresses[index]!.map(describeAction),
    })),
    devices,
    settings: settingsOf(host, player),
    notices: [...storageNotices(host, options), ...collisions],
  };
}
