import { createInputManager } from 'react-game-input/core';
import { connectWorker } from 'react-game-input/worker';
import { map } from './latency-map.js';
import { check, quantile } from './measure.js';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Milliseconds from a key event in the page to the read in a worker that sees it. */
export async function latency({ presses }) {
  const rows = [];
  for (const sharedMemory of [true, false]) {
    const manager = createInputManager({ storageKey: null });
    const stop = manager.start();
    const worker = new Worker(new URL('./latency-worker.js', import.meta.url), {
      type: 'module',
      name: String(presses),
    });
    const message = (isWanted) =>
      new Promise((resolve) =>
        worker.addEventListener('message', ({ data }) => isWanted(data) && resolve(data)),
      );
    const [ready, result] = [message((data) => data === 'ready'), message((data) => data?.delays)];
    const disconnect = connectWorker(manager, worker, map, { sharedMemory });
    await ready;
    await sleep(200);
    for (let i = 0; i < presses; i++) {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { code: 'Space', bubbles: true }));
      await sleep(4);
    }
    const { transport, delays } = await result;
    check(
      delays.length === presses && (transport === 'shared-memory') === sharedMemory,
      'The worker did not get every press',
    );
    rows.push({ transport, median: quantile(delays, 0.5), p99: quantile(delays, 0.99) });
    disconnect();
    worker.terminate();
    stop();
  }
  return rows;
}
