import type { ControlShapes } from '../../model/controls/names.js';
import { deviceKind } from '../../model/controls/resolve.js';
import { Fact } from '../time/facts.js';
import type { Transaction } from '../time/transaction.js';
import type { Signal } from './signal.js';

/** A kind of thing that emits controls. */
export interface Device {
  readonly name: string;
  readonly controls: ControlShapes;
}

/** The player of a unit that has taken no seat. */
export const NO_PLAYER = -1;

/** One physical thing that emits controls: the keyboard, one of several pads, a webcam. */
export class Unit {
  /** Its place in the browser's list, for a pad. */
  slot = -1;
  /** The browser's object from the last poll, for a pad. */
  native: Gamepad | undefined = undefined;
  /** The pad that works it, for a cursor's mouse. */
  owner: Unit | undefined = undefined;
  isConnected = true;
  /** It went because the manager stopped or moved. Nobody unplugged it. */
  isParked = false;
  /** By the control's name without the device's. */
  readonly signals = new Map<string, Signal>();
  private readonly seat: Fact<number>;
  private readonly muted: Fact<boolean>;

  constructor(
    transaction: Transaction,
    readonly device: Device,
    readonly id = device.name,
    /** `'keyboard'`, `'mouse'`, `'gamepad'`, or an added device's name in lower case. */
    readonly kind = deviceKind(device.name),
  ) {
    this.seat = new Fact(transaction, kind === 'gamepad' ? NO_PLAYER : 0);
    this.muted = new Fact(transaction, false);
  }

  get player(): number {
    return this.seat.value;
  }

  set player(player: number) {
    this.seat.value = player;
  }

  /** Its controls are tracked, but reach no action. */
  get isMuted(): boolean {
    return this.muted.value;
  }

  set isMuted(isMuted: boolean) {
    this.muted.value = isMuted;
  }
}

/** A unit's player as events and results give it: `undefined` for a pad that has no seat. */
export const playerOf = ({ player }: Unit): number | undefined => (player < 0 ? undefined : player);

export type PadUnit = Unit & { readonly native: Gamepad };

export const isPad = (unit: Unit | undefined): unit is PadUnit => !!unit?.native;
