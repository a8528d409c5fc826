import { shapeOf, type MapShape } from '../core/features/replay/shape.js';
import type { RumbleHost } from '../core/features/rumble/mixer.js';
import { playRumble, unitsToRumble } from '../core/features/rumble/rumble.js';
import type { Activation } from '../core/runtime/actions/activation.js';
import { invalidOption } from '../core/support/binding-error.js';
import { DEV } from '../core/support/dev.js';
import { WorkerError } from '../core/support/engine-error.js';
import { onePer } from '../core/support/one-per.js';
import { claimError } from './claim-error.js';
import { Encoder } from './encoder.js';
import { MessageSender } from './message-sender.js';
import {
  keyOf,
  laneCount,
  type Endpoint,
  type Greeting,
  type ToPage,
  type ToWorker,
} from './protocol.js';
import { SharedRing } from './shared-ring.js';

export interface BridgeOptions {
  /** `false` uses `postMessage` even where the page is cross-origin isolated. Defaults to `true`. */
  readonly sharedMemory?: boolean | undefined;
}

/**
 * The page's end for one map and player. It lasts as long as the worker, because one that never
 * yields could not take a second buffer after a remount.
 */
class PageLink {
  readonly encoder: Encoder;
  /** The one that feeds it, or did so last. */
  activation: Activation;
  host: RumbleHost;
  isConnected = false;
  private readonly sender: SharedRing | MessageSender;
  private readonly port: MessagePort;

  constructor(
    private readonly worker: Endpoint,
    key: string,
    readonly shape: MapShape,
    host: RumbleHost,
    activation: Activation,
    { sharedMemory = true }: BridgeOptions,
  ) {
    const { port1, port2 } = new MessageChannel();
    const lanes = laneCount(shape.actions.length);
    const canShare = typeof SharedArrayBuffer === 'function' && globalThis.crossOriginIsolated;
    const ring = sharedMemory && canShare ? new SharedRing(lanes) : undefined;
    this.host = host;
    this.activation = activation;
    this.port = port1;
    this.sender = ring ?? new MessageSender(port1);
    this.encoder = new Encoder(lanes, this.sender);
    port1.onmessage = ({ data }) => this.receive(data as ToPage);

    const greet = (greeting: Greeting, ...transfer: MessagePort[]) =>
      worker.postMessage(greeting, transfer);
    const answer = (event: Event) => {
      const { data } = event as MessageEvent<Greeting | undefined>;
      if (data?.reactGameInput !== 'hello' || data.key !== key) return;
      worker.removeEventListener('message', answer);
      const offer = { port: port2, buffer: ring?.buffer, shape };
      greet({ reactGameInput: 'offer', key, ...offer }, port2);
    };
    worker.addEventListener('message', answer);
    worker.start?.();
    greet({ reactGameInput: 'ping', key });
  }

  report(error: unknown): void {
    this.host.errors.report(error, this.isConnected ? this.activation.scope : undefined);
  }

  private receive(message: ToPage): void {
    if (message.type === 'received') (this.sender as MessageSender).confirm();
    else if (message.type === 'time')
      this.port.postMessage({ type: 'time', now: this.host.transaction.clock.now() });
    else if (message.type === 'rumble') void this.rumble(message);
    else {
      const cause = Object.assign(new Error(message.error.message), message.error);
      if (!message.uncaught) return this.report(new WorkerError(cause.message, { cause }));
      const init = { ...message.uncaught, error: cause, cancelable: true };
      (this.worker as Worker).dispatchEvent(new ErrorEvent('error', init));
    }
  }

  private async rumble({ id, pattern }: ToPage & { type: 'rumble' }): Promise<void> {
    const { host } = this;
    const { player, scope } = this.activation;
    let answer: ToWorker = { type: 'rumbled', id, status: 'stopped' };
    try {
      const units = unitsToRumble(host, player);
      if (this.isConnected)
        answer = { ...answer, status: await playRumble(host, units, pattern, { player, scope }) };
    } catch (error) {
      this.report(error);
    }
    this.port.postMessage(answer);
  }
}

/** Hears the worker's uncaught errors, and a script that does not load. */
const linksOf = /* @__PURE__ */ onePer((worker: Endpoint) => {
  const own = new Map<string, PageLink>();
  worker.addEventListener('error', (event) => {
    const { message, filename, lineno, error } = event as Partial<ErrorEvent>;
    const cause = error instanceof Error ? error : undefined;
    const problem = cause?.message ?? message ?? "The worker's script could not be loaded.";
    const all = [...own.values()];
    const connected = all.find(({ isConnected }) => isConnected);
    const report = () => {
      if (!claimError(event)) return;
      (connected ?? all[0])?.report(
        new WorkerError(problem, { cause, context: { filename, lineno } }),
      );
    };
    event.preventDefault();
    if (connected) report();
    // A link that is not connected has no boundary, so a watcher that has one goes first.
    else setTimeout(report);
  });
  return own;
});

/**
 * Starts an activation and sends its changes to a worker, until the returned function is called.
 * One that is not `enabled` still gives the worker its reader, and takes its errors.
 */
export function startBridge(
  host: RumbleHost,
  activation: Activation,
  worker: Endpoint,
  options: BridgeOptions,
  enabled = true,
): () => void {
  const { map, player } = activation;
  const fail = (problem: string) => invalidOption(problem, { map: map.id });
  if (typeof worker?.postMessage !== 'function')
    throw fail(DEV ? 'Pass a Worker or a MessagePort.' : '');
  const key = keyOf(map.id, player);
  const shape = shapeOf(map);
  const own = linksOf(worker);
  const link = own.get(key) ?? new PageLink(worker, key, shape, host, activation, options);
  own.set(key, link);
  if (link.isConnected)
    throw fail(DEV ? 'This worker already gets the map. Connect it once for each `player`.' : '');
  if (JSON.stringify(link.shape) !== JSON.stringify(shape))
    throw fail(
      DEV ? 'Its actions have changed since this worker first got it. Start a new worker.' : '',
    );

  link.host = host;
  link.activation = activation;
  const unlisten = activation.listeners.add(link.encoder.add);
  if (enabled) activation.start();
  link.isConnected = true;
  link.encoder.setActive(enabled);
  return () => {
    link.isConnected = false;
    activation.stop();
    unlisten();
    link.encoder.setActive(false);
  };
}
