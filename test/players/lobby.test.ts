import {
  ARROWS,
  BindingError,
  WASD,
  axis,
  button,
  createLobby,
  defineDevice,
  vector,
} from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, addToPage, createRig, keyDown, mapOf } from '../core/helpers.js';
import { DUALSENSE, SWITCH_PRO, seatFour } from './helpers.js';

function openLobby(options = {}) {
  const rig = createRig();
  const lobby = createLobby(rig.manager, { max: 4, ...options });
  const seats = () =>
    lobby.players.map(({ player, devices }) =>
      [player, ...devices.map(({ family, device }) => family ?? device)].join(' '),
    );
  const pads = [undefined, DUALSENSE, SWITCH_PRO].map((id) => rig.connectGamepad({ id }));
  return { rig, lobby, seats, pads, ...seatFour(rig) };
}

describe('a lobby', () => {
  it('seats whoever presses, up to its size, and keeps that press from the game', () => {
    const { rig, pads, seats, log, playersOf } = openLobby({ max: 3 });
    pads[2].tap('Pad.South');
    rig.tap('Space');
    pads[0].tap('Pad.Start');
    pads[1].tap('Pad.South');
    expect(seats()).toEqual(['0 nintendo', '1 keyboard', '2 xbox']);
    expect(log).toEqual([]);
    expect(pads.map(playersOf)).toEqual([[2], [], [0]]);
    rig.tap('Space');
    expect(log).toEqual(['1 press jump']);
  });

  it('seats a co-pilot beside whoever holds Select or C, even when it is full', () => {
    const { rig, pads, seats, playersOf } = openLobby({ max: 2 });
    rig.tap('Enter');
    pads[0].tap('Pad.South');
    for (const [pilot, control, helper] of [
      [pads[0], 'Pad.Select', pads[1]],
      [rig, 'KeyC', pads[2]],
    ]) {
      pilot.press(control);
      rig.advance(100);
      helper.tap('Pad.South');
      pilot.release(control);
    }
    expect(seats()).toEqual(['0 keyboard nintendo', '1 xbox playstation']);
    expect(pads.map(playersOf)).toEqual([[1], [1], [0]]);
    pads[1].tap('Pad.East');
    expect(seats()).toEqual(['0 keyboard nintendo', '1 xbox']);
    rig.tap('Escape');
    expect(seats()).toEqual(['1 xbox']);
  });

  it('makes no co-pilot for a player who is still holding the Select that they joined with', () => {
    const { rig, pads, seats } = openLobby();
    pads[0].press('Pad.Select');
    rig.advance(100);
    pads[1].tap('Pad.South');
    expect(seats()).toEqual(['0 xbox', '1 playstation']);
  });

  it('seats nobody for a stick, the d-pad or the button that leaves', () => {
    const { pads, seats } = openLobby();
    for (const control of ['Pad.LeftStickUp', 'Pad.DPadUp', 'Pad.East']) pads[0].tap(control);
    expect(seats()).toEqual([]);
  });

  it('frees a seat for the next to join, and cancels what its player held', () => {
    const { pads, seats, log } = openLobby();
    pads[0].tap('Pad.South');
    pads[1].tap('Pad.South');
    pads[0].press('Pad.South');
    pads[0].tap('Pad.East');
    expect(log).toEqual(['0 press jump', '0 cancel jump']);
    expect(seats()).toEqual(['1 playstation']);
    pads[2].tap('Pad.South');
    expect(seats()).toEqual(['0 nintendo', '1 playstation']);
  });

  it('gives the keyboard and mouse back to player 0 when they leave', () => {
    const { rig, pads, seats } = openLobby();
    const shots = [0, 1].map((player) => activate(rig, { fire: button('Mouse.Left') }, { player }));
    pads[0].tap('Pad.South');
    rig.tap('Enter');
    rig.tap('Mouse.Left');
    expect(shots.map(({ log }) => log.length)).toEqual([0, 2]);
    rig.tap('Escape');
    rig.tap('Mouse.Left');
    expect(shots.map(({ log }) => log.length)).toEqual([2, 2]);
    expect(seats()).toEqual(['0 xbox']);
  });

  it('swaps seats, and a held button presses nothing for its new player', () => {
    const { lobby, pads, log, seats, playersOf } = openLobby();
    pads[0].tap('Pad.South');
    pads[1].tap('Pad.South');
    pads[0].press('Pad.South');
    lobby.swap(0, 1);
    lobby.swap(0, 3);
    expect(log).toEqual(['0 press jump', '0 cancel jump']);
    pads[0].release('Pad.South');
    expect(seats()).toEqual(['1 xbox', '3 playstation']);
    expect(pads.slice(0, 2).map(playersOf)).toEqual([[1], [3]]);
  });

  it('maps devices to players as well, and reports each change once', () => {
    const onChange = vi.fn();
    const { lobby, pads } = openLobby({ onChange });
    onChange.mockClear();
    pads[1].tap('Pad.South');
    pads[1].tap('Pad.South');
    expect(lobby.devices.map(({ player }) => player)).toEqual([undefined, undefined, 0, undefined]);
    pads[1].disconnect();
    expect(onChange.mock.calls.map(([{ players }]) => players[0].connected)).toEqual([true, false]);
    lobby.leave(0);
    expect(lobby.devices).toHaveLength(3);
  });

  it('takes its own controls and chords', () => {
    const { pads, seats } = openLobby({
      join: 'Pad.LeftBumper+Pad.RightBumper',
      leave: ['Pad.Select'],
    });
    pads[0].tap('Pad.South');
    pads[0].tap('Pad.LeftBumper');
    pads[1].tap('Pad.RightBumper+Pad.LeftBumper');
    pads[1].tap('Pad.East');
    expect(seats()).toEqual(['0 playstation']);
    pads[1].tap('Pad.Select');
    expect(seats()).toEqual([]);
  });

  it('seats a pad that has no standard layout', () => {
    const { rig, seats } = openLobby();
    rig.connectGamepad({ id: 'Arcade stick', mapping: '' }).tap('Pad.Button2');
    expect(seats()).toEqual(['0 generic']);
  });

  it('lets two share the keyboard', () => {
    const { rig, pads, seats } = openLobby({ keyboardSeats: ['Space', 'Enter'] });
    const shared = mapOf({ move: vector(WASD) }, { players: [{}, { move: [ARROWS] }] });
    const second = activate(rig, shared, { player: 1 });
    rig.tap('Enter');
    rig.tap('Space');
    pads[0].tap('Pad.South');
    expect(seats()).toEqual(['0 keyboard', '1 keyboard', '2 xbox']);
    rig.press('ArrowUp');
    expect(second.read().move.y).toBe(-1);
    rig.tap('Enter');
    expect(seats()).toEqual(['0 keyboard', '2 xbox']);
    rig.tap('Escape');
    expect(seats()).toEqual(['2 xbox']);
  });

  it('when locked lets nobody join or leave, but a lost pad return', () => {
    const { rig, lobby, pads, playersOf } = openLobby();
    pads[0].tap('Pad.South');
    lobby.dispose();
    const match = createLobby(rig.manager, { max: 4, locked: true });
    pads[0].tap('Pad.East');
    pads[1].tap('Pad.South');
    pads[0].disconnect();
    expect(playersOf(rig.connectGamepad())).toEqual([0]);
    expect(match.players).toHaveLength(1);
  });

  it('frees the seats beyond its size when it opens', () => {
    const { rig, lobby, pads, seats } = openLobby();
    for (const pad of pads) pad.tap('Pad.South');
    lobby.dispose();
    createLobby(rig.manager, { max: 2 });
    expect(seats()).toEqual(['0 xbox', '1 playstation']);
  });

  it('hears nothing under a modal layer or from a text field', () => {
    const { rig, pads, seats } = openLobby();
    pads[0].tap('Pad.South');
    const menu = rig.manager.addLayer({ modal: true });
    pads[0].tap('Pad.East');
    pads[1].tap('Pad.South');
    menu.dispose();
    expect(keyDown('Space', { key: ' ' }, addToPage('<input>')).defaultPrevented).toBe(false);
    expect(seats()).toEqual(['0 xbox']);
  });

  it('keeps the page from scrolling when Space joins', () => {
    createLobby(createRig().manager, { max: 2 });
    expect(keyDown('Space', { key: ' ' }).defaultPrevented).toBe(true);
  });
});

