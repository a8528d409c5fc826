import {
  ARROWS,
  WASD,
  addSequence,
  button,
  createInputManager,
  createLobby,
  vector,
} from 'react-game-input/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { activate, createRig, mapOf, stub } from '../core/helpers.js';
import { DUALSENSE, arena, seatFour } from './helpers.js';

function twoPlayers(second = {}) {
  const rig = createRig();
  const game = seatFour(rig);
  const pads = [rig.connectGamepad(), rig.connectGamepad(second)];
  expect(pads.map(game.playersOf)).toEqual([[0], [1]]);
  return { rig, pads, ...game };
}

describe('with no lobby', () => {
  it('pads take seats in the order of their first press, whatever their index', () => {
    const rig = createRig();
    const { playersOf } = seatFour(rig);
    const [a, b, c] = [0, 1, 3].map((index) => rig.connectGamepad({ index }));
    expect([c, a, b, c].map(playersOf)).toEqual([[0], [1], [2], [0]]);
  });

  it('drift and a trigger that rests at -1 take no seat', () => {
    const rig = createRig();
    const { playersOf } = seatFour(rig);
    rig.connectGamepad({ mapping: '', axes: [0, 0, -1] });
    rig.connectGamepad().move('Pad.LeftStick', 0.2, 0.1);
    expect(playersOf(rig.connectGamepad())).toEqual([0]);
  });

  it('a pad has no `player` in any event or result until it has a seat', () => {
    const rig = createRig();
    const lobby = createLobby(rig.manager, { max: 2, join: 'Pad.Start' });
    const players = {};
    const note = (name) => (event) => void (players[name] = event.player);
    rig.manager.on('connect', note('connect'));
    rig.manager.on('control', note('control'));
    rig.manager.activate(arena, { onPress: { jump: note('action') } });
    addSequence(rig.manager, ['Pad.North', 'Pad.West'], note('combo'));
    const pad = rig.connectGamepad();
    const play = () => {
      for (const control of ['Pad.South', 'Pad.North', 'Pad.West']) pad.tap(control);
      note('roster')(lobby.devices.find(({ device }) => device === 'gamepad'));
    };
    const all = (player) => ({ control: player, action: player, combo: player, roster: player });

    play();
    expect(players).toStrictEqual({ connect: undefined, ...all(undefined) });
    pad.tap('Pad.Start');
    play();
    expect(players).toMatchObject(all(0));
  });

  it('every device drives a map that names no player', () => {
    const { rig, pads } = twoPlayers();
    const { log } = activate(rig, arena);
    for (const pad of pads) pad.tap('Pad.South');
    rig.tap('Space');
    expect(log.filter((line) => line === 'press jump')).toHaveLength(3);
  });

  it('the keyboard serves player 0, and those to whom the map gives keys', () => {
    const rig = createRig();
    const shared = mapOf(
      { move: vector([WASD, 'Pad.LeftStick']), jump: button('Space') },
      { players: [{}, { move: [ARROWS] }] },
    );
    const { inputs, log } = seatFour(rig, shared);
    rig.press('KeyD');
    rig.press('ArrowLeft');
    rig.press('Space');
    expect(inputs.map((input) => input.read().move.x)).toEqual([1, -1, 0, 0]);
    expect(log).toEqual(['0 press jump']);
  });
});

describe('a lost pad', () => {
  it('is canceled, and has its seat back at once at another index', () => {
    const { rig, pads, log, inputs, playersOf } = twoPlayers();
    pads[0].press('Pad.South');
    pads[0].disconnect();
    expect(log).toEqual(['0 press jump', '0 cancel jump']);
    const back = rig.connectGamepad({ index: 3 });
    back.move('Pad.LeftStick', 0.4, 0);
    expect(inputs[0].read().move.x).toBeGreaterThan(0);
    expect([back, pads[1]].map(playersOf)).toEqual([[0], [1]]);
  });

  it('keeps its seat from another model that takes its index', () => {
    const { rig, pads, playersOf } = twoPlayers();
    pads[0].disconnect();
    expect(playersOf(rig.connectGamepad({ id: DUALSENSE, index: 0 }))).toEqual([2]);
    expect(playersOf(rig.connectGamepad())).toEqual([0]);
  });

  it('is told from another model when both return in the other order', () => {
    const { rig, pads, playersOf } = twoPlayers({ id: DUALSENSE });
    for (const pad of pads) pad.disconnect();
    const back = [rig.connectGamepad({ id: DUALSENSE }), rig.connectGamepad()];
    expect(back.map(playersOf)).toEqual([[1], [0]]);
  });

  it('needs a press when an identical one is lost too, and that press does nothing else', () => {
    const { rig, pads, playersOf } = twoPlayers();
    const roster = createLobby(rig.manager);
    for (const pad of pads) pad.disconnect();
    const [a, b] = [rig.connectGamepad(), rig.connectGamepad()];
    expect(roster.players.map(({ connected }) => connected)).toEqual([false, false]);
    expect([b, a].map(playersOf)).toEqual([[], []]);
    expect([b, a].map(playersOf)).toEqual([[0], [1]]);
  });
});

