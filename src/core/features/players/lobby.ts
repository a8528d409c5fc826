import { Activation, type Placement } from '../../runtime/actions/activation.js';
import { createMap } from '../../model/maps/define-action-map.js';
import type { Action } from '../../model/maps/types.js';
import {
  FLAG,
  FUNCTION,
  LIST,
  checkOptions,
  orInfinity,
  type Rule,
} from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import type { Chord } from '../../model/controls/names.js';
import { DEV } from '../../support/dev.js';
import { PREVENT, type Signal } from '../../runtime/signals/signal.js';
import type { Engine } from '../../manager/engine.js';
import { toList } from '../../support/lists.js';
import type { InputManager, LayerHandle } from '../../manager/manager-types.js';
import { LAYER, engineOf, layerOf, until } from '../../manager/manager.js';
import {
  rosterControls,
  rosterOf,
  seat,
  vacate,
  watchRoster,
  type Roster,
  type RosterControls,
} from './roster.js';
import { keepPress } from './seats.js';

export interface LobbyOptions {
  /** The number of seats. Without it there is no lobby, and the players are only watched. */
  readonly max?: number | undefined;
  /** Takes the lowest free seat. Defaults to Enter, Space and a pad's buttons, the d-pad aside. */
  readonly join?: Chord | readonly Chord[] | undefined;
  /** Frees the seat. Defaults to Escape and `Pad.East`. */
  readonly leave?: Chord | readonly Chord[] | undefined;
  /**
   * For several on one keyboard: the key at index n joins, and leaves, seat n. That player then
   * uses the keys that a map's `players` gives them.
   */
  readonly keyboardSeats?: readonly Chord[] | undefined;
  /** Nobody joins or leaves by a press, as in a match. Lost pads still return. Defaults to `false`. */
  readonly locked?: boolean | undefined;
}

/** What `createLobby` returns. `players` and `devices` are always current. */
export interface Lobby extends Roster, RosterControls {
  /** Closes the lobby. The players keep their seats. */
  dispose(this: void): void;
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
    keyboardSeats: LIST,
    locked: FLAG,
    ...more,
  });
}

function lobbyMap({ join, leave = ['Escape', 'Pad.East'], keyboardSeats }: LobbyOptions) {
  // Raw numbers also reach a pad that has no standard layout.
  const anyButton = Array.from({ length: 12 }, (_, index) => `Pad.Button${index}`);
  const button = (chords: unknown) => ({ kind: 'button', bindings: chords, options: {} }) as Action;
  return createMap('', {
    leave: button(leave),
    join: button(join ?? [...anyButton, 'Enter', 'Space']),
    ...Object.fromEntries(keyboardSeats?.map((key, player) => [player, button(key)]) ?? []),
  });
}

/** Lets presses join and leave until the returned function is called. Call both inside a batch. */
export function openLobby(engine: Engine, options: LobbyOptions, placement: Placement): () => void {
  const { max, locked, keyboardSeats } = options;
  if (!max) return () => {};
  const { seats, routes, router, keyboard, mouse } = engine;
  // An action merges the presses of all pads, so the lobby only asks which links a press has.
  const activation = new Activation(engine, lobbyMap(options));
  activation.isPassive = true;
  activation.place(placement);
  activation.start();
  let taken: Signal | undefined;

  const isPressOf = (signal: Signal, name: string) =>
    !locked &&
    !signal.keptBy &&
    routes
      .linksOf(signal)
      .some(
        (link) =>
          link.source.action.activation === activation &&
          link.source.action.name === name &&
          link.source.sides & (signal.pressed | signal.released) &&
          routes.sees(link, signal, link.source.sides) &&
          link.source.others.every((_, part) => routes.findChordPart(link, part)),
      );
  const take = (signal: Signal) => keepPress((taken = signal));

  function admit(signal: Signal): void {
    const { vacancy } = seats;
    if (vacancy >= max! || signal.unit.player !== (signal.unit.kind === 'gamepad' ? -1 : 0)) return;
    if (!isPressOf(signal, 'join') || isPressOf(signal, 'leave')) return;
    take(signal);
    seat(signal.unit, vacancy);
  }

  function shareKeyboard(signal: Signal, keys: readonly Chord[]): void {
    const { guests } = seats;
    const own = keys.findIndex((_, player) => player < max! && isPressOf(signal, `${player}`));
    const player = own < 0 && isPressOf(signal, 'leave') ? ([...guests].pop() ?? -1) : own;
    if (player < 0) return;
    if (guests.has(player)) vacate(engine, player);
    else if (seats.units.some((unit) => unit.player === player)) return;
    else guests.add(player);
    take(signal);
    seats.changes.notify();
  }

  function onSignal(signal: Signal): void {
    if (!signal.pressed || signal.isStale || signal.unit.player < 0) return;
    const unit = signal.unit === mouse ? keyboard : signal.unit;
    if (unit === keyboard && keyboardSeats) shareKeyboard(signal, keyboardSeats);
    else if (!seats.units.includes(unit)) admit(signal);
    else if (isPressOf(signal, 'leave')) {
      take(signal);
      vacate(engine, unit.player);
    }
  }

  for (const { player } of rosterOf(engine).players) if (player >= max) vacate(engine, player);
  return allOf(
    seats.lobbies.add(admit),
    router.filters.add(onSignal),
    router.observers.add((signal) => {
      // Joining with Space must not scroll the page.
      if (signal === taken && signal.down) signal.claim = PREVENT;
      taken = undefined;
    }),
    () => activation.stop(),
  );
}

/** Runs a lobby until it is disposed: `usePlayers` without React. */
export function createLobby(
  manager: InputManager,
  options: LobbyOptions & {
    readonly layer?: LayerHandle | undefined;
    /** Someone joined, left or moved, or a device came or went. */
    readonly onChange?: ((roster: Roster) => void) | undefined;
  } = {},
): Lobby {
  if (DEV) checkLobby(options, { layer: LAYER, onChange: FUNCTION });
  const engine = engineOf(manager);
  const close = until(engine, () => openLobby(engine, options, { layer: layerOf(options.layer) }));
  let roster = rosterOf(engine);
  let reported = roster;
  const refresh = () => (roster = rosterOf(engine, roster));
  const report = () => refresh() !== reported && options.onChange?.((reported = roster));
  const unwatch = watchRoster(engine, () => engine.defer(report, undefined));
  return {
    ...rosterControls(engine),
    get players() {
      return refresh().players;
    },
    get devices() {
      return refresh().devices;
    },
    dispose: allOf(unwatch, close),
  };
}
