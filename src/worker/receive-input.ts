import { describeError } from '../core/features/replay/describe-error.js';
import { findMismatch, shapeOf, type MapShape } from '../core/features/replay/shape.js';
import type { RumbleStatus } from '../core/features/rumble/mixer.js';
import type { RumblePattern } from '../core/features/rumble/rumble.js';
import type {
  ActionMap,
  ActionReader,
  Actions,
  Origin,
  ToWorld,
} from '../core/model/maps/types.js';
import { invalidOption } from '../core/support/binding-error.js';
import { FUNCTION, PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV, warnOnce } from '../core/support/dev.js';
import { WorkerError } from '../core/support/engine-error.js';
import { onePer } from '../core/support/one-per.js';
import { Decoder } from './decoder.js';
import { measureOffset } from './measure-offset.js';
import {
  BATCH,
  keyOf,
  type Endpoint,
  type Greeting,
  type Offer,
  type ToPage,
  type ToWorker,
  type Whereabouts,
} from './protocol.js';

/** A reader in a worker. Its times are on the worker's own `performance.now()` clock. */
export interface WorkerInput<
  MapActions extends Actions = Actions,
> extends ActionReader<MapActions> {
  /** With `'message'`, input arrives only when the worker returns to its event loop. */
  readonly transport: 'shared-memory' | 'message';
  /** Rumbles the map's player, or else the pad used last. It never rejects. */
  rumble(this: void, pattern?: RumblePattern): Promise<RumbleStatus>;
  /** Sends an error that the game caught to the page's boundary. Uncaught ones go by themselves. */
  reportError(this: void, error: unknown): void;
}

export interface ReceiveInputOptions {
  /** The player that the page connected the map for. Defaults to 0, which also stands for none. */
  readonly player?: number | undefined;
  /** Turns a `point` from the target's pixels into the game's own. */
  readonly toWorld?: ToWorld | undefined;
  /** Where a pointer gives a vector its direction from. Defaults to the page's `origin`, or the target's centre. */
  readonly origin?: Origin | undefined;
  /** The other end of the `MessagePort` that the page connected. Defaults to the worker itself. */
  readonly port?: Endpoint | undefined;
}

const PATIENCE_MS = 5000;
const receivedKeysOf = /* @__PURE__ */ onePer<Endpoint, Set<string>>(() => new Set());
let forwardsErrors = false;

function awaitOffer(endpoint: Endpoint, key: string): Promise<Offer> {
  const greet = () => endpoint.postMessage({ reactGameInput: 'hello', key }, []);
  const warn = () => DEV && warnOnce(endpoint, `The page has not connected the map ${key} yet.`);
  const timer = DEV ? setTimeout(warn, PATIENCE_MS) : undefined;
  return new Promise((resolve) => {
    const listen = (event: Event) => {
      const { data } = event as MessageEvent<Greeting | undefined>;
      if (data?.key !== key) return;
      if (data.reactGameInput === 'ping') greet();
      if (data.reactGameInput !== 'offer') return;
      clearTimeout(timer);
      endpoint.removeEventListener('message', listen);
      resolve(data);
    };
    endpoint.addEventListener('message', listen);
    endpoint.start?.();
    greet();
  });
}

function checkShape(ours: MapShape, theirs: MapShape): void {
  if (JSON.stringify(ours) === JSON.stringify(theirs)) return;
  const reason = findMismatch(ours, theirs) ?? 'it has fewer actions, or has them in another order';
  const problem = `The page's map "${ours.id}" is not the worker's: ${reason}. Import one definition on both sides.`;
  throw new WorkerError(problem, { code: 'other-map' });
}

/** The page's own `error` event has no stack, and a rejection would never reach it. */
function forwardErrors(report: (error: unknown, uncaught?: Whereabouts) => void): void {
  if (forwardsErrors) return;
  forwardsErrors = true;
  addEventListener('error', (event) => {
    const { message, filename, lineno, colno } = event;
    // The page fires the `error` event itself, so that it can tell that both are one error.
    event.preventDefault();
    report(event.error ?? message, { message, filename, lineno, colno });
  });
  addEventListener('unhandledrejection', (event) => report(event.reason));
}

/**
 * In a worker: waits until the page has connected the map, and gives its reader. It rejects if the
 * page's map has other actions.
 */
export async function receiveInput<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  options: ReceiveInputOptions = {},
): Promise<WorkerInput<MapActions>> {
  const fail = (problem: string) => invalidOption(problem, { map: map.id });
  if (DEV) {
    checkOptions(
      'receiveInput',
      options,
      {
        player: PLAYER,
        toWorld: FUNCTION,
        origin: FUNCTION,
        port: [(value) => 'postMessage' in Object(value), 'a MessagePort'],
      },
      { map: map.id },
    );
  }
  if (!options.port && !('DedicatedWorkerGlobalScope' in globalThis))
    throw fail('Call receiveInput in a Web Worker, or give it a `port`.');
  const endpoint = options.port ?? (globalThis as unknown as Endpoint);
  const key = keyOf(map.id, options.player);
  const keys = receivedKeysOf(endpoint);
  if (keys.has(key)) throw fail('It was already received for this player. Keep the first reader.');
  keys.add(key);

  const offer = await awaitOffer(endpoint, key);
  const post = (message: ToPage) => offer.port.postMessage(message);
  const report = (error: unknown, uncaught?: Whereabouts) =>
    post({ type: 'error', error: describeError(error), uncaught });
  if (!options.port) forwardErrors(report);
  checkShape(shapeOf(map), offer.shape);

  const early: ToWorker[] = [];
  const decoder = new Decoder(map, offer, await measureOffset(offer.port, early), options);
  const rumbles = new Map<number, (status: RumbleStatus) => void>();
  let lastRumble = 0;
  let received = 0;
  const receive = (data: ToWorker) => {
    if (data.type === 'record') {
      decoder.syncForRead();
      decoder.receive(data.record, data.control);
      if (++received % BATCH === 0) post({ type: 'received' });
    } else if (data.type === 'rumbled') {
      rumbles.get(data.id)?.(data.status);
      rumbles.delete(data.id);
    }
  };
  early.forEach(receive);
  offer.port.onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
  return Object.assign(decoder.reader as unknown as ActionReader<MapActions>, {
    transport: offer.buffer ? ('shared-memory' as const) : ('message' as const),
    reportError: (error: unknown) => report(error),
    rumble: (pattern?: RumblePattern) =>
      new Promise<RumbleStatus>((resolve) => {
        rumbles.set(++lastRumble, resolve);
        post({ type: 'rumble', id: lastRumble, pattern });
      }),
  });
}
