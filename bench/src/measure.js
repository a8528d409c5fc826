import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

export const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export function check(condition, message) {
  if (!condition) throw new Error(message);
}

/** Renders an element with its effects, and returns what unmounts it. */
export async function mount(element) {
  const container = document.body.appendChild(document.createElement('div'));
  const root = createRoot(container);
  flushSync(() => root.render(element));
  await nextTask();
  return () => {
    root.unmount();
    container.remove();
  };
}

const WARM_UP_MS = 300;
const TURN_MS = 100;
const BATCH = 20;

/**
 * Repeats `work` for a while, in batches that `prepare` is told of outside the timing. Returns
 * nanoseconds for each call, and the number of calls.
 */
function time({ work, prepare }, ms) {
  let calls = 0;
  let elapsed = 0;
  for (let batch = BATCH; elapsed < ms;) {
    prepare?.(batch);
    const start = performance.now();
    for (let i = 0; i < batch; i++) work();
    elapsed += performance.now() - start;
    calls += batch;
    if (elapsed < ms / 50) batch *= 2;
  }
  return { nanoseconds: (elapsed * 1e6) / calls, calls };
}

/**
 * Lets the contenders take turns, each set up alone. The first is the floor. A contender resolves
 * to `{ work, prepare(calls)?, verify(calls), stop }`. Each ratio is the median of those within a round.
 */
export async function takeTurns(contenders, rounds) {
  const times = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, start] of Object.entries(contenders)) {
      const { verify, stop, ...timed } = await start();
      // No contender should pay for collecting the garbage of the one before.
      window.gc();
      const warmUp = time(timed, WARM_UP_MS);
      const { nanoseconds, calls } = time(timed, TURN_MS);
      check(verify(warmUp.calls + calls), `${name} did not do its work`);
      times[name].push(nanoseconds);
      await stop();
      await nextTask();
    }
  }
  const [floor] = Object.values(times);
  return Object.entries(times).map(([name, values]) => ({
    name,
    nanoseconds: quantile(values, 0.5),
    ratio: quantile(
      values.map((value, round) => value / floor[round]),
      0.5,
    ),
  }));
}