describe('assigning a device', () => {
  it('gives one player a wheel and separate pedals, which both return', () => {
    const { rig, lobby } = openLobby();
    const car = activate(rig, { gas: axis('Pad.Axis5', { deadZone: 0 }) }, { player: 2 });
    const plug = (id) => rig.connectGamepad({ id, mapping: '', axes: [0, 0, 0, 0, 0, 0] });
    const [, pedals] = ['Wheel', 'Pedals'].map(plug);
    for (const device of lobby.devices.slice(-2)) lobby.assign(device, 2);
    pedals.disconnect();
    expect(lobby.players).toMatchObject([{ player: 2, connected: false }]);
    plug('Pedals').move('Pad.Axis5', 0.25);
    expect(car.read().gas.value).toBe(0.25);
    expect(lobby.players[0].devices.map(({ id }) => id)).toEqual(['Wheel', 'Pedals']);
  });

  it('takes an added device by name, and its units as they are', () => {
    const { rig, lobby } = openLobby();
    let device;
    rig.manager.addDevice(
      defineDevice({
        name: 'Buzzer',
        controls: { Hit: 'button' },
        start: (it) => void (device = it),
      }),
    );
    const logs = [0, 1, 2].map(
      (player) => activate(rig, { hit: button('Buzzer.Hit') }, { player }).log,
    );
    const red = device.connect('red');
    lobby.assign('buzzer', 1);
    lobby.assign(red, 2);
    device.emit('Hit');
    red.disconnect();
    device.connect('red').emit('Hit');
    expect(logs).toEqual([[], ['press hit'], ['press hit']]);
  });
});

it.each([
  [(manager) => createLobby(manager, { max: 0 }), /"max".*whole number from 1/],
  [(manager) => createLobby(manager, { max: 2, join: 'Pad.Suoth' }), /Did you mean "Pad.South"/],
  [(manager) => createLobby(manager).assign('wheel', 0), /Cannot assign "wheel"/],
  [(manager) => createLobby(manager).assign('keyboard', -1), /whole number from 0/],
  [(manager) => createLobby(manager).swap(0), /whole number from 0/],
])('a mistake with a lobby names its remedy (%#)', (mistake, message) => {
  const { manager } = createRig();
  expect(() => mistake(manager)).toThrow(BindingError);
  expect(() => mistake(manager)).toThrow(message);
});

it('tells a lobby of a new pad before a listener that came first', () => {
  const rig = createRig();
  const log = [];
  rig.manager.on('connect', () => log.push('listener'));
  createLobby(rig.manager, { onChange: () => log.push('lobby') });
  rig.connectGamepad();
  expect(log).toEqual(['lobby', 'listener']);
});