describe('a layer or mask for one player', () => {
  it.each([
    ['modal layer', (manager) => manager.addLayer({ modal: true, player: 1 }).dispose],
    ['mask', (manager) => manager.mask({ player: 1 })],
  ])('as a %s cancels that player and lets the others play on', (_, block) => {
    const { rig, pads, log, playersOf } = twoPlayers();
    for (const pad of pads) pad.press('Pad.South');
    log.length = 0;
    const unblock = block(rig.manager);
    expect(log).toEqual(['1 cancel jump']);
    for (const pad of pads) pad.release('Pad.South');
    expect(pads.map(playersOf)).toEqual([[0], []]);
    unblock();
    expect(pads.map(playersOf)).toEqual([[0], [1]]);
  });

  it('hides the controls that it binds from that player only', () => {
    const { rig, pads, playersOf } = twoPlayers();
    const layer = rig.manager.addLayer({ player: 1 });
    const bag = activate(rig, { use: button('Pad.South') }, { layer, player: 1 });
    expect(pads.map(playersOf)).toEqual([[0], []]);
    expect(bag.log).toEqual(['press use', 'release use']);
  });

  it('does not give the other players to a map in it that names no player', () => {
    const { rig, pads, playersOf } = twoPlayers();
    const layer = rig.manager.addLayer({ modal: true, player: 1 });
    const bag = activate(rig, { use: button('Pad.South') }, { layer });
    expect(playersOf(pads[0])).toEqual([0]);
    expect(bag.log).toEqual([]);
  });
});

it("a simultaneous chord is made of one player's presses, and delays nobody else's", () => {
  const { rig, pads, log } = twoPlayers();
  const grab = { grab: button('Pad.South+Pad.West', { within: 50 }) };
  const first = activate(rig, grab, { player: 0 });
  pads[0].press('Pad.South');
  pads[1].press('Pad.West+Pad.South');
  expect([first.log, log]).toEqual([[], ['1 press jump']]);
  pads[0].press('Pad.West');
  rig.advance(100);
  expect([first.log, log]).toEqual([['press grab'], ['1 press jump']]);
});

describe('pads as the browser lists them', () => {
  function browserWith(...pads) {
    const natives = pads.map((pad, index) => ({
      id: 'Pad',
      mapping: 'standard',
      ...pad,
      index,
      axes: [0, 0, 0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    }));
    stub(navigator, 'getGamepads', () => natives);
    let now = 1000;
    stub(performance, 'now', () => now);
    const manager = createInputManager({ storageKey: null });
    let stop = manager.start();
    onTestFinished(() => stop());
    return {
      manager,
      restart: () => {
        stop();
        stop = manager.start();
      },
      /** After some ms, one poll finds each pad with this button down, or with none. */
      poll: (ms, ...buttons) => {
        now += ms;
        natives.forEach((native, pad) =>
          native.buttons.forEach((button, index) => (button.value = +(buttons[pad] === index))),
        );
        return manager.gamepads;
      },
    };
  }

  it.each([
    ['in a lobby', { max: 4 }],
    ['with no lobby', {}],
  ])('give one player for a pad that shows up twice, %s', (_, options) => {
    const { manager, poll } = browserWith({}, { id: 'Virtual pad' });
    const lobby = createLobby(manager, options);
    poll(16, 0, 0);
    poll(100);
    // Later the copy comes a frame before the original, and then a frame after it.
    poll(100, undefined, 0);
    poll(16, 0, 0);
    poll(100);
    poll(100, 0);
    poll(16, 0, 0);
    poll(100);
    expect(lobby.players).toHaveLength(1);
  });

  it('give one player when the copy has another layout and comes a poll later', () => {
    const { manager, poll } = browserWith({}, { mapping: '' });
    const lobby = createLobby(manager, { max: 4 });
    poll(16, 0);
    poll(5, 0, 2);
    poll(100);
    expect(lobby.players).toHaveLength(1);
  });

  it('let the second of two people who pressed together join with the next press', () => {
    const { manager, poll } = browserWith({}, {});
    const lobby = createLobby(manager, { max: 4 });
    poll(16, 0, 0);
    poll(100);
    poll(100, undefined, 0);
    poll(30);
    poll(30);
    expect(lobby.players).toHaveLength(2);
  });

  it('keep their seats, though identical, while the manager stops and starts', () => {
    const { manager, poll, restart } = browserWith({}, {});
    const { log } = seatFour({ manager });
    poll(100, undefined, 0);
    poll(100, 0);
    poll(100);
    restart();
    log.length = 0;
    poll(100, 0);
    expect(log).toEqual(['1 press jump']);
  });
});
