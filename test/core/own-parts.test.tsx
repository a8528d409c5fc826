import {
  WASD,
  axis,
  button,
  defineActionMap,
  defineDevice,
  defineInteraction,
  useActionMap,
  vector,
} from 'react-game-input';
import { createRemapper } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { renderResults } from '../react/helpers.js';
import { activate, createRig, mapOf, play } from './helpers.js';

const mash = (presses) =>
  defineInteraction({
    createState: () => ({ count: 0 }),
    onDown(action, state) {
      state.count = (state.count + 1) % presses;
      action.setProgress(state.count / presses);
      if (state.count) return action.wait(300 * action.timeScale);
      action.stopWaiting();
      action.press();
    },
    onUp: (action) => action.release(),
    onTimeout(action, state) {
      state.count = 0;
      action.setProgress(0);
    },
  });

const tapTimes = (rig, times, gap = 100) => {
  for (let i = 0; i < times; i++) {
    rig.tap('Space');
    rig.advance(gap);
  }
};

describe("a game's own interaction", () => {
  const struggle = (options) => ({ free: button('Space', { interaction: mash(4), ...options }) });

  it('presses when it says, and shows its progress before', () => {
    const { rig, read, log } = play(struggle());
    tapTimes(rig, 3);
    expect([read().free.progress, read().free.value, log]).toEqual([0.75, 0, []]);
    rig.press('Space');
    expect(read().free).toMatchObject({ pressed: true, value: 1, progress: 1 });
    rig.release('Space');
    expect([log, rig.needsFrame]).toEqual([['press free', 'release free'], false]);
  });

  it('waits on the timeline, for as long as the player has set', () => {
    const map = mapOf(struggle());
    const { rig, log } = play(map);
    tapTimes(rig, 4, 400);
    expect(log).toEqual([]);
    createRemapper(rig.manager, { maps: [map] }).setSettings({ timeScale: 2 });
    tapTimes(rig, 4, 400);
    expect(log).toEqual(['press free', 'release free']);
  });

  it.each([
    ['a blur', (rig) => rig.blur()],
    ['a mask', (rig) => rig.manager.mask()()],
    ['a modal layer', (rig) => rig.manager.addLayer({ modal: true }).dispose()],
  ])('starts over after %s between two presses', (_, takeAway) => {
    const { rig, read, log } = play(struggle());
    tapTimes(rig, 3);
    takeAway(rig);
    expect([read().free.progress, rig.needsFrame]).toEqual([0, false]);
    tapTimes(rig, 3);
    expect(log).toEqual([]);
  });

  it('counts apart for each player', () => {
    const rig = createRig();
    const map = mapOf({ free: button('Pad.South', { interaction: mash(2) }) });
    const logs = [0, 1].map((player) => activate(rig, map, { player }).log);
    const pads = [0, 1].map(() => rig.connectGamepad());
    for (const pad of [pads[0], pads[1], pads[1]]) {
      pad.tap('Pad.South');
      rig.advance(50);
    }
    expect(logs).toEqual([[], ['press free', 'release free']]);
  });

  it('feeds a toggle', () => {
    const { rig, log } = play(struggle({ toggle: true }));
    tapTimes(rig, 7);
    expect(log).toEqual(['press free']);
    tapTimes(rig, 1);
    expect(log).toEqual(['press free', 'release free']);
  });

  it('follows a trigger through its stages, and is canceled, not released, when that goes', () => {
    const stage = (from) =>
      defineInteraction({
        onChange: (action) =>
          action.value < from ? action.release() : action.isHeld || action.press(),
      });
    const { rig, log } = play({
      aim: button('Pad.RightTrigger', { interaction: stage(0.2) }),
      fire: button('Pad.RightTrigger', { interaction: stage(0.9) }),
    });
    const pad = rig.connectGamepad();
    for (const value of [0.1, 0.3, 1, 0.3]) pad.move('Pad.RightTrigger', value);
    pad.disconnect();
    expect(log).toEqual(['press aim', 'press fire', 'release fire', 'cancel aim']);
  });

  it("takes an inline one's latest values, and keeps its state", () => {
    const { rig, results, rerender } = renderResults(({ presses = 9 }) =>
      useActionMap(
        defineActionMap('web', { free: button('Space', { interaction: mash(presses) }) }),
      ),
    );
    tapTimes(rig, 2);
    rerender({ presses: 3 });
    tapTimes(rig, 1);
    expect(results.at(-1).read().free.presses).toBe(1);
  });

  it('is reported when it throws, and harms no other action', () => {
    const onError = vi.fn();
    const rig = createRig({ onError });
    const interaction = defineInteraction({ onDown: () => JSON.parse('{') });
    const { log } = activate(rig, { odd: button('Space', { interaction }), jump: button('Space') });
    rig.tap('Space');
    expect([onError.mock.calls.length, log]).toEqual([1, ['press jump', 'release jump']]);
  });

  it.each([
    [() => defineInteraction({ onDwon() {} }), 'Did you mean "onDown"'],
    [() => mapOf({ a: button('Space', { interaction: mash }) }), 'what defineInteraction returns'],
    [() => mapOf({ a: button('Space', { interaction: mash(2), hold: true }) }), 'two actions'],
    [() => mapOf({ a: vector(WASD, { processors: [2] }) }), 'a list of functions'],
  ])('refuses a mistake with the remedy (%#)', (define, remedy) => {
    expect(define).toThrow(remedy);
  });
});

