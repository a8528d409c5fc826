/** Buttons that `unless` joins share a control by design, so they are rebound together. */
import type { Binding } from '../../model/maps/types.js';
import { readActionSetting } from '../../model/profile/apply.js';
import type { Profile, SettingKey } from '../../model/profile/format.js';
import {
  isSameBinding,
  namesOf,
  slotsOf,
  type ActionAddress,
  type Slot,
} from '../../model/profile/slots.js';

/**
 * The hold or series of taps that a button waits for, or else the action itself. One that the
 * player has made a single press leaves nothing to wait for.
 */
export function leaderOf(profile: Profile, address: ActionAddress): string {
  const { unless: action } = address.map.actions[address.action]!.options;
  const waits = action && !readActionSetting(profile, { ...address, action }, 'singlePress');
  return waits ? action : address.action;
}

export const partnersOf = (profile: Profile, address: ActionAddress): string[] =>
  Object.keys(address.map.actions).filter(
    (action) =>
      action !== address.action &&
      leaderOf(profile, { ...address, action }) === leaderOf(profile, address),
  );

type Side = keyof Pick<Slot, 'default' | 'binding'>;

const indexOf = (slots: readonly Slot[], binding: Binding | null, side: Side = 'binding') =>
  binding ? slots.findIndex((slot) => isSameBinding(slot?.[side], binding)) : -1;

const shareControl = (a: readonly Slot[], b: readonly Slot[], side: Side): boolean =>
  a.some((slot) => indexOf(b, slot[side], side) >= 0);

/** Gives a partner's slots the change that took an action's from `before` to `after`. */
export function follow(slots: Slot[], before: readonly Slot[], after: readonly Slot[]): void {
  const old = [...slots];
  const isUnbound = (list: readonly Slot[]) => !list.some(({ binding }) => binding);
  const isJoined = shareControl(before, old, 'binding') || (isUnbound(before) && isUnbound(old));
  after.forEach(({ binding, shares }, own) => {
    const was = before[own]?.binding ?? null;
    if (!isJoined || isSameBinding(was, binding)) return;
    const index = was ? indexOf(old, was) : old[own]?.binding ? -1 : own;
    if (index < 0) return;
    // A control that the partner has of its own is not given twice.
    const isOwn = indexOf(old, binding) >= 0 && indexOf(before, binding) < 0;
    slots[index] = {
      default: old[index]?.default ?? null,
      binding: isOwn ? null : binding,
      shares,
    };
  });
}

/** Tells the entries of an action's partners that a reset of it takes along: those of shared defaults. */
export function resetAlong(
  profile: Profile,
  address: ActionAddress,
): (entry: Partial<SettingKey>) => boolean {
  const partners = partnersOf(profile, address).map((action) => ({ ...address, action }));
  return ({ action, device, name }) =>
    !name &&
    partners.some(
      (partner) =>
        namesOf(partner).includes(action!) &&
        shareControl(
          slotsOf(profile, address, device!),
          slotsOf(profile, partner, device!),
          'default',
        ),
    );
}
