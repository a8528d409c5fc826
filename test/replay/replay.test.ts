// @vitest-environment node
import {
  button,
  createRecorder,
  createRemapper,
  createReplay,
  defineActionMap,
  defineSimulation,
  parseRecording,
} from 'react-game-input/core';
import { describe, expect, test } from 'vitest';
import { createRig } from '../core/helpers.js';
import { arena, brawl, market, playAtRandom, shop, tapEach } from './games.js';

function record(simulation = brawl, options = {}) {
  const rig = createRig();
  const readers = simulation.maps.map((map) => rig.manager.activate(map));
  return { rig, recorder: createRecorder(simulation, readers, { seed: 7, ...options }) };
}

function recordBrawl(seconds, simulation = brawl, options = {}) {
  const { rig, recorder } = record(simulation, options);
  const states = [JSON.stringify(recorder.state)];
  const step = (frame) => {
    recorder.step(frame);
    states.push(JSON.stringify(recorder.state));
  };
  playAtRandom(rig, step, seconds);
  return { rig, recorder, states, recording: recorder.getRecording() };
}

/** A simulation whose state lists what `observe` returned in each step. */
const observing = (observe, maps = [arena]) =>
  defineSimulation({ maps, create: () => [], step: (seen, tick) => seen.push(observe(tick)) });

describe('a replay', () => {
  test('of ten minutes of random play reaches the same state at another frame rate', () => {
    const { recorder, recording } = recordBrawl(600);
    const loaded = parseRecording(JSON.stringify(recording), brawl);
    const replay = createReplay(brawl, loaded.recording);
    let frames = 0;
    for (; !replay.done; frames++) replay.advance(1 / 144);

    expect(recorder.state.jumps).toBeGreaterThan(100);
    expect(replay.state).toEqual(recorder.state);
    expect(replay.divergedAt).toBeUndefined();
    expect(replay.tick).toBe(recorder.tick);
    expect(frames / 144).toBeCloseTo(600, 1);
  });

  test('stays exact while the player changes their assists, and needs none to be played', () => {
    const { rig, recorder } = record();
    const { setSettings, setActionSettings } = createRemapper(rig.manager, { maps: [arena] });
    const charge = { map: arena.id, action: 'charge', device: 'keyboard' };
    const step = (frame) => {
      const round = recorder.tick / 100;
      if (Number.isInteger(round)) {
        setSettings({
          debounce: (round % 3) * 400,
          pressPoint: round % 2 ? 0.2 : 0.8,
          timeScale: round % 4 || 0.5,
        });
        setActionSettings(charge, { singlePress: round % 2 === 0 });
      }
      recorder.step(frame);
    };
    playAtRandom(rig, step, 30);
    const replay = createReplay(
      brawl,
      parseRecording(JSON.stringify(recorder.getRecording()), brawl).recording,
    );

    expect([replay.run(), replay.divergedAt]).toEqual([recorder.state, undefined]);
    expect(recorder.state.jumps).not.toBe(recordBrawl(30).recorder.state.jumps);
  });

  test('works inside a store that wraps it in a Proxy', () => {
    const { recorder, recording } = recordBrawl(1);
    const replay = new Proxy(createReplay(brawl, recording), {});
    replay.run();
    expect([replay.done, replay.tick, replay.state]).toEqual([true, recorder.tick, recorder.state]);
  });

  test('shows each read exactly as the unwrapped reader did', () => {
    const simulation = observing(({ input }) => {
      const changes = [];
      input.read((change) => changes.push({ ...change }));
      return JSON.stringify([input.snapshot(), input.time, changes]);
    });
    const { rig, recorder } = record(simulation);
    const plain = rig.manager.activate(arena);
    const expected = [];
    const step = (frame) => {
      recorder.step(frame);
      simulation.step(expected, { input: plain });
    };
    playAtRandom(rig, step, 20);

    expect(recorder.state).toEqual(expected);
    expect(createReplay(simulation, recorder.getRecording()).run()).toEqual(expected);
  });

  test('names the first tick that diverges', () => {
    const { recording } = recordBrawl(5);
    const step = (world, tick) => {
      brawl.step(world, tick);
      if (tick.tick >= 123) world.x += 1e-9;
    };
    const replay = createReplay({ ...brawl, step }, recording);
    replay.run();
    expect(replay.divergedAt).toBe(123);
  });

  test('pauses, steps and changes speed', () => {
    const { rig, recorder } = record(market);
    tapEach(rig, recorder.step, Array(20).fill('KeyW'));
    const replay = createReplay(market, recorder.getRecording());
    replay.paused = true;
    replay.advance(1);
    expect(replay.tick).toBe(0);
    replay.step();
    expect(replay.state.steps).toBe(1);
    Object.assign(replay, { paused: false, speed: 4 });
    replay.advance(0.02);
    expect(replay.state.steps).toBe(5);
    replay.run();
    expect([replay.tick, replay.done, replay.step()]).toEqual([20, true, false]);
  });

  test.each([
    ['by the checkpoints that it has passed', brawl, 70],
    ['from the start, with no checkpoints', { ...brawl, save: undefined, load: undefined }, 1e4],
  ])('seeks in both directions %s', (_, simulation, mostSteps) => {
    const { states, recording } = recordBrawl(20, simulation, { checkpointEvery: 1000 });
    let steps = 0;
    const step = (world, tick) => (steps++, brawl.step(world, tick));
    const replay = createReplay({ ...simulation, step }, recording);
    const checkpoints = recording.segments.map(({ tick }) => tick);
    replay.run();
    for (const tick of [900, 17, 640, 641, 0, replay.endTick, ...checkpoints.map((t) => t + 5)]) {
      steps = 0;
      replay.seek(tick);
      expect(JSON.stringify(replay.state)).toBe(states[tick]);
      expect(steps).toBeLessThan(mostSteps);
    }
    replay.seek(-5);
    expect(replay.tick).toBe(0);
    replay.seek(Infinity);
    expect(replay.done).toBe(true);
  });

  test('keeps several readers, and several reads in a tick, apart', () => {
    const simulation = observing(
      ({ inputs: [first, second] }) =>
        [first.read().jump.presses, second.read().walk.presses, first.read().jump.presses].join(),
      [arena, shop],
    );
    const { rig, recorder } = record(simulation);
    tapEach(rig, recorder.step, ['Space', 'KeyW']);
    expect(createReplay(simulation, recorder.getRecording()).run()).toEqual(['1,0,0', '0,1,0']);
  });

  test('gives changed code that reads again no second press', () => {
    const { rig, recorder } = record(observing(({ input }) => input.read().jump.pressed));
    rig.press('Space');
    recorder.step({ dt: 0.1 });
    const twice = observing(({ input }) => (input.read(), input.read(), input.snapshot().jump));
    expect(createReplay(twice, recorder.getRecording()).run()).toMatchObject([
      { held: true, pressed: false },
    ]);
  });

  test('outlives new bindings, new actions and renamed ones', () => {
    const { rig, recorder } = record(market);
    tapEach(rig, recorder.step, ['KeyW', 'KeyL']);
    const { walk: _walk, ...others } = shop.actions;
    const later = defineActionMap('shop', {
      dance: button('KeyW'),
      ...others,
      stroll: button('KeyZ', { renamedFrom: 'walk' }),
    });
    const pressed = ({ input }) =>
      Object.entries(input.read()).flatMap(([name, state]) => (state.pressed ? name : []));
    const replay = createReplay(observing(pressed, [later]), recorder.getRecording());
    expect(replay.run()).toEqual([['stroll'], ['look']]);
  });

  test('of nothing is done at once', () => {
    const { recorder } = record();
    const replay = createReplay(brawl, recorder.getRecording());
    expect([replay.done, replay.state]).toEqual([true, recorder.state]);
  });
});

