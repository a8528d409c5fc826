// @vitest-environment node
import {
  button,
  createFlightRecorder,
  createRecorder,
  createReplay,
  defineActionMap,
} from 'react-game-input/core';
import { minimizeReport, replayReport } from 'react-game-input/testing';
import { describe, expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { shop, tapEach } from './games.js';

const json = { save: JSON.stringify, load: JSON.parse };
const old = {
  maps: [shop],
  create: (random) => ({ score: random(), hero: {}, bag: [{}] }),
  step(world, { input }) {
    const { walk, sell } = input.read();
    world.score += walk.presses;
    if (sell.pressed) throw new Error('Sold');
  },
  ...json,
};
const withDash = defineActionMap('shop', { dash: button('KeyD'), ...shop.actions });

/** The update puts a `bonus` into the part of the state that `holder` picks. */
const update = (holder, maps = [withDash]) => ({
  maps,
  create(random) {
    const world = old.create(random);
    holder(world).bonus = 2 + random();
    return world;
  },
  step(world, { input, random }) {
    const { walk, sell } = input.read();
    world.score += walk.presses * holder(world).bonus + random();
    if (sell.pressed && world.score > 0) throw new Error('Sold');
  },
  ...json,
});
const withoutCheckpoints = (game) => ({ ...game, save: undefined, load: undefined });

function record(game = old) {
  const rig = createRig();
  const recorder = createRecorder(game, rig.manager.activate(shop), { checkpointEvery: 200 });
  tapEach(rig, recorder.step, Array(100).fill('KeyW'));
  return recorder;
}

function crash(walks, options = {}) {
  const rig = createRig();
  const recorder = createFlightRecorder(rig.manager, old, rig.manager.activate(shop), options);
  let report;
  try {
    tapEach(rig, recorder.step, [...Array(walks).fill('KeyW'), 'KeyS']);
  } catch (error) {
    report = JSON.stringify(recorder.createReport(error));
  }
  return report;
}

const refuseOld = (saved) => {
  if (!saved.includes('bonus')) throw new Error('An old save');
  return JSON.parse(saved);
};
const fillIn = (saved) => ({ bonus: 2, ...JSON.parse(saved) });

describe.each([
  ['an action and a field', update((world) => world)],
  ['only a field', update((world) => world, [shop])],
  ['a nested field', update((world) => world.hero, [shop])],
  ['a field in a list', update((world) => world.bag[0], [shop])],
  ['a field that `load` insists on', { ...update((world) => world), load: refuseOld }],
  ['a field that `load` fills in', { ...update((world) => world), load: fillIn }],
])('after an update adds %s', (_, game) => {
  test('a recording runs and seeks as it does without `save` and `load`', () => {
    const recording = record().getRecording();
    const replay = createReplay(game, recording);
    const plain = createReplay(withoutCheckpoints(game), recording);
    for (const tick of [55, 12, 90, 0, 31, 100]) {
      replay.seek(tick);
      plain.seek(tick);
      expect(replay.state).toEqual(plain.state);
    }
    expect(createReplay(game, recording).run()).toEqual(plain.state);
    expect(createReplay(game, recording, { trustStart: true }).run()).toEqual(plain.state);
    expect(plain.state.score).toBeGreaterThan(200);
  });

  test('a crash report from tick 0 reproduces and minimises', () => {
    const report = crash(20);
    expect(replayReport(game, report)).toMatchObject({ reproduced: true, tick: 20 });
    expect(minimizeReport(game, report).inputs).toMatchObject([{ action: 'sell' }]);
  });
});

test('a seek in an old recording uses the checkpoints that the replay saved on its way', () => {
  const game = update((world) => world);
  let steps = 0;
  const step = (world, tick) => (steps++, game.step(world, tick));
  const replay = createReplay({ ...game, step }, record().getRecording());
  replay.run();
  steps = 0;
  replay.seek(75);
  expect(steps).toBe(5);
});

test('after a step has changed, the first seek agrees with playing', () => {
  const game = {
    ...old,
    step: (world, { input }) => (world.score += input.read().walk.presses * 3),
  };
  const recording = record().getRecording();
  const replay = createReplay(game, recording, { trustStart: true });
  replay.seek(100);
  expect(replay.state).toEqual(createReplay(game, recording).run());
});

test('a report that starts at a later checkpoint gets its new field from `load`', () => {
  const report = crash(100, { keep: 300 });
  const game = update((world) => world);
  expect(JSON.parse(report).recording.segments[0].tick).toBeGreaterThan(0);
  expect(() => minimizeReport(game, report)).toThrow(/`load` fills in/);
  expect(replayReport({ ...game, load: fillIn }, report).reproduced).toBe(true);
});

test.each([
  ['gives another level', () => ({ score: 500, hero: {}, bag: [{}, {}] })],
  ['needs a page', () => document.title],
])('a trusted start is kept when `create` now %s', (_, create) => {
  const recorder = record();
  const replay = createReplay({ ...old, create }, recorder.getRecording(), { trustStart: true });
  expect(replay.run()).toEqual(recorder.state);
});
