// @vitest-environment node
import { createRecorder, createReplay, parseRecording } from 'react-game-input/core';
import { describe, expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { shop, tapEach } from './games.js';

const game = {
  maps: [shop],
  create: () => ({ score: 0 }),
  step: (world, { input }) => void (world.score += input.read().walk.presses),
  save: JSON.stringify,
  load: JSON.parse,
};
const rich = { ...game, create: () => ({ score: 1_000_000 }) };

function record(simulation, keys = Array(20).fill('KeyW')) {
  const rig = createRig();
  const input = rig.manager.activate(shop);
  const recorder = createRecorder(simulation, input, { checkpointEvery: 100 });
  const tap = (more) => tapEach(rig, recorder.step, more);
  tap(keys);
  return { recorder, tap };
}

function verifyScore(recording) {
  const result = parseRecording(JSON.stringify(recording), game);
  if (!result.ok) throw result.error;
  return createReplay(game, result.recording).run().score;
}

/** Changes a recording and mends its checksum, as the manual's description of the format allows. */
function forge(change) {
  const recording = structuredClone(record(game).recorder.getRecording());
  change(recording, recording.segments[0]);
  const { seed, duration, maps, controls, segments } = recording;
  const text = [
    JSON.stringify([seed, duration, maps.map(({ id, actions }) => [id, actions]), controls]),
    ...segments.map((s) => JSON.stringify([s.tick, s.ticks, s.state, s.random]) + s.input),
  ].join('');
  let checksum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++)
    checksum = Math.imul(checksum ^ text.charCodeAt(i), 0x01000193);
  return { ...recording, checksum: checksum >>> 0 };
}

describe('the check of a score', () => {
  test('starts from today’s `create`, whatever the file starts from', () => {
    expect(verifyScore(record(rich).recorder.getRecording())).toBe(20);
    expect(verifyScore(forge((_, first) => (first.state = '{"score":99}')))).toBe(20);
  });

  test('refuses a recording that starts later', () => {
    const { recorder, tap } = record(rich);
    recorder.clear();
    tap(['KeyW']);
    const recording = recorder.getRecording();
    expect(() => verifyScore(recording)).toThrow(/starts at tick 20.*trustStart/);
    expect(createReplay(game, recording, { trustStart: true }).run().score).toBe(1_000_021);
  });

  const append = (segment, bytes) => (segment.input = btoa(atob(segment.input) + bytes));
  test.each([
    ['a gap between segments', ({ segments }) => segments.splice(1, 1)],
    ['more ticks than it declares', (_, first) => append(first, '\0\0')],
    ['fewer ticks than it declares', ({ segments }) => segments.at(-1).ticks++],
    ['a million reads in a tick', (_, first) => append(first, '\x03\0'.repeat(1e6))],
    ['one action twice', ({ maps: [{ actions }] }) => actions.push(actions[0])],
    ['input that is not base64', (_, first) => (first.input = '!')],
    [
      'a step back in time',
      ({ segments }) => {
        segments.at(-1).ticks++;
        append(segments.at(-1), '\0\x03\0\0\x80\xbf\0');
      },
    ],
  ])('refuses a forgery with %s', (_, change) => {
    expect(() => verifyScore(forge(change))).toThrow(expect.objectContaining({ code: 'corrupt' }));
  });
});

test('a recorder trusts the start of its own recordings only', () => {
  let level = 500;
  const { recorder } = record({ ...game, create: () => ({ score: level }) });
  const own = recorder.getRecording();
  level = 0;
  expect(recorder.play(own).run().score).toBe(520);
  expect(recorder.play(record(rich).recorder.getRecording()).run().score).toBe(20);
});

describe('a seek shows what playing reaches', () => {
  function expectSeeksToAgree(simulation, recording, options?) {
    const replay = createReplay(simulation, recording, options);
    for (const tick of [17, 6, 20, 11, 0, 16]) {
      const played = createReplay(simulation, recording, options);
      while (played.tick < tick) played.step();
      replay.seek(tick);
      expect(replay.state).toStrictEqual(played.state);
    }
  }

  test.each([false, true])('past a forged checkpoint, with trustStart: %s', (trustStart) => {
    const recording = forge(({ segments }) => (segments[3].state = '{"score":99}'));
    expectSeeksToAgree(game, recording, { trustStart });
  });

  test.each([
    ['a Set', () => ({ kept: new Set([1]) })],
    ['Infinity', () => ({ kept: Infinity })],
    ['a typed array', () => ({ kept: new Uint8Array(2) })],
    ['that two fields are one object', (hero = { x: 0 }) => ({ hero, target: hero })],
  ])('when `save` loses %s', (_, extra) => {
    const lossy = {
      ...game,
      create: () => ({ score: 0, hero: { x: 0 }, ...extra() }),
      step: (world) => world.hero.x++,
    };
    expectSeeksToAgree(lossy, record(lossy).recorder.getRecording());
  });

  test('when today’s step leaves a press unconsumed for longer', () => {
    const consuming = (when) => ({
      ...game,
      step(world, { input, tick }) {
        input.read();
        if (tick === when && input.consume('walk', 1000)) world.score++;
      },
    });
    const { recorder } = record(consuming(0), ['KeyW', ...Array(19).fill('KeyL')]);
    expectSeeksToAgree(consuming(15), recorder.getRecording());
  });
});
