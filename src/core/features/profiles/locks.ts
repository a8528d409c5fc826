import { getNavigator } from '../../support/globals.js';
import { onePer } from '../../support/one-per.js';
import type { Eventually } from './eventually.js';

/** Maps each storage key to a promise that resolves when the last queued work has ended. */
const queuesOf = /* @__PURE__ */ onePer((_owner: object) => new Map<string, Promise<void>>());

/**
 * Locks a key within this tab: the work waits for earlier work with the same key and an owner in
 * common.
 */
export function withTabLock(
  owners: readonly object[],
  key: string,
  work: () => Eventually<void>,
): Eventually<void> {
  const queues = owners.map(queuesOf);
  const earlier = queues.flatMap((queue) => queue.get(key) ?? []);
  const result = earlier.length ? Promise.all(earlier).then(work) : work();
  if (!result) return;
  const leave = () => {
    for (const queue of queues) if (queue.get(key) === end) queue.delete(key);
  };
  const end: Promise<void> = result.then(leave, leave);
  for (const queue of queues) queue.set(key, end);
  return result;
}

/** Runs the work while no other tab of the origin does, where the browser has Web Locks. */
export function withWebLock(key: string, work: () => Eventually<void>): Eventually<void> {
  const locks = getNavigator()?.locks;
  if (!locks) return work();
  let isGranted = false;
  return locks
    .request(`react-game-input:${key}`, async () => {
      isGranted = true;
      await work();
    })
    .catch((error: unknown) => {
      // A sandboxed frame has Web Locks but is refused every lock, so the work runs without one.
      if (!isGranted) return work();
      throw error;
    });
}
