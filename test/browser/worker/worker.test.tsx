import { render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import {
  EngineErrorBoundary,
  InputProvider,
  useWatchWorker,
  useWorkerInput,
} from 'react-game-input';
import { createInputManager } from 'react-game-input/core';
import { connectWorker } from 'react-game-input/worker';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyboard } from '../../support/driver.js';
import { counted } from './map.js';

const patiently = { timeout: 15_000 };

function watch(worker) {
  onTestFinished(() => worker.terminate());
  let latest;
  worker.addEventListener('message', ({ data }) => (latest = data));
  const expectCounts = (counts) =>
    vi.waitFor(() => (expect(latest).toMatchObject(counts), latest), patiently);
  return { worker, expectCounts };
}

const startCounter = () =>
  watch(new Worker(new URL('./counter.worker.ts', import.meta.url), { type: 'module' }));

function Game({ worker, isWatched, ...options }) {
  useWorkerInput(worker, counted, options);
  useWatchWorker(isWatched ? worker : null);
  return null;
}

function renderGame(worker, options) {
  const onError = vi.fn();
  const ui = (key) => (
    <StrictMode>
      <InputProvider storageKey={null} onError={onError}>
        <EngineErrorBoundary>
          <Game key={key} worker={worker} {...options} />
        </EngineErrorBoundary>
      </InputProvider>
    </StrictMode>
  );
  const { rerender } = render(ui(1));
  return { onError, remount: () => rerender(ui(2)) };
}

const send = (type, code) =>
  document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));

describe.each([
  ['shared-memory', true],
  ['message', false],
])('over %s', (transport, sharedMemory) => {
  test('100,000 transitions against a stalling worker are all counted', async () => {
    const { worker, expectCounts } = startCounter();
    const manager = createInputManager({ storageKey: null });
    onTestFinished(manager.start());
    const presses = { a: 0, b: 0 };
    const onPress = { a: () => presses.a++, b: () => presses.b++ };
    connectWorker(manager, worker, counted, { sharedMemory, onPress });
    await expectCounts({ transport });

    for (let i = 0; i < 50_000; i++) {
      const code = i % 5 < 3 ? 'KeyA' : 'KeyB';
      send('keydown', code);
      send('keyup', code);
      if (i % 1000 === 0) await new Promise((resolve) => setTimeout(resolve));
    }

    expect(presses).toEqual({ a: 30_000, b: 20_000 });
    await expectCounts({ ...presses, held: false, canceled: false });
  }, 60_000);

  test('real keys reach a worker across a remount, timed on its own clock', async () => {
    const { worker, expectCounts } = startCounter();
    const { remount } = renderGame(worker, { sharedMemory });
    await expectCounts({ a: 0 });
    const start = performance.now();
    await keyboard.down('KeyA');
    remount();
    await keyboard.tap('KeyB');
    const counts = await expectCounts({ a: 1, b: 1, held: false, canceled: true });
    expect(counts.oldest).toBeGreaterThan(0);
    expect(counts.oldest).toBeLessThan(performance.now() - start + 5);
  });

  test('an uncaught error reaches the boundary once, with its stack', async () => {
    const { worker, expectCounts } = startCounter();
    const { onError } = renderGame(worker, { sharedMemory });
    await expectCounts({ a: 0 });
    await keyboard.tap('KeyC');
    await screen.findByRole('alertdialog', {}, patiently);
    expect(onError).toHaveBeenCalledOnce();
    expect(onError.mock.calls[0][0]).toMatchObject({
      code: 'worker-crashed',
      cause: { name: 'RangeError', stack: expect.stringContaining('counter.worker') },
    });
  });
});

test('an uncaught error also fires the worker’s own event, and a watcher does not double it', async () => {
  const { worker, expectCounts } = startCounter();
  const heard = [];
  worker.addEventListener('error', (event) => heard.push(event));
  const { onError } = renderGame(worker, { isWatched: true });
  await expectCounts({ a: 0 });
  await keyboard.tap('KeyC');
  await screen.findByRole('alertdialog', {}, patiently);
  expect(heard.map(({ message, filename }) => [message, filename])).toEqual([
    [expect.stringContaining('Out of the world'), expect.stringContaining('counter.worker')],
  ]);
  expect(onError).toHaveBeenCalledOnce();
});

test('an unhandled rejection reaches the page', async () => {
  const { worker, expectCounts } = startCounter();
  const { onError } = renderGame(worker, { sharedMemory: false });
  await expectCounts({ a: 0 });
  await keyboard.tap('KeyR');
  await vi.waitFor(() => expect(onError.mock.calls[0]?.[0].message).toBe('No level'), patiently);
});

test('a worker that breaks before it receives input reaches the boundary', async () => {
  const { worker } = watch(
    new Worker(new URL('./broken.worker.ts', import.meta.url), { type: 'module' }),
  );
  const { onError } = renderGame(worker, { enabled: false });
  await screen.findByRole('alertdialog', {}, patiently);
  expect(onError.mock.calls[0][0].message).toContain('Broken at the start');
});
