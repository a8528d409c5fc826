import type { DeviceUnit } from '../../devices/contract/define-device.js';
import type { PadFamily } from '../../model/controls/pad-family.js';
import { NO_PLAYER, type Unit } from '../../runtime/signals/unit.js';
import { invalidOption } from '../../support/binding-error.js';
import { PLAYER, checkOptions } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import { onePer } from '../../support/one-per.js';
import { toLastDevice } from './last-device.js';
import { padBehind, type RawGamepad } from './raw-gamepad.js';
import { seatsOf, type SeatsHost } from './seats.js';

/** One pad, the keyboard with the mouse, or one unit of an added device. */
export interface PlayerDevice {
  /** Tells identical devices apart, for a React key. A pad has a new one each time it connects. */
  readonly key: number;
  /** `'keyboard'`, `'gamepad'`, or an added device's name in lower case. */
  readonly device: string;
  readonly id: string;
  /** Whose button symbols it has, if it is a pad. */
  readonly family: PadFamily | undefined;
  /** `false` while it is lost and its seat waits for it. */
  readonly connected: boolean;
  /** `undefined` if it has taken no seat. */
  readonly player: number | undefined;
}

/** A seat that is taken. */
export interface Player {
  /** Counts from 0. */
  readonly player: number;
  readonly devices: readonly PlayerDevice[];
  /** `false` while one of the devices is lost. */
  readonly connected: boolean;
}

/** Who plays, and with what. It is immutable. */
export interface Roster {
  /** Those who have joined, in the order of their seats. */
  readonly players: readonly Player[];
  /** The keyboard, and every unit that is connected or has a seat. */
  readonly devices: readonly PlayerDevice[];
}

/** Changes who sits where. What a moved device holds is canceled. */
export interface RosterControls {
  /**
   * Gives a device to a player, beside those that they have. `undefined` takes it out of its seat.
   * It is one of `devices` or `manager.gamepads`, an added device's unit, or a name (`'touch'`).
   */
  assign(
    this: void,
    device: PlayerDevice | RawGamepad | DeviceUnit<never> | string,
    player: number | undefined,
  ): void;
  /** Frees a seat, also one that waits for a lost pad. */
  leave(this: void, player: number): void;
  /** Exchanges the devices of two seats, either of which may be empty. */
  swap(this: void, a: number, b: number): void;
}

let lastKey = 0;
const keyOf = /* @__PURE__ */ onePer<Unit, number>(() => ++lastKey);
const described = /* @__PURE__ */ new WeakMap<object, Unit>();

function describe(unit: Unit, player: number | undefined): PlayerDevice {
  const key = keyOf(unit);
  const { kind: device, id, isConnected: connected } = unit;
  const result = { key, device, id, family: toLastDevice(unit).family, connected, player };
  described.set(result, unit);
  return Object.freeze(result);
}

/** The roster as it is now, or `previous` if that is the same. */
export function rosterOf(host: SeatsHost, previous?: Roster): Roster {
  const seats = seatsOf(host);
  const { keyboard, connected } = host.units;
  const units = [...new Set([keyboard, ...connected, ...seats.units])];
  const devices = units.map((unit) =>
    describe(unit, seats.units.includes(unit) ? unit.player : undefined),
  );
  const players = [...new Set([...seats.units.map(({ player }) => player), ...seats.guests])]
    .sort((a, b) => a - b)
    .map((player) => {
      const own = devices.filter((device) => device.player === player);
      if (seats.guests.has(player) && !own.includes(devices[0]!))
        own.push(describe(keyboard, player));
      const isConnected = own.every((device) => device.connected);
      return Object.freeze({ player, devices: Object.freeze(own), connected: isConnected });
    });
  const roster = { players: Object.freeze(players), devices: Object.freeze(devices) };
  return JSON.stringify(roster) === JSON.stringify(previous) ? previous! : Object.freeze(roster);
}

/** Calls back, perhaps in the middle of routing, when the roster may have changed. */
export function watchRoster(host: SeatsHost, listener: () => void): () => void {
  return allOf(seatsOf(host).changes.add(listener), host.units.changes.add(listener));
}

/** Seats a unit. The mouse goes where the keyboard goes. */
export function seat(host: SeatsHost, unit: Unit, player: number): void {
  const seats = seatsOf(host);
  const { keyboard, mouse } = host.units;
  const isDesk = unit === keyboard || unit === mouse;
  seats.isArranged = true;
  if (isDesk) mouse.player = Math.max(0, player);
  seats.assign(isDesk ? keyboard : unit, player);
}

export function vacate(host: SeatsHost, player: number): void {
  const seats = seatsOf(host);
  seats.guests.delete(player);
  for (const unit of seats.units.slice()) if (unit.player === player) seat(host, unit, NO_PLAYER);
  seats.changes.notify();
}

function checkPlayers(owner: string, ...players: unknown[]): void {
  for (const player of players) checkOptions(owner, { player: player ?? null }, { player: PLAYER });
}

export function rosterControls(host: SeatsHost): RosterControls {
  const seats = seatsOf(host);
  const { transaction, units } = host;
  return {
    assign(device, player) {
      if (DEV) checkPlayers('assign', player ?? 0);
      const unit =
        typeof device === 'string'
          ? units.named(device)
          : (described.get(device) ??
            padBehind(device) ??
            (device as Partial<DeviceUnit>)?.sender?.unit);
      const own = unit && units.named(unit.device.name);
      if (!unit || own?.device !== unit.device || unit === units.named('Pad')) {
        const problem = DEV
          ? `Cannot assign ${typeof device === 'string' ? `"${device}"` : 'that'}. Pass one of the lobby's devices, or the name of a device that was added.`
          : '';
        throw invalidOption(problem);
      }
      // A pad that left with no seat has nothing to come back to.
      if (unit.isConnected || seats.units.includes(unit))
        transaction.run(() => seat(host, unit, player ?? NO_PLAYER));
    },
    leave(player) {
      if (DEV) checkPlayers('leave', player);
      transaction.run(() => vacate(host, player));
    },
    swap(a, b) {
      if (DEV) checkPlayers('swap', a, b);
      const other = (player: number) => (player === a ? b : player === b ? a : player);
      transaction.run(() => {
        seats.isArranged = true;
        const guests = [...seats.guests];
        seats.guests.clear();
        for (const guest of guests) seats.guests.add(other(guest));
        // Every unit moves before anyone is told, so that nobody sees one seat with both.
        for (const unit of seats.units) unit.player = other(unit.player);
        units.mouse.player = units.keyboard.player;
        seats.changes.notify();
      });
    },
  };
}
