import { chordShape, chordsOf, isScaled } from '../../model/maps/bindings.js';
import type { Binding } from '../../model/maps/types.js';
import { withSlots } from '../../model/profile/edit.js';
import { EMPTY_PROFILE, type Profiles } from '../../model/profile/format.js';
import {
  isSameBinding,
  isUsable,
  readBinding,
  slotsOf,
  type ActionAddress,
  type Slot,
} from '../../model/profile/slots.js';
import type { ConflictChoice } from '../../model/remap/types.js';
import { bindingsCollide, chordsCollide, shareKey, type PlacedSlot } from './collisions.js';
import { follow, partnersOf } from './partners.js';
import { inSides } from './sides.js';

const isComposite = (
  binding: Binding,
): binding is Exclude<Binding, string | { control: unknown }> =>
  typeof binding === 'object' && !isScaled(binding);

/** Changes an action's slots. The result is `undefined` if a required action would be left unbound. */
export function changeSlots(
  players: Profiles,
  address: ActionAddress,
  device: string,
  change: (slots: Slot[]) => void,
): Profiles | undefined {
  const slots = slotsOf(players[address.player ?? 0] ?? EMPTY_PROFILE, address, device);
  const wasUsable = isUsable(slots);
  change(slots);
  if (address.map.actions[address.action]!.options.required && wasUsable && !isUsable(slots))
    return undefined;
  return withSlots(
    players,
    address,
    device,
    Array.from(slots, (slot) => slot ?? { default: null, binding: null }),
  );
}

/** As `changeSlots`, and the buttons that `unless` joins to the action follow. */
export function changeSlotsTogether(
  players: Profiles,
  address: ActionAddress,
  device: string,
  change: (slots: Slot[]) => void,
): Profiles | undefined {
  const profile = players[address.player ?? 0] ?? EMPTY_PROFILE;
  const before = slotsOf(profile, address, device);
  let after: Slot[] = [];
  let next = changeSlots(players, address, device, (slots) => change((after = slots)));
  for (const action of partnersOf(profile, address))
    if (next && address.map.actions[action]!.options.remappable !== false)
      next = changeSlots(next, { ...address, action }, device, (slots) =>
        follow(slots, before, after),
      );
  return next;
}

export function setSlot(
  slots: Slot[],
  index: number,
  binding: Binding | null,
  shares?: readonly string[],
): void {
  slots[index] = { default: slots[index]?.default ?? null, binding, shares };
}

/** A slot's scale and inversion suit its action, so they stay when a like control comes in. */
function keepScale(own: Binding | null, next: Binding | null): Binding | null {
  const isLike =
    own &&
    isScaled(own) &&
    typeof next === 'string' &&
    chordShape(own.control) === chordShape(next);
  return isLike ? { ...own, control: next } : next;
}

/** What another slot is left with when `taken` goes from it, and `given` (if any) comes in exchange. */
function exchange(other: Binding, taken: Binding, given: Binding | null): unknown {
  const isAllTaken = chordsOf(inSides(other)).every(([side]) =>
    bindingsCollide(side as Binding, taken),
  );
  // A whole control, such as a stick, goes as one if none of it would be left.
  if (isAllTaken && !isComposite(other) && !isComposite(taken))
    return keepScale(other, given && isScaled(given) ? given.control : given);
  return exchangeSides(inSides(other), inSides(taken), given && inSides(given));
}

function exchangeSides(other: Binding, taken: Binding, given: Binding | null): unknown {
  const inReturnFor = (chord: string) => {
    const match = chordsOf(taken).find(([own]) => chordsCollide(own, chord));
    if (!match) return chord;
    const back = given && chordsOf(given).find(([, direction]) => direction === match[1])?.[0];
    // What the new binding still uses cannot be given away.
    return back && !chordsOf(taken).some(([own]) => chordsCollide(own, back)) ? back : null;
  };
  if (!isComposite(other)) return inReturnFor(chordsOf(other)[0]![0]);
  const entries = Object.entries(other).map(([key, chord]) => [
    key,
    chord && inReturnFor(chord as string),
  ]);
  return entries.some(([, chord]) => chord) ? Object.fromEntries(entries) : null;
}

export interface Rebind {
  readonly address: ActionAddress;
  readonly device: string;
  readonly slot: number;
  readonly binding: Binding;
  readonly others: readonly PlacedSlot[];
}

/** The profiles after a rebind, or `undefined` if that way of settling its conflicts is not open. */
export function planRebind(
  players: Profiles,
  { address, device, slot, binding, others }: Rebind,
  choice: ConflictChoice,
): Profiles | undefined {
  let old: Binding | null = null;
  let next = changeSlotsTogether(players, address, device, (slots) => {
    old = slots[slot]?.binding ?? null;
    // Taking the action's own other binding swaps the two.
    slots.forEach((own, index) => {
      if (index === slot || !bindingsCollide(own.binding, binding)) return;
      setSlot(
        slots,
        index,
        readBinding(address, device, exchange(own.binding!, binding, old)) ?? null,
      );
    });
    setSlot(
      slots,
      slot,
      keepScale(old, binding),
      choice === 'keep-both' ? others.map(({ ref }) => shareKey(ref)) : undefined,
    );
  });
  if (choice === 'keep-both') return next;
  if (choice === 'swap' && (!old || (bindingsCollide(old, binding) && !isComposite(binding))))
    return undefined;

  for (const other of others) {
    const left = readBinding(
      other.address,
      device,
      exchange(other.binding!, binding, choice === 'swap' ? old : null),
    );
    const isFixed = other.address.map.actions[other.address.action]!.options.remappable === false;
    if (!next || isFixed || left === undefined || (choice === 'swap' && !left)) return undefined;
    next = changeSlots(next, other.address, device, (slots) => {
      // Another tab may have given that slot something else since the conflict was found.
      if (isSameBinding(slots[other.ref.slot]?.binding, other.binding))
        setSlot(slots, other.ref.slot, left);
    });
  }
  return next;
}
