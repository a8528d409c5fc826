/* oxlint-disable vitest/no-standalone-expect -- the property test calls these steps */
import { axis, button, createRemapper, defineActionMap, vector } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { expect } from 'vitest';
import { Faulty } from './faults.js';
import { ACTIONS, BUTTONS, Model, TURBO } from './model.js';
import { mountSelectors } from './selectors.js';
import { TICK } from './timing.js';

export const KEYS = [
  'KeyA',
  'KeyB',
  'KeyC',
  'KeyD',
  'KeyE',
  'KeyJ',
  'KeyK',
  'KeyT',
  'KeyU',
  'ShiftLeft',
];
export const PAD_BUTTONS = ['Pad.South', 'Pad.North', 'Pad.West', 'Pad.RightTrigger'];
const maps = new Model().fireKeys.map((key, index) =>
  defineActionMap(`model${index}`, {
    fire: button([key, 'Pad.South']),
    ...Object.fromEntries(Object.entries(BUTTONS).map(([name, parts]) => [name, button(...parts)])),
    turn: axis([{ negative: 'KeyC', positive: 'KeyD' }, 'Pad.LeftStickX']),
    walk: vector('Pad.RightStick'),
  }),
);

/** Plays each step on a manager and on the model. */
export class Game {
  errors = [];
  rig = createTestInput({ onError: ({ message }) => this.errors.push(message) });
  faulty = new Faulty(this.rig);
  model = new Model();
  remapper = createRemapper(this.rig.manager, { maps });
  pads = [0, 1].map((player) => this.plug(player));
  selectors = mountSelectors(this.rig.manager, maps);
  readers = [];
  longestDebounce = 0;

  constructor() {
    for (const [index, pad] of this.pads.entries()) pad.tap(index ? 'Pad.Start' : 'Pad.Select');
  }

  plug(player) {
    return this.rig.connectGamepad({ id: `Pad ${player}` });
  }

  key(name, isDown) {
    if (isDown) this.outwaitEcho('keyboard');
    if (isDown && this.model.isAway) this.focus(true);
    this.rig[isDown ? 'press' : 'release'](name);
    this.follow(0, name, isDown);
  }

  tap(name, ticks) {
    this.key(name, true);
    this.advance(ticks);
    this.key(name, false);
  }

  /** The model knows no echoes, so one player's key and pad button are never pressed together. */
  outwaitEcho(device) {
    if (this.lastDevice !== device) this.advance(Math.ceil(60 / TICK));
    this.lastDevice = device;
  }

  padButton(player, name, isDown) {
    if (isDown && !player) this.outwaitEcho('pad');
    this.pads[player][isDown ? 'press' : 'release'](name);
    this.follow(player, name, isDown);
  }

  follow(player, name, isDown) {
    this.model.change(player, isDown ? [name] : [], isDown ? [] : [name], 'release');
  }

  stick(player, x) {
    this.outwaitBounce();
    this.pads[player].move('Pad.LeftStickX', x);
    this.followStick(player, { 'Pad.LeftStickLeft': x < 0, 'Pad.LeftStickRight': x > 0 });
  }

  roll(player, x, y) {
    this.outwaitBounce();
    this.pads[player].move('Pad.RightStick', x, y);
    this.followStick(player, { 'Pad.RightStickRight': x > 0, 'Pad.RightStickDown': y > 0 });
  }

  followStick(player, sides) {
    const changed = Object.keys(sides).filter(
      (name) => sides[name] !== !!this.model.find(name, player),
    );
    const released = changed.filter((name) => !sides[name]);
    const pressed = changed.filter((name) => sides[name]);
    this.model.change(player, pressed, released, released.length ? 'release' : 'cancel');
  }

  point(x, y) {
    this.rig.move('Mouse.Position', x, y);
  }

  fail(callback, fault, calls) {
    this.faulty.arm(callback, fault, calls);
  }

  replug(player) {
    const isOnPad = ({ name, owner }) => name.startsWith('Pad.') && owner === player;
    this.pads[player].disconnect();
    this.pads[player] = this.plug(player);
    for (const { latch } of this.model.activations)
      if (latch && isOnPad(latch)) latch.isGone = true;
    this.model.down = this.model.down.filter((control) => !isOnPad(control));
    for (const name of PAD_BUTTONS) this.model.bouncesUntil.delete(player + name);
    this.model.update('cancel');
  }

  focus(hasFocus) {
    this.rig[hasFocus ? 'focus' : 'blur']();
    this.model.isAway = !hasFocus;
    this.model.update('cancel');
    if (hasFocus) return;
    this.model.down = this.model.down.filter(({ name }) => name.startsWith('Pad.'));
    for (const { dash } of this.model.activations) dash.abort();
  }

  addLayer(modal, except) {
    this.model.layers.push({ modal, except, handle: this.rig.manager.addLayer({ modal, except }) });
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

  calmDown() {
    // A map that starts soon after a press counts as opened by it, which the model leaves out.
    this.advance(11);
  }

  activate({ map, layer: pick, ...options }) {
    const layer = this.model.layers[pick];
    const heard = Object.fromEntries(
      ACTIONS.map((name) => [name, { press: 0, release: 0, cancel: 0, repeats: 0 }]),
    );
    const count = (type) =>
      Object.fromEntries(
        ACTIONS.map((name) => [
          name,
          ({ repeat }) => (heard[name][type]++, (heard[name].repeats += +repeat)),
        ]),
      );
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

  turbo(map, isOn) {
    const target = { map: maps[map].id, action: 'fire', device: 'keyboard' };
    this.remapper.setActionSettings(target, { turbo: isOn });
    this.model.retune(map, 'fire', isOn ? { repeat: TURBO } : undefined);
  }

  singlePress(map, action, isOn) {
    const target = { map: maps[map].id, action, device: 'keyboard' };
    this.remapper.setActionSettings(target, { singlePress: isOn });
    this.model.retune(map, action, isOn ? {} : undefined);
  }

  debounce(ms) {
    for (const player of [0, 1])
      createRemapper(this.rig.manager, { maps, player }).setSettings({ debounce: ms });
    this.model.debounce = ms;
    this.longestDebounce = Math.max(this.longestDebounce, ms);
  }

  /** Every push here goes all the way, so this must change nothing, even for what is held. */
  pressPoint(pressPoint) {
    this.remapper.setSettings({ pressPoint });
  }

  /** The model knows no bounces of sticks. */
  outwaitBounce() {
    if (this.model.debounce) this.advance(this.longestDebounce / TICK);
  }

  advance(ticks) {
    this.rig.advance(ticks * TICK);
    this.model.advance(ticks * TICK);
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
      const { value = 0, x = value, y = 0 } = states[name];
      expect(Math.hypot(x, y)).toBeLessThanOrEqual(1 + 1e-9);
      read[name] = { ...now };
    }
    // A second read has no tap left to show.
    const { turn, walk } = input.read();
    const shown = { turn: [turn.value, 0], walk: [Math.sign(walk.x), Math.sign(walk.y)] };
    for (const [name, values] of Object.entries(expected.values))
      expect(values.length ? values : [[0, 0]]).toContainEqual(shown[name]);
  }

  compareHandlers() {
    const summary = (counts) =>
      ACTIONS.map((name) => {
        const { press, release, cancel } = counts[name];
        return `${name} ${press} ${release} ${cancel}`;
      }).join();
    expect(this.readers.map(({ heard }) => summary(heard))).toEqual(
      this.readers.map(({ expected }) => summary(expected)),
    );
  }
}
