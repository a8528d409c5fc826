/** What the two ends of the bridge say to each other. */
import type { ReportedError } from '../core/features/replay/describe-error.js';
import type { MapShape } from '../core/features/replay/shape.js';
import type { RumbleStatus } from '../core/features/rumble/mixer.js';
import type { RumblePattern } from '../core/features/rumble/rumble.js';

/** A `Worker`, a `MessagePort`, or a worker's own `self`. */
export interface Endpoint extends EventTarget {
  postMessage(message: unknown, transfer: Transferable[]): void;
  start?(): void;
}

/**
 * Either end may start first: the page pings, the worker says hello (also to a ping), and the page
 * makes one offer. All else goes through the offer's port, out of the way of the game's messages.
 */
export type Greeting = { readonly key: string } & (
  { readonly reactGameInput: 'ping' | 'hello' } | Offer
);

export interface Offer {
  readonly reactGameInput: 'offer';
  readonly port: MessagePort;
  readonly buffer: SharedArrayBuffer | undefined;
  readonly shape: MapShape;
}

export type ToWorker =
  | { readonly type: 'time'; readonly now: number }
  | { readonly type: 'record'; readonly record: Float64Array; readonly control: string }
  | { readonly type: 'rumbled'; readonly id: number; readonly status: RumbleStatus };

export type ToPage =
  | { readonly type: 'time' }
  | { readonly type: 'received' }
  | { readonly type: 'rumble'; readonly id: number; readonly pattern: RumblePattern | undefined }
  | {
      readonly type: 'error';
      readonly error: ReportedError;
      readonly uncaught?: Whereabouts | undefined;
    };

/** What an `error` event says of an uncaught error. */
export type Whereabouts = Pick<ErrorEventInit, 'message' | 'filename' | 'lineno' | 'colno'>;

export const keyOf = (mapId: string, player = 0): string => `"${mapId}" for player ${player}`;

/** The records that may be on their way. Beyond this, only the latest of each lane is kept. */
export const CAPACITY = 1024;
/** Without shared memory, the worker confirms each batch of this many records. */
export const BATCH = 256;

/**
 * A record is one change, with the running totals of its lane. So any record makes up for all that
 * were dropped before it. Each action has two lanes, for its value and for its motion, and the last
 * lane says whether the map is active.
 */
export const laneCount = (actions: number): number => actions * 2 + 1;

export const LANE = 0;
/** Counts the records of the lane. */
export const SERIAL = 1;
export const FLAGS = 2;
export const TIME = 3;
export const X = 4;
export const Y = 5;
export const START = 6;
export const PROGRESS = 7;
export const FILL_MS = 8;
/** If a key was let go, how many changes ago it went down, plus 1. */
export const TAP_AGE = 9;
/** In shared memory, where the control's name is. */
export const CONTROL = 10;
export const PRESSES = 11;
export const REPEATS = 12;
export const RELEASES = 13;
export const CANCELS = 14;
export const TOTAL_X = 15;
export const TOTAL_Y = 16;
export const POINTER_X = 17;
export const POINTER_Y = 18;
export const RECORD_SIZE = 19;

export const createLanes = (count: number): Float64Array[] =>
  Array.from({ length: count }, () => new Float64Array(RECORD_SIZE));

/** The page's end of a transport. It never blocks. */
export interface Sender {
  send(record: Float64Array, control: string): void;
}
