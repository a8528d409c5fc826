import { screen } from '@testing-library/react';
import { useState } from 'react';
import {
  EngineError,
  EngineErrorBoundary,
  useActionMap,
  useFlightRecorder,
  useGameLoop,
  useRecorder,
} from 'react-game-input';
import { createFlightRecorder, createReplay, parseCrashReport } from 'react-game-input/core';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { addToPage, createRig, keyDown, keyUp } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';
import { arena, brawl, market, playAtRandom, seeded, shop, tapEach } from './games.js';

const BUG = ['KeyO', 'KeyS', 'KeyE'];

function fly(simulation = market, options = {}) {
  const rig = createRig();
  const input = rig.manager.activate(simulation.maps[0]);
  const recorder = createFlightRecorder(rig.manager, simulation, input, options);
  onTestFinished(recorder.dispose);
  const crash = (keys) => {
    try {
      tapEach(rig, recorder.step, keys);
    } catch (error) {
      return recorder.createReport(error);
    }
    throw new Error('The game did not crash.');
  };
  return { rig, recorder, crash };
}

describe('a flight recorder', () => {
  test('keeps 30 to 40 s from a checkpoint, however long the play', () => {
    const { rig, recorder } = fly(brawl);
    for (const seconds of [45, 27, 63]) {
      playAtRandom(rig, recorder.step, seconds, seconds);
      const recording = recorder.getRecording();
      const replay = createReplay(brawl, recording, { trustStart: true });
      expect(recording.duration).toBeGreaterThanOrEqual(30_000);
      expect(recording.duration).toBeLessThan(40_100);
      expect([replay.run(), replay.divergedAt]).toEqual([recorder.state, undefined]);
    }
  });

  test('keeps the last 100 lines of its log, each cut to 500 characters', () => {
    const { recorder } = fly();
    for (let i = 0; i < 250; i++) recorder.log(`${i}`.padEnd(i * 4, '.'));
    const { log } = recorder.createReport('trouble');
    expect(log.map(({ message }) => parseInt(message))).toEqual(
      Array.from({ length: 100 }, (_, i) => 150 + i),
    );
    expect(log[99].message).toHaveLength(500);
  });

  test('holds nothing that was typed', () => {
    const { rig, recorder } = fly(brawl, { seed: 1 });
    const quiet = fly(brawl, { seed: 1 });
    const field = addToPage('<input>');
    for (const key of 'wasd') {
      keyDown(`Key${key.toUpperCase()}`, { key }, field);
      keyUp(`Key${key.toUpperCase()}`, { key }, field);
    }
    rig.tap('KeyZ');
    for (const each of [recorder, quiet.recorder]) each.step({ dt: 0.1 });
    const reportOf = (each) => ({ ...each.createReport('x'), createdAt: '' });
    expect(reportOf(recorder)).toEqual(reportOf(quiet.recorder));
  });

  test('reports causes, and survives cycles and values that are no errors', () => {
    const { recorder } = fly();
    const context = {};
    context.self = context;
    const inner = new TypeError('inner');
    const outer = new EngineError('outer', { code: 'mine', cause: inner, context });
    inner.cause = outer;
    expect(recorder.createReport(outer).errors).toMatchObject([
      { name: 'EngineError', code: 'mine', context: '(not JSON)' },
      { name: 'TypeError', message: 'inner' },
    ]);
    for (const thrown of [undefined, null, 5n, Symbol('x'), { level: 3 }])
      expect(parseCrashReport(JSON.stringify(recorder.createReport(thrown))).ok).toBe(true);
  });

  test('reproduces a second crash as well as the first', () => {
    const { crash } = fly();
    crash(BUG);
    expect(replayReport(market, crash(['KeyW', 'KeyE']))).toMatchObject({
      reproduced: true,
      tick: 4,
    });
  });

  test('asks for `save` and `load`', () => {
    expect(() => fly({ ...market, save: undefined })).toThrow(/`save` and `load`/);
  });
});

