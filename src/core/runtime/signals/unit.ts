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
  /** A pad's index in `navigator.getGamepads()`. */
  slot = -1;
  /** A pad's `Gamepad` object from the last poll. */
  native: Gamepad | undefined = undefined;
  /** For the virtual mouse of a pad's cursor, the pad that moves it. */
  owner: Unit | undefined = undefined;
  /** The motors of an added device's unit. */
  declare rumble?: (
    effect: Record<'strong' | 'weak' | 'leftTrigger' | 'rightTrigger' | 'duration', number>,
  ) => unknown;
  isConnected = true;
  /** The unit disconnected because the manager stopped or moved, not because it was unplugged. */
  isParked = false;
  /** The unit's signals, keyed by control name without the device prefix. */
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

  /** A muted unit's controls are tracked, but reach no action. */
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
