import type { Chord } from '../../model/controls/names.js';
import { createMap } from '../../model/maps/define-action-map.js';
import type { Action } from '../../model/maps/types.js';
import { Activation } from '../../runtime/actions/activation.js';
import type { Placement } from '../../runtime/routing/recipient.js';
import type { FilterVerdict, Routed } from '../../runtime/routing/route.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import { FLAG, LIST, checkOptions, orInfinity, type Rule } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { toList } from '../../support/lists.js';
import type { Needs } from '../parts.js';
import { rosterOf, seat, vacate } from './roster.js';
import { seatingVerdict, seatsOf, type SeatsHost } from './seats.js';

/** The options of `usePlayers` and `createLobby`. */
export interface LobbyOptions {
  /** The number of seats. Without it there is no lobby, and the players are only watched. */
  readonly max?: number | undefined;
  /** Takes the lowest free seat. Defaults to Enter, Space and a pad's buttons, the d-pad aside. */
  readonly join?: Chord | readonly Chord[] | undefined;
  /** Frees the seat. Defaults to Escape and `Pad.East`. */
  readonly leave?: Chord | readonly Chord[] | undefined;
  /**
   * While a seated player holds it, a device that joins shares their seat, even in a full lobby.
   * Defaults to the C key and `Pad.Select`.
   */
  readonly coPilot?: Chord | readonly Chord[] | undefined;
  /**
   * For several on one keyboard: the key at index n joins, and leaves, seat n. That player then
   * uses the keys that a map's `players` gives them.
   */
  readonly keyboardSeats?: readonly Chord[] | undefined;
  /** Nobody joins or leaves by a press, as in a match. Lost pads still return. Defaults to `false`. */
  readonly locked?: boolean | undefined;
}

export function checkLobby(options: LobbyOptions, more: Record<string, Rule> = {}): void {
  const chords: Rule = [
    (value) => toList(value).every((chord) => typeof chord === 'string'),
    'a control or a list of controls',
  ];
  checkOptions('a lobby', options, {
    max: orInfinity([
      (value) => Number.isInteger(value) && (value as number) > 0,
      'a whole number from 1',
    ]),
    join: chords,
    leave: chords,
    coPilot: chords,
    keyboardSeats: LIST,
    locked: FLAG,
    ...more,
  });
}

/** The devices that joined another's seat. They leave alone, and the seat stays. */
const coPilots = /* @__PURE__ */ new WeakSet<Unit>();

function lobbyMap({
  join,
  leave = ['Escape', 'Pad.East'],
  coPilot = ['KeyC', 'Pad.Select'],
  keyboardSeats,
}: LobbyOptions) {
  // Raw numbers also reach a pad that has no standard layout.
  const anyButton = Array.from({ length: 12 }, (_, index) => `Pad.Button${index}`);
  const button = (chords: unknown) => ({ kind: 'button', bindings: chords, options: {} }) as Action;
  return createMap('', {
    leave: button(leave),
    coPilot: button(coPilot),
    join: button(join ?? [...anyButton, 'Enter', 'Space']),
    ...Object.fromEntries(keyboardSeats?.map((key, player) => [player, button(key)]) ?? []),
  });
}

/** Lets presses join and leave until the returned function is called. Call both inside a transaction. */
export function openLobby(
  host: SeatsHost & Needs<'routes' | 'activations'>,
  options: LobbyOptions,
  placement: Placement,
): () => void {
  const { max, locked, keyboardSeats } = options;
  if (!max) return () => {};
  const { routes, router } = host;
  const { keyboard, mouse } = host.units;
  const seats = seatsOf(host);
  // An action merges the presses of all pads, so the lobby only asks which links a press has.
  const activation = new Activation(host.activations, lobbyMap(options), placement);
  activation.isPassive = true;
  activation.start();

  const isPressOf = ({ signal, reservedFor }: Routed, name: string, held = 0) =>
    !locked &&
    !reservedFor &&
    routes
      .linksOf(routes.routeOf(signal))
      .some(
        (link) =>
          link.source.action.activation === activation &&
          link.source.action.name === name &&
          link.source.sides & (signal.pressed | signal.released | held) &&
          routes.sees(link) &&
          link.source.others.every((_, part) => routes.findChordPart(link, part)),
      );

  function admit(press: Routed): FilterVerdict | undefined {
    const { vacancy } = seats;
    const { unit } = press.signal;
    const pilot = routes.live.find(
      (route) =>
        route.signal.down &&
        seats.units.includes(route.signal.unit) &&
        isPressOf(route, 'coPilot', route.signal.down),
    )?.signal.unit;
    const player = pilot?.player ?? vacancy;
    if (player >= max! || unit.player !== (unit.kind === 'gamepad' ? -1 : 0)) return undefined;
    if (!isPressOf(press, 'join') || isPressOf(press, 'leave')) return undefined;
    coPilots[pilot ? 'add' : 'delete'](unit);
    seat(host, unit, player);
    return seatingVerdict(press.signal);
  }

  function shareKeyboard(press: Routed, keys: readonly Chord[]): FilterVerdict | undefined {
    const { guests } = seats;
    const own = keys.findIndex((_, player) => player < max! && isPressOf(press, `${player}`));
    const player = own < 0 && isPressOf(press, 'leave') ? ([...guests].pop() ?? -1) : own;
    if (player < 0) return undefined;
    if (guests.has(player)) vacate(host, player);
    else if (seats.units.some((unit) => unit.player === player)) return undefined;
    else guests.add(player);
    seats.changes.notify();
    return seatingVerdict(press.signal);
  }

  function filter(press: Routed): FilterVerdict | undefined {
    const { signal } = press;
    if (!signal.pressed || signal.isStale || signal.unit.player < 0) return undefined;
    const unit = signal.unit === mouse ? keyboard : signal.unit;
    if (unit === keyboard && keyboardSeats) return shareKeyboard(press, keyboardSeats);
    if (!seats.units.includes(unit)) return admit(press);
    if (!isPressOf(press, 'leave')) return undefined;
    if (coPilots.delete(unit)) seat(host, unit, NO_PLAYER);
    else vacate(host, unit.player);
    return seatingVerdict(signal);
  }

  for (const { player } of rosterOf(host).players) if (player >= max) vacate(host, player);
  seats.lobbies.add(admit);
  return allOf(
    () => seats.lobbies.delete(admit),
    router.addFilter(filter),
    () => activation.stop(),
  );
}
