import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { openBench } from './browser.mjs';
import { countCalls } from './calls.mjs';

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '15' },
    only: { type: 'string', default: '.' },
    profile: { type: 'boolean' },
  },
});
const settings = { rounds: Number(options.rounds), only: new RegExp(options.only) };
const { version, withPage, close } = await openBench();

const round = (value) => Number(value.toPrecision(3));
const call = (name, argument) =>
  withPage((page, session) =>
    profiled(session, () =>
      page.evaluate(([suite, given]) => window.bench[suite](given), [name, argument]),
    ),
  );
const ratios = (rows) =>
  rows.map(({ name, nanoseconds, ratio }) => ({
    name,
    ns: round(nanoseconds),
    ratio: round(ratio),
  }));

function printLargest(entries, unit) {
  const totals = new Map();
  for (const [name, amount] of entries) totals.set(name, (totals.get(name) ?? 0) + amount);
  const largest = [...totals].sort((a, b) => b[1] - a[1]).slice(0, 25);
  console.log(
    largest
      .filter(([, amount]) => amount)
      .map(([name, amount]) => `${name || '(anonymous)'} ${round(amount)} ${unit}`)
      .join(', '),
  );
}

async function profiled(session, work) {
  if (!options.profile) return work();
  await session.send('Profiler.enable');
  await session.send('Profiler.setSamplingInterval', { interval: 200 });
  await session.send('Profiler.start');
  const result = await work();
  const { profile } = await session.send('Profiler.stop');
  printLargest(
    profile.nodes.map(({ callFrame, hitCount }) => [
      callFrame.functionName || `line ${callFrame.lineNumber + 1}`,
      hitCount,
    ]),
    'samples',
  );
  return result;
}

/** V8 settles a class's layout at its seventh instance, and the figure must hold after that. */
const EARLIER_MOUNTS = 8;
const WARM_UP_FRAMES = 60_000;
const SAMPLED_FRAMES = 20_000;
const flatten = (node) => [node, ...node.children.flatMap(flatten)];

function bytesPerFrame(name) {
  return withPage(async (page, session) => {
    await page.evaluate(
      async ([contender, count, frames]) => {
        for (let i = 0; i < count; i++) {
          const earlier = await window.bench.openFrames(contender);
          earlier.run(frames);
          earlier.close();
          await new Promise((resolve) => setTimeout(resolve));
          window.gc();
        }
      },
      [name, EARLIER_MOUNTS, WARM_UP_FRAMES],
    );
    const frames = await page.evaluateHandle(
      (contender) => window.bench.openFrames(contender),
      name,
    );
    const run = (count) => frames.evaluate((opened, given) => opened.run(given), count);
    for (let i = 0; i < 3; i++) await run(WARM_UP_FRAMES / 3);
    await session.send('HeapProfiler.startSampling', {
      samplingInterval: 1024,
      includeObjectsCollectedByMinorGC: true,
      includeObjectsCollectedByMajorGC: true,
    });
    await run(SAMPLED_FRAMES);
    const { profile } = await session.send('HeapProfiler.stopSampling');
    await frames.evaluate((opened) => opened.close());
    const sizes = flatten(profile.head).map(({ callFrame, selfSize }) => [
      callFrame.functionName,
      selfSize / SAMPLED_FRAMES,
    ]);
    if (options.profile) printLargest(sizes, 'B');
    return { name, 'bytes a frame': Math.round(sizes.reduce((sum, [, size]) => sum + size, 0)) };
  });
}

const SUITES = {
  async keys() {
    const rows = [];
    for (const count of [10, 1000])
      rows.push(
        ...ratios(await call('keys', { ...settings, count })).map((row) => ({
          bindings: count,
          ...row,
        })),
      );
    return rows;
  },
  frame: async () => ratios(await call('frame', settings)),
  async allocation() {
    const rows = [];
    for (const name of await call('frameContenders'))
      if (settings.only.test(name)) rows.push(await bytesPerFrame(name));
    return rows;
  },
  selectors: async () => ratios(await call('selectors', settings)),
  async unmounting() {
    const rows = await call('unmounting', { ...settings, counts: [800, 3200] });
    return rows.map(({ count, milliseconds }) => ({ selectors: count, ms: round(milliseconds) }));
  },
  async polling() {
    const rows = await call('polling', { taps: 300 });
    return rows.map(({ polls, share, busyShare }) => ({
      useGamepadPolling: polls,
      '% of taps seen': round(100 * share),
      '% of the thread': round(100 * busyShare),
    }));
  },
  calls: countCalls,
  commits: () => call('commits'),
  async mounting() {
    const rows = await call('mounting', { ...settings, counts: [250, 500, 1000, 2000, 4000] });
    return rows.map(({ count, milliseconds }) => ({
      hooks: count,
      ms: round(milliseconds),
      'µs a hook': round((1000 * milliseconds) / count),
    }));
  },
  async panel() {
    const rows = await call('panel', { ...settings, counts: [100, 500] });
    return rows.map(({ tab, count, milliseconds }) => ({
      tab,
      actions: count,
      ms: round(milliseconds),
      'µs an action': round((1000 * milliseconds) / count),
    }));
  },
  async drag() {
    const rows = await call('drag');
    return rows.map(({ storage, first, last }) => ({
      storage,
      'ms a step, first 50': round(first),
      'last 50 of 600': round(last),
      ratio: round(last / first),
    }));
  },
  async menu() {
    const rows = await call('menu', { ...settings, count: 1000 });
    return rows.map(({ layout, milliseconds }) => ({ layout, 'ms a move': round(milliseconds) }));
  },
  mouse: () =>
    withPage(async (page, session) => {
      const mouse = await page.evaluateHandle(() => window.bench.openMouse());
      const rows = [];
      for (let seconds = 1; seconds <= 5; seconds++) {
        await mouse.evaluate((opened) => opened.run(1));
        await session.send('HeapProfiler.collectGarbage');
        rows.push({
          seconds,
          'heap kB': Math.round((await session.send('Runtime.getHeapUsage')).usedSize / 1000),
        });
      }
      await mouse.evaluate((opened) => opened.close());
      return rows;
    }),
  async latency() {
    const rows = await call('latency', { presses: 1000 });
    return rows.map(({ transport, median, p99 }) => ({
      transport,
      'median ms': round(median),
      'p99 ms': round(p99),
    }));
  },
};

try {
  console.log(`Chromium ${version} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const name of chosen.length ? chosen : Object.keys(SUITES)) {
    if (!SUITES[name])
      throw new Error(`There is no suite "${name}". Use: ${Object.keys(SUITES).join(', ')}.`);
    console.log(`\n${name}`);
    console.table(await SUITES[name]());
  }
} finally {
  await close();
}
