import { MENU_MAP_ID } from '../../model/maps/menu-actions.js';
import type { ActionMap, Binding } from '../../model/maps/types.js';
import { slotsOf, type ActionAddress } from '../../model/profile/slots.js';
import type { RemapSubject } from '../../model/remap/targets.js';
import type { Activation } from '../../runtime/actions/activation.js';
import { profilesOf, settingsOf, type ProfilesHost } from '../profiles/store.js';
import { CollisionIndex, bindingsCollide, type PlacedSlot } from './collisions.js';
import { leaderOf } from './partners.js';

/** A menu shares the game's controls by design, as the controls screen's own does. */
const isMenu = ({ map }: Activation) => map.id.startsWith(MENU_MAP_ID);

/** Finds the slots that can be live together with another, as the profiles are when it is made. */
export class Neighbours {
  private readonly indexes = new Map<string, CollisionIndex>();
  private unlisted: readonly Activation[] | undefined;

  constructor(
    private readonly host: ProfilesHost,
    private readonly subject: RemapSubject,
  ) {}

  slotsAt(address: ActionAddress, device: string): PlacedSlot[] {
    const player = address.player ?? 0;
    return slotsOf(profilesOf(this.host).of(player), address, device).map((slot, index) => ({
      ...slot,
      address,
      ref: { map: address.map.id, action: address.action, device, slot: index, player },
    }));
  }

  /** The slots of other actions, and on a shared keyboard of other players, that collide with a binding. */
  collisions(address: ActionAddress, device: string, binding: Binding | null): PlacedSlot[] {
    if (!binding || this.isIdle(address)) return [];
    const profile = profilesOf(this.host).of(address.player);
    return (device === 'keyboard' ? this.playersAtKeyboard(address) : [address.player])
      .flatMap((player) => this.indexOf(player, device).find(binding))
      .filter(
        ({ address: other }) =>
          (other.map !== address.map ||
            leaderOf(profile, other) !== leaderOf(profile, address) ||
            other.player !== address.player) &&
          !this.isIdle(other) &&
          this.canBeLiveTogether(other.map, address.map),
      );
  }

  /** Whether a chord or map that is not being remapped hears a binding while the action does. */
  isUsedElsewhere(
    { map, player }: ActionAddress,
    device: string,
    binding: Binding | null,
  ): boolean {
    const { activations } = this.host;
    const { maps, lookup } = this.subject;
    const own = activations.usesOf(map.id);
    const isBeside = (use: Activation) =>
      use.isGlobal ||
      own.some(({ layer, priority }) => layer === use.layer && priority === use.priority);
    const isOthersPad = (use: Activation) =>
      device !== 'keyboard' && (use.player ?? player ?? 0) !== (player ?? 0);
    this.unlisted ??= activations.playing.filter(
      (use) => !isMenu(use) && !maps.some(({ id }) => id === use.map.id),
    );
    return this.unlisted.some(
      (use) =>
        isBeside(use) &&
        !isOthersPad(use) &&
        Object.keys(use.map.actions).some((action) =>
          this.slotsAt({ map: use.map, action, player: use.player, lookup }, device).some((slot) =>
            bindingsCollide(slot.binding, binding),
          ),
        ),
    );
  }

  /** Menus hear `nextControl` only while the player scans. */
  private isIdle({ map, action, player }: ActionAddress): boolean {
    const isSwitch = map.id === MENU_MAP_ID && action === 'nextControl';
    return isSwitch && settingsOf(this.host, player).scanning === 'off';
  }

  private playersAtKeyboard({ map, player: own }: ActionAddress): (number | undefined)[] {
    const { players: profiles } = profilesOf(this.host);
    const count = Math.max(profiles.length, map.players.length, (own ?? 0) + 1);
    if (own !== undefined) return Array.from({ length: count }, (_, player) => player);
    // Where no player is named, another's keys count only while that player is playing.
    const active = this.host.activations
      .usesOf(map.id)
      .flatMap(({ player }) => (player && player < count ? player : []));
    return [undefined, ...new Set(active.sort((a, b) => a - b))];
  }

  private indexOf(player: number | undefined, device: string): CollisionIndex {
    const { maps, lookup } = this.subject;
    const key = `${player} ${device}`;
    const index =
      this.indexes.get(key) ??
      new CollisionIndex(
        maps.flatMap((map) =>
          Object.keys(map.actions).flatMap((action) =>
            this.slotsAt({ map, action, player, lookup }, device),
          ),
        ),
      );
    this.indexes.set(key, index);
    return index;
  }

  private canBeLiveTogether(a: ActionMap, b: ActionMap): boolean {
    if (a === b || this.subject.together?.some((maps) => maps.includes(a) && maps.includes(b)))
      return true;
    const activeOf = ({ id }: ActionMap) => this.host.activations.usesOf(id);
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
