import {
  createInputManager,
  type ControlEvent,
  type InputManager,
  type ProfileStorage,
} from 'react-game-input';
import { hero, onAction, play } from './maps.js';
import { element, read, ref, type Failure, type Maybe, type Point, type Stop } from './support.js';

export const storage: ProfileStorage = {
  getItem: (key) => (key ? null : undefined),
  setItem: (key, value) => key.length + value.length,
};
const slowStorage: ProfileStorage = {
  getItem: async (key) => key || null,
  setItem: async () => {},
};

export const manager: InputManager = createInputManager({
  onError: (error) => read<Failure>(error),
  storage,
  storageKey: 'game',
  target: element,
});
createInputManager({ storage: slowStorage, storageKey: null, target: window });
createInputManager({ storage: localStorage, target: ref });
createInputManager({
  onError: undefined,
  storage: undefined,
  storageKey: undefined,
  target: undefined,
});
createInputManager();

const { activate, addLayer, mask, on, start, keyboard, mouse, gamepads } = manager;
export const layer = addLayer({ modal: true, player: 0, parent: addLayer() });
read<Stop[]>([start(), layer.dispose, mask()]);
read<Stop>(
  mask({
    actions: ['jump'],
    devices: ['keyboard', 'mouse', 'gamepad', 'Wheel'],
    maps: [hero, 'menu'],
    player: 0,
  }),
);

export const input = activate(hero, {
  layer,
  global: true,
  player: 0,
  priority: 1,
  onPress: { jump: (event) => read<'jump'>(event.action) },
  onRelease: { jump: onAction },
  onCancel: { fire: onAction },
  onChange: { move: onAction },
  toWorld: ({ x, y }) => ({ x: x / 2, y: y / 2 }),
});
play(input);
activate(hero).dispose();

read<boolean[]>([keyboard.isHeld('KeyW'), keyboard.isHeld('Shift'), mouse.isHeld('Mouse.Left')]);
read<Point>(mouse);
for (const pad of gamepads) {
  read<{ id: string; index: number; leftStick: Point; rightStick: Point }>(pad);
  read<boolean>(pad.isHeld('Pad.South'));
}

type Connection = { device: string; id: string; player: Maybe<number> };
read<Stop>(on('connect', (event) => read<Connection>(event)));
on('disconnect', (event) => read<Connection>(event));
on('error', (error) => read<Failure>(error));
on('focus', ({ focused }) => read<boolean>(focused));
on('control', (event: ControlEvent) =>
  read<
    {
      canceled: boolean;
      control: string;
      device: string;
      player: Maybe<number>;
      pressed: boolean;
      released: boolean;
      taken: boolean;
      time: number;
      value: number;
    } & Point
  >(event),
);