describe("a game's own processors", () => {
  const dropSmall = (value) => {
    if (Math.abs(value.x) < 0.3) value.x = 0;
    if (Math.abs(value.y) < 0.3) value.y = 0;
  };
  const swap = (value) => ([value.x, value.y] = [value.y, value.x]);

  it('run in order, before the curve and the scale', () => {
    const stick = { control: 'Pad.LeftStick', invertY: true };
    const options = { deadZone: 0, curve: 2, processors: [dropSmall, swap] };
    const { rig, read } = play({ move: vector(stick, options) });
    rig.connectGamepad().move('Pad.LeftStick', 0.5, 0.2);
    expect(read().move).toMatchObject({ x: 0, y: -0.25 });
  });

  it('decide whether the action is held', () => {
    const { rig, log } = play({ move: vector('Pad.LeftStick', { processors: [dropSmall] }) });
    rig.connectGamepad().move('Pad.LeftStick', 0.25, 0.25);
    expect(log).toEqual([]);
  });

  it('are told where the value comes from', () => {
    const seen = new Set();
    const note = (_, { control, device, isStick }) => seen.add(`${control} ${device} ${isStick}`);
    const { rig } = play({ turn: axis(['KeyD', 'Pad.LeftStickX'], { processors: [note] }) });
    rig.tap('KeyD');
    rig.connectGamepad().move('Pad.LeftStickX', 1);
    expect([...seen]).toEqual(['KeyD keyboard false', 'Pad.LeftStick gamepad true']);
  });

  it.each([
    [NaN, 0],
    [Infinity, 0],
    [5, 1],
  ])('cannot push the value out of range (%s)', (given, shown) => {
    const { rig, read } = play({
      turn: axis('KeyD', { processors: [(value) => (value.x = given)] }),
    });
    rig.press('KeyD');
    expect(read().turn.value).toBe(shown);
  });
});

it("lets a game's own device listen to the page, and let go on a blur", () => {
  const rig = createRig();
  const start = ({ view, listen, emit, cancel, onInputLost }) => {
    listen(view, 'pedal', () => emit('Down'));
    onInputLost(cancel);
  };
  const remove = rig.manager.addDevice(
    defineDevice({ name: 'Pedal', controls: { Down: 'button' }, start }),
  );
  const { log } = activate(rig, { go: button('Pedal.Down') });
  for (const between of [() => (rig.blur(), rig.focus()), remove, () => {}]) {
    dispatchEvent(new Event('pedal'));
    between();
  }
  expect(log).toEqual(['press go', 'cancel go', 'press go', 'cancel go']);
});

it('shows a game nothing of the insides, in a reader or a pad', () => {
  const { rig, input } = play({ jump: button('Space') });
  rig.connectGamepad();
  const [pad] = rig.manager.gamepads;
  expect([input, pad, pad.leftStick].map((face) => Object.keys(face).sort().join())).toEqual([
    'consume,dispose,map,read,readUntil,reset,setEnabled,snapshot,time',
    'id,index,isHeld,leftStick,rightStick',
    'x,y',
  ]);
});
