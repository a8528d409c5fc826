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