describe('a recorder', () => {
  test('lets `consume` take a recent press once, and none that is old or canceled', () => {
    const simulation = observing(({ input, tick }) => {
      input.read();
      return tick % 2 ? [input.consume('jump', 30), input.consume('jump', 30)].join() : '';
    });
    const { rig, recorder } = record(simulation);
    const pressThen = (wait) => {
      rig.press('Space');
      recorder.step({ dt: 0 });
      wait();
      recorder.step({ dt: 0 });
      rig.release('Space');
    };
    pressThen(() => rig.advance(20));
    pressThen(() => rig.advance(40));
    pressThen(rig.blur);
    expect(recorder.state.filter(Boolean)).toEqual(['true,false', 'false,false', 'false,false']);
    expect(createReplay(simulation, recorder.getRecording()).run()).toEqual(recorder.state);
  });

  test('shows a replay in place of the live game, which then goes on untouched', () => {
    const { rig, recorder } = record(market);
    tapEach(rig, recorder.step, ['KeyW', 'KeyW', 'KeyW']);
    recorder.play();
    tapEach(rig, recorder.step, ['KeyW']);
    expect(recorder.state.steps).toBe(1);
    recorder.stopReplay();
    tapEach(rig, recorder.step, ['KeyL']);
    expect([recorder.state.steps, recorder.tick]).toEqual([3, 4]);
  });

  test('restarts with a seed that decides the round', () => {
    const { recorder, recording } = recordBrawl(1);
    recorder.restart(8);
    const other = recorder.state.x;
    recorder.restart(7);
    expect(recorder.state).toEqual(createReplay(brawl, recording).state);
    expect(Math.abs(recorder.state.x - other)).toBeGreaterThan(0.01);
    expect(recorder.getRecording().segments).toEqual([]);
  });

  test('goes on from the present state after `clear`', () => {
    const { rig, recorder } = recordBrawl(2);
    const { tick } = recorder;
    recorder.clear();
    playAtRandom(rig, recorder.step, 2, 5);
    const { state } = recorder;
    const replay = recorder.play(recorder.getRecording());
    expect([replay.startTick, replay.run()]).toEqual([tick, state]);
  });

  test('names the remedy for a mistake', () => {
    const { rig, recorder } = record(observing(({ input }) => input));
    recorder.step({ dt: 0 });
    expect(() => recorder.state[0].read()).toThrow(/outside `step`/);
    expect(() => recorder.step(0.016)).toThrow('recorder.step({ dt })');
    expect(() => recorder.restart(0.5)).toThrow(/32-bit whole number/);
    expect(recorder.clear).toThrow(/`save` and `load`/);
    expect(() => createRecorder(brawl, rig.manager.activate(shop))).toThrow(/in order: arena/);
    expect(() => defineSimulation({ ...brawl, load: undefined })).toThrow(/only together/);
  });
});
