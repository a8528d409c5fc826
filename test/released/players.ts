import {
  usePlayers,
  type DeviceContext,
  type PadFamily,
  type Player,
  type PlayerDevice,
} from 'react-game-input';
import { createLobby, type Lobby } from 'react-game-input/core';
import { layer, manager } from './manager.js';
import { read, type Maybe } from './support.js';

declare const context: DeviceContext;

function seat({ players, devices, assign, leave, swap }: Omit<Lobby, 'dispose'>): void {
  const player: Player = players[0]!;
  const device: PlayerDevice = devices[0]!;
  read<{ connected: boolean; player: number; devices: readonly PlayerDevice[] }>(player);
  read<{
    connected: boolean;
    device: string;
    family: Maybe<PadFamily>;
    id: string;
    key: number;
    player: Maybe<number>;
  }>(device);
  assign(device, 1);
  assign(manager.gamepads[0]!, undefined);
  assign(context.connect('left'), 0);
  assign('keyboard', 0);
  leave(1);
  swap(0, 1);
}

const lobby = createLobby(manager, {
  join: 'Pad.South',
  leave: ['Pad.East'],
  keyboardSeats: ['Space', 'Enter'],
  locked: false,
  max: 4,
  layer,
  onChange: (roster) =>
    read<{ players: readonly Player[]; devices: readonly PlayerDevice[] }>(roster),
});
seat(lobby);
createLobby(manager).dispose();

export function useSeats(): void {
  seat(usePlayers());
  seat(
    usePlayers({
      join: ['Pad.South'],
      leave: 'Pad.East',
      keyboardSeats: ['Space'],
      locked: true,
      max: 2,
    }),
  );
}
