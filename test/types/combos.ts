import {
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useMotion,
  usePlayers,
  useSequence,
  vector,
} from 'react-game-input';
import { matchMotion, matchSequence } from 'react-game-input/core';
import { createLobby, type DeviceContext, type InputManager } from 'react-game-input/core';

const map = defineActionMap('fighter', { move: vector(WASD), punch: button('KeyJ') });
const fire = () => {};

export function useCombos(): boolean {
  useSequence(['ArrowUp', ['KeyB', 'Pad.East'], 'Control+KeyK'], fire);
  useSequence(['punch', 'move.up', ['punch', 'Pad.Start']], fire, { map });
  // @ts-expect-error a misspelt control
  useSequence(['ArowUp'], fire);
  // @ts-expect-error an action needs its map
  useSequence(['punch'], fire);
  // @ts-expect-error a vector is a step only by one direction
  useSequence(['move'], fire, { map });

  useMotion('236', fire, { map, direction: 'move', button: ['punch'] });
  // @ts-expect-error the direction must be a vector
  useMotion('236', fire, { map, direction: 'punch' });
  // @ts-expect-error a misspelt control
  usePlayers({ max: 2, join: 'Pad.Suoth' });

  const snapshots = [useActionMap(map).snapshot()];
  // @ts-expect-error the snapshots have no such action
  matchMotion('236', snapshots, { direction: 'walk' });
  return matchMotion('66', snapshots, { direction: 'move' }) || matchSequence(['punch'], snapshots);
}

export function assignAll(manager: InputManager, context: DeviceContext<{ Hit: 'button' }>): void {
  const lobby = createLobby(manager);
  for (const device of [...lobby.devices, ...manager.gamepads, context.connect('red'), 'touch'])
    lobby.assign(device, 1);
}
