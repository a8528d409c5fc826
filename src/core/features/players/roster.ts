import { PLAYER, checkOptions } from '../../support/check-options.js';
import { allOf } from '../../support/cleanups.js';
import { DEV } from '../../support/dev.js';
import type { DeviceUnit } from '../../devices/contract/define-device.js';
import { NO_PLAYER, Unit } from '../../runtime/signals/unit.js';
import type { Engine } from '../../manager/engine.js';
import { invalidOption } from '../../support/binding-error.js';
import type { RawGamepad } from '../../manager/manager-types.js';
import { onePer } from '../../support/one-per.js';
import { toLastDevice } from './last-device.js';
import type { PadFamily } from '../../model/controls/pad-family.js';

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
export function rosterOf(engine: Engine, previous?: Roster): Roster {
  const { seats, keyboard } = engine;
  const units = [...new Set([keyboard, ...engine.devices.connected, ...seats.units])];
  const devices = units.map((unit) =>
    describe(unit, seats.units.includes(unit) ? unit.player : undefined),
  );
  const players = [...new Set([...seats.units.map(({ player }) => player), ...seats.guests])]
    .sort((a, b) => a - b)
    .map((player) => {
      const own = devices.filter((device) => device.player === player);
      if (seats.guests.has(player) && !own.includes(devices[0]!))
        own.push(describe(keyboard, player));
      const connected = own.every((device) => device.connected);
      return Object.freeze({ player, devices: Object.freeze(own), connected });
    });
  const roster = { players: Object.freeze(players), devices: Object.freeze(devices) };
  return JSON.stringify(roster) === JSON.stringify(previous) ? previous! : Object.freeze(roster);
}

/** Calls back, perhaps in the middle of routing, when the roster may have changed. */
export function watchRoster({ seats, devices }: Engine, listener: () => void): () => void {
  return allOf(seats.changes.add(listener), devices.changes.add(listener));
}

/** Seats a unit. The mouse goes where the keyboard goes. */
export function seat(unit: Unit, player: number): void {
  const { seats, keyboard, mouse } = unit.engine;
  const isDesk = unit === keyboard || unit === mouse;
  seats.isArranged = true;
  if (isDesk) mouse.player = Math.max(0, player);
  seats.assign(isDesk ? keyboard : unit, player);
}

export function vacate({ seats }: Engine, player: number): void {
  seats.guests.delete(player);
  for (const unit of seats.units.slice()) if (unit.player === player) seat(unit, NO_PLAYER);
  seats.changes.notify();
}

function checkPlayers(owner: string, ...players: unknown[]): void {
  for (const player of players) checkOptions(owner, { player: player ?? null }, { player: PLAYER });
}

export function rosterControls(engine: Engine): RosterControls {
  const { seats } = engine;
  return {
    assign(device, player) {
      if (DEV) checkPlayers('assign', player ?? 0);
      const unit =
        typeof device === 'string'
          ? engine.devices.unitOf(device)
          : (described.get(device) ?? device);
      if (
        !(unit instanceof Unit) ||
        unit.engine !== engine ||
        unit === engine.devices.unitOf('Pad')
      ) {
        const problem = DEV
          ? `Cannot assign ${typeof device === 'string' ? `"${device}"` : 'that'}. Pass one of the lobby's devices, or the name of a device that was added.`
          : '';
        throw invalidOption(problem);
      }
      // A pad that left with no seat has nothing to come back to.
      if (unit.isConnected || seats.units.includes(unit))
        engine.batch(() => seat(unit, player ?? NO_PLAYER));
    },
    leave(player) {
      if (DEV) checkPlayers('leave', player);
      engine.batch(() => vacate(engine, player));
    },
    swap(a, b) {
      if (DEV) checkPlayers('swap', a, b);
      const other = (player: number) => (player === a ? b : player === b ? a : player);
      engine.batch(() => {
        seats.isArranged = true;
        const guests = [...seats.guests];
        seats.guests.clear();
        for (const guest of guests) seats.guests.add(other(guest));
        // Every unit moves before anyone is told, so that nobody sees one seat with both.
        for (const unit of seats.units) unit.player = other(unit.player);
        engine.mouse.player = engine.keyboard.player;
        engine.router.invalidate();
        seats.changes.notify();
      });
    },
  };
}
