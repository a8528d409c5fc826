import {
  WASD,
  axis,
  button,
  createRemapper,
  defineActionMap,
  delta,
  vector,
} from 'react-game-input/core';
import { activate, createRig } from '../core/helpers.js';

export const KEY = 'react-game-input';

export const flight = defineActionMap('flight', {
  move: vector([WASD, 'Pad.LeftStick']),
  look: delta(['Mouse.Move', 'Pad.RightStick']),
  roll: axis({ negative: 'KeyQ', positive: 'KeyE' }),
  fire: button(['Space', 'Mouse.Left', 'Pad.South']),
  bomb: button(['KeyB', 'Pad.West'], { label: 'Drop bomb' }),
  reload: button('KeyR', { hold: true }),
  pause: button(['KeyP', 'Pad.Start'], { required: true }),
  photo: button('F9', { remappable: false }),
});

export function memoryStorage(text?) {
  const items = new Map(text === undefined ? [] : [[KEY, text]]);
  return {
    items,
    getItem: (key) => items.get(key),
    setItem: (key, value) => void items.set(key, value),
  };
}

export const slot = (action, device = 'keyboard', index = 0, map = 'flight') => ({
  map,
  action,
  device,
  slot: index,
});

/** A running game with a remapper for its maps. */
export function remapping({ maps = [flight], storage = memoryStorage(), ...options } = {}) {
  const rig = createRig({ storage });
  const remapper = createRemapper(rig.manager, { maps, ...options });
  remapper.subscribe(() => {});
  const actionOf = (name) =>
    remapper
      .getState()
      .groups.flatMap(({ actions }) => actions)
      .find(({ action }) => action === name);
  const bindingsOf = (name, device = 'keyboard') =>
    actionOf(name).slots[device].map(({ binding }) => binding);
  return {
    rig,
    storage,
    actionOf,
    bindingsOf,
    ...remapper,
    ...activate(rig, maps[0], { player: options.player }),
  };
}

export const fileOf = (player) =>
  JSON.stringify({ format: 'react-game-input/profiles', version: 1, players: [player] });

export const savedIn = (storage) => JSON.parse(storage.items.get(KEY)).players[0];

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A storage whose calls wait in `calls` until the test answers them. */
export function slowStorage(text?) {
  const inner = memoryStorage(text);
  const calls = [];
  const later = (type, work) =>
    new Promise((resolve, reject) =>
      calls.push({ type, answer: () => resolve(work()), fail: () => reject(new Error('Down')) }),
    );
  async function answerUntil(type?) {
    for (await settle(); calls.length && calls[0].type !== type; await settle())
      calls.shift().answer();
  }
  return {
    items: inner.items,
    calls,
    answerUntil,
    answerAll: () => answerUntil(),
    getItem(key) {
      // A slow answer tells of the time when it was asked.
      const found = inner.getItem(key);
      return later('read', () => found);
    },
    setItem: (key, value) => later('write', () => inner.setItem(key, value)),
  };
}
