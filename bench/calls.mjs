import { Session } from 'node:inspector/promises';
import { setTimeout } from 'node:timers/promises';
import { JSDOM } from 'jsdom';

/** Counts the package's own function calls for one key-down, by V8's precise coverage. */
export async function countCalls() {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.startPreciseCoverage', { callCount: true });
  process.env.NODE_ENV = 'production';
  const { window } = new JSDOM('', { pretendToBeVisual: true });
  const { document, Event, navigator, requestAnimationFrame, cancelAnimationFrame } = window;
  Object.assign(globalThis, {
    window,
    document,
    requestAnimationFrame,
    cancelAnimationFrame,
    Event,
  });
  globalThis.navigator ??= navigator;

  // The repository's React, which is the one that `dist` finds.
  const { createElement } = await import('../node_modules/react/index.js');
  const { flushSync } = await import('../node_modules/react-dom/index.js');
  const { createRoot } = await import('../node_modules/react-dom/client.js');
  const { button, defineActionMap, useActionMap, useActionSelector } =
    await import('../dist/index.js');
  const map = defineActionMap('calls', { jump: button('Space') });
  const Game = () => void useActionMap(map, { onPress: { jump() {} } });
  const Lamp = () => void useActionSelector(map, ({ jump }) => jump.held);
  const send = (type) =>
    document.body.dispatchEvent(
      new window.KeyboardEvent(type, { code: 'Space', key: ' ', bubbles: true }),
    );

  const rows = [];
  for (const selectors of [0, 1]) {
    const root = createRoot(document.createElement('div'));
    const parts = [Game, Lamp].slice(0, selectors + 1);
    flushSync(() => root.render(parts.map((Part, key) => createElement(Part, { key }))));
    // The first press fills the caches.
    for (const type of ['keydown', 'keyup']) flushSync(() => send(type));
    await setTimeout();
    await session.post('Profiler.takePreciseCoverage');
    send('keydown');
    const { result } = await session.post('Profiler.takePreciseCoverage');
    const files = result.filter(({ url }) =>
      url.startsWith(new URL('../dist/', import.meta.url).href),
    );
    const counts = files.flatMap(({ functions }) => functions.map(({ ranges }) => ranges[0].count));
    rows.push({
      selectors,
      calls: counts.reduce((sum, count) => sum + count, 0),
      files: files.length,
    });
    send('keyup');
    root.unmount();
  }
  window.close();
  return rows;
}