describe('in React', () => {
  function Game({ breaksInRender = false }) {
    const [isBroken, setBroken] = useState(false);
    const input = useActionMap(shop, { onPress: { wave: () => setBroken(breaksInRender) } });
    const recorder = useFlightRecorder(market, input, { version: '1.2.3' });
    useGameLoop(recorder.step, { hz: 50 });
    if (isBroken) throw new Error('A render failed');
    return null;
  }

  test('a recorder that is full tells `onError`, and the game plays on', () => {
    const padding = '\0'.repeat(5 * 2 ** 20);
    const heavy = { ...market, save: () => padding, load: market.create };
    const onError = vi.fn();
    function Long() {
      const recorder = useRecorder(heavy, useActionMap(shop), { checkpointEvery: 10 });
      useGameLoop(recorder.step, { hz: 50 });
      return null;
    }
    const { rig } = renderGame(
      <EngineErrorBoundary>
        <Long />
      </EngineErrorBoundary>,
      { onError },
    );
    rig.advance(400);
    expect(onError.mock.calls).toMatchObject([[{ code: 'recorder-full' }]]);
    expect(screen.queryByRole('alertdialog')).toBeNull();
  });

  function crash(keys, props = {}) {
    const onError = vi.fn();
    const { rig } = renderGame(
      <EngineErrorBoundary>
        <Game {...props} />
      </EngineErrorBoundary>,
      { onError },
    );
    rig.connectGamepad({ id: 'Test pad' });
    tapEach(rig, () => {}, keys);
    expect(onError).toHaveBeenCalledOnce();
    return onError.mock.calls[0][0].report;
  }

  test('a crash gives `onError` and the screen a report that replays to it', () => {
    const text = crash(['KeyW', ...BUG]);
    expect(screen.getByText('Download report')).toBeVisible();
    expect(JSON.parse(text)).toMatchObject({
      gameVersion: '1.2.3',
      tick: 3,
      errors: [{ name: 'TypeError' }],
      browser: { userAgent: navigator.userAgent },
      devices: [{ kind: 'keyboard' }, { kind: 'mouse' }, { kind: 'gamepad', id: 'Test pad' }],
      maps: [{ id: 'shop', bindings: { sell: ['KeyS'] } }],
      log: [{ tick: 2, message: 'Sold the sword' }],
    });
    expect(replayReport(market, text)).toMatchObject({
      reproduced: true,
      tick: 3,
      error: expect.any(TypeError),
      state: { steps: 1, items: [] },
    });
  });

  test('a render error inside the boundary gets a report too', () => {
    const silence = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => silence.mockRestore());
    const text = crash(['KeyW', 'KeyV'], { breaksInRender: true });
    expect(JSON.parse(text)).toMatchObject({
      tick: null,
      maps: [{ id: 'shop', bindings: { sell: ['KeyS'] } }],
    });
    expect(replayReport(market, text)).toMatchObject({ reproduced: false, state: { steps: 1 } });
  });

  test('a recorder is stable, causes no render, and runs the latest step', () => {
    const { rig, results, rerender } = renderResults(({ gain = 1 }) => {
      const simulation = { maps: [arena], create: () => ({ n: 0 }), step: (s) => (s.n += gain) };
      const recorder = useRecorder(simulation, useActionMap(arena));
      useGameLoop(recorder.step, { hz: 10 });
      return recorder;
    });
    rig.advance(200);
    rerender({ gain: 10 });
    rig.advance(100);
    expect(results).toHaveLength(2);
    expect(results[1]).toBe(results[0]);
    expect(results[0].state.n).toBe(12);
  });
});

describe('from report to test', () => {
  function crashAmongAThousand() {
    const random = seeded(3);
    const noise = (keys) => keys[Math.floor(random() * keys.length)];
    // Selling and equipping are harmless until the bag is open.
    const keys = Array.from({ length: 1000 }, (_, i) =>
      noise(i < 200 ? ['KeyW', 'KeyS', 'KeyE'] : ['KeyW', 'KeyL', 'KeyV']),
    );
    [keys[200], keys[611], keys[999]] = BUG;
    return fly().crash(keys);
  }

  test('a bug that needs three presses among a thousand is minimised to those three', () => {
    const { report, inputs, total } = minimizeReport(market, crashAmongAThousand());
    expect(total).toBe(1000);
    expect(inputs.map(({ action, tick }) => `${action} ${tick}`)).toEqual([
      'open 200',
      'sell 611',
      'equip 999',
    ]);
    expect(replayReport(market, JSON.stringify(report))).toMatchObject({
      reproduced: true,
      state: { steps: 0 },
    });
  });

  test('a held press is kept whole, and another error is not taken for the same', () => {
    const step = (world, { input }) => {
      const { walk, look, sell } = input.read();
      world.steps += look.presses;
      if (sell.pressed && !world.steps) throw new Error('Another fault');
      if (walk.released && walk.duration >= 60) throw new Error(`Fell after ${world.steps} looks`);
    };
    const simulation = { ...market, step };
    const { rig, recorder, crash } = fly(simulation);
    rig.press('KeyW');
    tapEach(rig, recorder.step, ['KeyL', 'KeyL', 'KeyS', 'KeyV']);
    rig.release('KeyW');
    expect(minimizeReport(simulation, crash(['KeyV'])).inputs).toEqual([
      { input: 0, action: 'walk', tick: 0, lastTick: 4 },
    ]);
  });

  test('a mended game no longer reproduces it, and says where it went another way', () => {
    const report = fly().crash(BUG);
    const step = (world, tick) => {
      market.step(world, tick);
      world.selected = Math.min(world.selected, world.items.length - 1);
    };
    expect(replayReport({ ...market, step }, report)).toMatchObject({
      reproduced: false,
      error: undefined,
      divergedAt: 1,
    });
    expect(() => minimizeReport({ ...market, step }, report)).toThrow(/differs after tick 1/);
  });

  test("a report from Firefox reproduces, although it words the browser's error differently", () => {
    const errors = [{ name: 'TypeError', message: 'item is undefined', stack: 'step@game.js:1:1' }];
    expect(replayReport(market, { ...fly().crash(BUG), errors }).reproduced).toBe(true);
  });
});
