/** Finds what a controls screen's commands name, and throws for what is not there to remap. */
import { bindingError } from '../../support/binding-error.js';
import { PLAYER, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { checkShapes, deviceGroupOf, parseBinding } from '../maps/bindings.js';
import { checkActionName } from '../maps/options.js';
import type { Binding } from '../maps/types.js';
import type { ActionAddress } from '../profile/slots.js';
import type { ActionRef, RemapOptions, SlotRef } from './types.js';

/** What a controls screen edits, and the added devices that are there. */
export type RemapSubject = RemapOptions & Pick<ActionAddress, 'lookup'>;

export function addressOf(
  { maps, player, lookup }: RemapSubject,
  { map: id, action }: ActionRef,
): ActionAddress {
  const map = maps.find((other) => other.id === id);
  if (!map) {
    const problem = DEV ? 'This map is not being remapped. Add it to `maps`.' : '';
    throw bindingError('unknown-map', problem, { map: id });
  }
  checkActionName(map, action);
  return { map, action, player, lookup };
}

export function remappableAt(options: RemapSubject, target: SlotRef): ActionAddress {
  const address = addressOf(options, target);
  if (DEV) checkOptions('a slot', { slot: target.slot ?? null }, { slot: PLAYER }, target);
  if (address.map.actions[address.action]!.options.remappable !== false) return address;
  const problem = DEV
    ? 'This action has `remappable: false`. Leave it out of your controls screen.'
    : '';
  throw bindingError('not-remappable', problem, target);
}

/** A binding in its proper form, if it suits the slot's action and device. */
export function bindingFor(
  { map, action, lookup }: ActionAddress,
  target: SlotRef,
  given: Binding,
): Binding {
  const { kind } = map.actions[action]!;
  const place = { map: map.id, action };
  const binding = parseBinding(kind, given, place);
  checkShapes(kind, binding, place, lookup);
  const device = deviceGroupOf(binding);
  if (device === target.device) return binding;
  const problem = DEV
    ? `That binding belongs in a slot of the device "${device}", not "${target.device}".`
    : '';
  throw bindingError('invalid-binding', problem, target);
}
