import * as development from 'react-game-input/core';
import { replayReport } from 'react-game-input/testing';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';

let core;
let testing;

beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production');
  vi.resetModules();
  core = await import('react-game-input/core');
  testing = await import('react-game-input/testing');
});

afterAll(() => vi.unstubAllEnvs());

test("a programmer's mistake keeps its code and place, and points to a development build", () => {
  expect(() => core.defineActionMap('ship', { move: core.vector('Space') })).toThrow(
    expect.objectContaining({
      code: 'wrong-shape',
      context: { map: 'ship', action: 'move' },
      message:
        'In map "ship", action "move": wrong-shape. A development build names the cause and the remedy.',
    }),
  );
});

test('a control that a player may have typed is still explained', () => {
  expect(() => core.parseControl('Spcae')).toThrow('Did you mean "Space"?');
});

test('a player is told what is wrong with each entry of an imported profile', () => {
  const map = core.defineActionMap('ship', { move: core.vector(core.WASD) });
  const manager = core.createInputManager({ storageKey: null });
  const bindings = ['Space', { up: 'KeyI' }, 'Spcae', 'KeyA+KeyA'].map((binding, slot) => ({
    map: 'ship',
    action: 'move',
    device: 'keyboard',
    slot,
    binding,
  }));
  const file = { format: 'react-game-input/profiles', version: 1, players: [{ bindings }] };
  const { problems } = core
    .createRemapper(manager, { maps: [map] })
    .importProfile(JSON.stringify(file));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('not one that this vector action can use'),
    expect.stringContaining('not one that this vector action can use'),
    expect.stringContaining('Did you mean "Space"?'),
    expect.stringContaining('names a control twice'),
  ]);
});

test('a crash whose message production dropped is reproduced in development', () => {
  const gameOf = (build, mistake) =>
    build.defineSimulation({
      maps: [build.defineActionMap('ship', { fire: build.button('Space') })],
      create: () => ({}),
      save: JSON.stringify,
      load: JSON.parse,
      step: (_, { input }) =>
        input.read().fire.pressed && build.defineActionMap('turret', { aim: mistake(build) }),
    });
  const wrongShape = ({ vector }) => vector('Space');
  const game = gameOf(core, wrongShape);
  const rig = testing.createTestInput();
  onTestFinished(rig.dispose);
  const recorder = core.createFlightRecorder(rig.manager, game, rig.manager.activate(game.maps[0]));
  let report;
  rig.tap('Space');
  try {
    recorder.step({ dt: 0.016 });
  } catch (error) {
    report = JSON.stringify(recorder.createReport(error));
  }
  expect(replayReport(gameOf(development, wrongShape), report).reproduced).toBe(true);
  expect(
    replayReport(
      gameOf(development, () => 'Space'),
      report,
    ).reproduced,
  ).toBe(false);
});
