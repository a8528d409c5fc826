/* oxlint-disable vitest/no-standalone-expect -- the property test calls these steps */
import { axis, button, createRemapper, defineActionMap } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { expect } from 'vitest';
import { Model } from './model.js';

export const ACTIONS = ['fire', 'combo', 'turn'];
export const KEYS = ['KeyA', 'KeyB', 'KeyC', 'KeyD', 'ShiftLeft'];
const maps = new Model().fireKeys.map((key, index) =>
  defineActionMap(`model${index}`, {
    fire: button([key, 'Pad.South']),
    combo: button('Shift+KeyA'),
    turn: axis([{ negative: 'KeyC', positive: 'KeyD' }, 'Pad.LeftStickX']),
  }),
);

/** Plays each step on a manager and on the model. */
export class Game {
  rig = createTestInput();
  model = new Model();
  remapper = createRemapper(this.rig.manager, { maps });
  pads = [0, 1].map((player) => this.plug(player));
  readers = [];

  constructor() {
    for (const [index, pad] of this.pads.entries()) pad.tap(index ? 'Pad.Start' : 'Pad.Select');
  }

  plug(player) {
    return this.rig.connectGamepad({ id: `Pad ${player}` });
  }

  key(name, isDown) {
    if (isDown && this.model.isAway) this.focus(true);
    this.rig[isDown ? 'press' : 'release'](name);
    this.model[isDown ? 'press' : 'release'](name, 0);
  }

  south(player, isDown) {
    this.pads[player][isDown ? 'press' : 'release']('Pad.South');
    this.model[isDown ? 'press' : 'release']('Pad.South', player);
  }

  stick(player, x) {
    this.pads[player].move('Pad.LeftStickX', x);
    this.model.sticks[player] = x;
    this.model.update('release');
  }

  replug(player) {
    this.pads[player].disconnect();
    this.pads[player] = this.plug(player);
    this.model.sticks[player] = 0;
    this.model.down = this.model.down.filter(
      ({ name, owner }) => name !== 'Pad.South' || owner !== player,
    );
    this.model.update('cancel');
  }

  focus(hasFocus) {
    this.rig[hasFocus ? 'focus' : 'blur']();
    this.model.isAway = !hasFocus;
    if (!hasFocus) this.model.down = this.model.down.filter(({ name }) => name.startsWith('Pad.'));
    this.model.update('cancel');
  }

  addLayer(modal) {
    this.model.layers.push({ modal, handle: this.rig.manager.addLayer({ modal }) });
    this.model.update('cancel');
  }

  addMask(filter) {
    this.model.masks.push({ ...filter, unmask: this.rig.manager.mask(filter) });
    this.model.update('cancel');
  }

  remove(what, pick) {
    const [removed] = this.model[what].splice(pick % this.model[what].length, 1);
    (removed?.unmask ?? removed?.handle.dispose)?.();
    this.model.update('cancel');
  }

  activate({ map, layer: pick, ...options }) {
    // A map that starts soon after a press counts as opened by it, which the model leaves out.
    this.rig.advance(501);
    const layer = this.model.layers[pick];
    const heard = Object.fromEntries(
      ACTIONS.map((name) => [name, { press: 0, release: 0, cancel: 0 }]),
    );
    const count = (type) =>
      Object.fromEntries(ACTIONS.map((name) => [name, () => heard[name][type]++]));
    const handlers = {
      onPress: count('press'),
      onRelease: count('release'),
      onCancel: count('cancel'),
    };
    const input = this.rig.manager.activate(maps[map], {
      ...options,
      ...handlers,
      layer: layer?.handle,
    });
    const expected = this.model.activate({ ...options, map, layer });
    this.readers.push({
      input,
      heard,
      expected,
      read: Object.fromEntries(ACTIONS.map((name) => [name, { press: 0, release: 0, cancel: 0 }])),
    });
  }

  dispose(pick) {
    const reader = this.readers[pick % this.readers.length];
    reader.input.dispose();
    reader.expected.isActive = false;
    this.model.update('cancel');
  }

  rebind(map, key) {
    this.remapper.bind({ map: maps[map].id, action: 'fire', device: 'keyboard', slot: 0 }, key);
    this.remapper.resolveConflict('keep-both');
    this.model.fireKeys[map] = key;
    this.model.update('cancel');
  }

  advance(ms) {
    this.rig.advance(ms);
  }

  /** A read shows just what happened since that reader's previous one. */
  read(pick) {
    const { input, expected, read } = this.readers[pick % this.readers.length];
    const states = input.read();
    for (const name of ACTIONS) {
      const [now, before] = [expected[name], read[name]];
      expect(states[name]).toMatchObject({
        held: now.held,
        presses: now.press - before.press,
        released: now.release > before.release,
        canceled: now.cancel > before.cancel,
      });
      expect(Math.abs(states[name].value)).toBeLessThanOrEqual(1);
      read[name] = { ...now };
    }
    // A second read has no tap left to show.
    const { value } = input.read().turn;
    expect(Number.isNaN(expected.value) ? [-1, 1] : [expected.value]).toContain(value);
  }

  compareHandlers() {
    const summary = (counts) =>
      JSON.stringify(
        ACTIONS.map((name) => [counts[name].press, counts[name].release, counts[name].cancel]),
      );
    expect(this.readers.map(({ heard }) => summary(heard))).toEqual(
      this.readers.map(({ expected }) => summary(expected)),
    );
  }
}
