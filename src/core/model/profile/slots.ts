import type { Place } from '../../support/binding-error.js';
import { toList } from '../../support/lists.js';
import { UNREPORTED } from '../../support/nearest.js';
import { hasOwn } from '../../support/predicates.js';
import type { DeviceLookup } from '../controls/resolve.js';
import {
  checkShapes,
  chordsOf,
  deviceGroupOf,
  hasGap,
  isScaled,
  parseBinding,
} from '../maps/bindings.js';
import { defaultBindings } from '../maps/define-action-map.js';
import type { ActionMap, Binding } from '../maps/types.js';
import { entriesAt, type BindingEntry, type Profile } from './format.js';
import { swapConfirm } from './swap-confirm.js';

/** One action of one player. */
export interface ActionAddress {
  readonly map: ActionMap;
  readonly action: string;
  readonly player: number | undefined;
  /** The added devices that are there. A saved binding must suit their controls too. */
  readonly lookup: DeviceLookup | undefined;
}

export interface Slot {
  readonly default: Binding | null;
  readonly binding: Binding | null;
  readonly shares?: readonly string[] | undefined;
}

export const isSameBinding = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a) === JSON.stringify(b);

/** The names that an action's entries may be saved under, its own first. */
export function namesOf({ map, action }: Pick<ActionAddress, 'map' | 'action'>): string[] {
  const former = toList(map.actions[action]!.options.renamedFrom ?? []);
  return [action, ...former.filter((name) => !hasOwn(map.actions, name))];
}

/** Far beyond any real binding, and small enough to be quick to compile and to keep values finite. */
const MAX_BINDING_LENGTH = 1000;
const MAX_SCALE = 1e9;

/** Throws for a binding that the action cannot use, and gives `undefined` for one past a limit. */
export function parseSavedBinding(
  { map, action, lookup }: ActionAddress,
  saved: unknown,
  place: Place,
): Binding | undefined {
  if (JSON.stringify(saved ?? null).length > MAX_BINDING_LENGTH) return undefined;
  const { kind } = map.actions[action]!;
  const binding = parseBinding(kind, saved, place, true);
  checkShapes(kind, binding, place, lookup);
  return isScaled(binding) && Math.abs(binding.scale ?? 1) > MAX_SCALE ? undefined : binding;
}

/** A binding from an entry: `null` for unbound, `undefined` for one that is bad. */
export function readBinding(
  address: ActionAddress,
  device: string,
  saved: unknown,
): Binding | null | undefined {
  try {
    if (saved === null) return null;
    const binding = parseSavedBinding(address, saved, UNREPORTED);
    return binding && chordsOf(binding).length && deviceGroupOf(binding) === device
      ? binding
      : undefined;
  } catch {
    return undefined;
  }
}

function defaultsOf({ map, action, player }: ActionAddress, device: string): Binding[] {
  // The keyboard is player 0's, so the others start with only the keys that the map gives them.
  const given =
    player && device === 'keyboard'
      ? (map.players[player]?.[action] ?? [])
      : defaultBindings(map, action, player);
  return given.filter((binding) => deviceGroupOf(binding) === device);
}

export function entriesOf(
  profile: Profile,
  address: ActionAddress,
  device: string,
): BindingEntry[] {
  for (const name of address.map.actions[address.action]!.options.remappable === false
    ? []
    : namesOf(address)) {
    const entries = entriesAt(profile.bindings, address.map.id, name).filter(
      (entry) => entry.device === device,
    );
    if (entries.length) return entries;
  }
  return [];
}

export const isUsable = (slots: readonly Slot[]): boolean =>
  slots.some(({ binding }) => binding && !hasGap(binding));

const MAX_SLOTS = 16;

/** An action's slots for one kind of device: the defaults, with the player's choices in place. */
export function slotsOf(profile: Profile, address: ActionAddress, device: string): Slot[] {
  const defaults = defaultsOf(address, device).map((binding): Slot => ({
    default: binding,
    binding,
  }));
  const slots = [...defaults];
  const added: [number, Slot][] = [];
  for (const entry of entriesOf(profile, address, device).slice(0, MAX_SLOTS)) {
    const binding = readBinding(address, device, entry.binding);
    if (binding === undefined) continue;
    const replaces = readBinding(address, device, entry.replaces);
    const index = slots.findIndex(
      (slot, i) => slot === defaults[i] && isSameBinding(slot.default, replaces),
    );
    const shares = Array.isArray(entry.shares) ? (entry.shares as string[]) : undefined;
    if (index >= 0) slots[index] = { default: replaces!, binding, shares };
    else if (binding)
      added.push([
        Math.min(MAX_SLOTS, Math.max(0, Number.isInteger(entry.slot) ? entry.slot : 0)),
        { default: null, binding, shares },
      ]);
  }
  // A choice whose default has gone keeps its place, and pushes no other default out.
  for (const [index, slot] of added.sort((a, b) => a[0] - b[0])) {
    while (slots.length < index) slots.push({ default: null, binding: null });
    slots.splice(index, 0, slot);
  }
  const isRequired = address.map.actions[address.action]!.options.required && defaults.length;
  return swapConfirm(profile, address.map, isRequired && !isUsable(slots) ? defaults : slots);
}
