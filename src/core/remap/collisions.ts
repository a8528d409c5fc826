import { chordsOf } from '../actions/bindings.js';
import type { ActionMap, Binding } from '../actions/types.js';
import { usKeyOf } from '../controls/keys.js';
import { resolveControl } from '../controls/resolve.js';
import type { Engine } from '../engine.js';
import { profileOf } from '../profile/settings.js';
import { slotsOf, type ActionAddress, type Slot } from '../profile/slots.js';
import type { PlayerSlotRef, RemapOptions } from './types.js';

/** A slot, with where it is. */
export interface PlacedSlot extends Slot {
  readonly address: ActionAddress;
  readonly ref: PlayerSlotRef;
}

function controlsOverlap(first: string, second: string): boolean {
  const [a, b] = [usKeyOf(first), usKeyOf(second)];
  if ([a, b].includes('Mouse.Wheel')) return [a, b].every((name) => name.startsWith('Mouse.Wheel'));
  const others = resolveControl(b)?.parts ?? [];
  const parts = resolveControl(a)?.parts ?? [];
  return (
    a === b ||
    parts.some((part) =>
      others.some(({ control, sides }) => control === part.control && sides & part.sides),
    )
  );
}

/** Whether one gesture fires both: `Shift` and `ShiftLeft` do, `KeyS` and `Control+KeyS` do not. */
export function chordsCollide(a: string, b: string): boolean {
  const [names, others] = [a.split('+'), b.split('+')];
  return (
    names.length === others.length &&
    names.every((name) => others.some((other) => controlsOverlap(name, other)))
  );
}

export function bindingsCollide(a: Binding | null, b: Binding | null): boolean {
  return (
    !!a &&
    !!b &&
    chordsOf(a).some(([chord]) => chordsOf(b).some(([other]) => chordsCollide(chord, other)))
  );
}

export const shareKey = ({ map, action }: PlayerSlotRef): string => `${map}/${action}`;

/** Finds the slots that can be live together with another. */
export class Neighbours {
  constructor(
    private readonly engine: Engine,
    private readonly options: RemapOptions,
  ) {}

  slotsAt(address: ActionAddress, device: string): PlacedSlot[] {
    const player = address.player ?? 0;
    return slotsOf(profileOf(this.engine, player), address, device).map((slot, index) => ({
      ...slot,
      address,
      ref: { map: address.map.id, action: address.action, device, slot: index, player },
    }));
  }

  /** The slots of other actions, and on a shared keyboard of other players, that collide with a binding. */
  collisions(address: ActionAddress, device: string, binding: Binding | null): PlacedSlot[] {
    const own = address.player ?? 0;
    const count = Math.max(
      this.engine.profiles.players.length,
      address.map.players.length,
      own + 1,
    );
    const players =
      device === 'keyboard' ? Array.from({ length: count }, (_, player) => player) : [own];
    // Where no player is named, another's keys count only while that player is playing.
    const active = [...(this.engine.activations.get(address.map.id) ?? [])];
    const others = players.filter(
      (player) => player && active.some((one) => one.player === player),
    );
    return (address.player === undefined ? [undefined, ...others] : players)
      .flatMap((player) =>
        this.options.maps
          .filter((map) => this.canBeLiveTogether(map, address.map))
          .flatMap((map) => Object.keys(map.actions).map((action) => ({ map, action, player }))),
      )
      .filter(
        (other) =>
          other.map !== address.map ||
          other.action !== address.action ||
          other.player !== address.player,
      )
      .flatMap((other) => this.slotsAt(other, device))
      .filter((slot) => bindingsCollide(slot.binding, binding));
  }

  private canBeLiveTogether(a: ActionMap, b: ActionMap): boolean {
    if (a === b || this.options.together?.some((maps) => maps.includes(a) && maps.includes(b)))
      return true;
    const activeOf = ({ id }: ActionMap) =>
      [...(this.engine.activations.get(id) ?? [])].filter(({ isPassive }) => !isPassive);
    return activeOf(a).some((first) =>
      activeOf(b).some(
        (second) =>
          first.isGlobal ||
          second.isGlobal ||
          (first.layer === second.layer && first.priority === second.priority),
      ),
    );
  }
}
