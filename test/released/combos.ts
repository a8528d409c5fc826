import { useMotion, useSequence, type ComboEvent } from 'react-game-input';
import { addMotion, addSequence, matchMotion, matchSequence } from 'react-game-input/core';
import { input, layer, manager } from './manager.js';
import { hero } from './maps.js';
import { read, type Stop } from './support.js';

const onCombo = (event: ComboEvent) =>
  read<{ control: string; device: string; player: number; time: number }>(event);
const onProgress = (matched: number, total: number) => matched / total;

read<Stop[]>([
  addSequence(manager, ['KeyA', ['KeyB', 'Pad.South']], onCombo),
  addSequence(manager, ['KeyA'], onCombo, {
    gap: 300,
    within: 900,
    global: true,
    player: 0,
    priority: 1,
    preventDefault: true,
    onProgress,
    layer,
  }),
  addSequence(manager, ['move.up', 'turn.negative', ['jump', 'KeyB']], onCombo, {
    map: hero,
    gap: 300,
    within: 900,
    global: true,
    player: 0,
    priority: 1,
    preventDefault: true,
    onProgress,
    layer,
  }),
  addMotion(manager, '236', onCombo, {
    map: hero,
    direction: 'move',
    button: 'fire',
    facing: 'left',
    charge: 500,
    strict: true,
    within: 300,
    global: true,
    player: 0,
    priority: 1,
    layer,
  }),
]);

const snapshots = [input.snapshot()];
read<boolean[]>([
  matchSequence(['jump', ['fire', 'move.up']], snapshots),
  matchSequence(
    ['jump'],
    [{ jump: { canceled: false, pressed: true, presses: 1, value: 1, x: 0, y: 0 } }],
    { gap: 300, within: 900, hz: 60 },
  ),
  matchMotion('236', snapshots, { direction: 'move' }),
  matchMotion('236', snapshots, {
    direction: 'move',
    button: ['fire'],
    facing: 'right',
    charge: 500,
    strict: true,
    within: 300,
    hz: 60,
  }),
]);

export function useCombos(): void {
  useSequence(['KeyA', ['KeyB', 'Pad.South']], onCombo);
  useSequence(['KeyA'], onCombo, {
    enabled: true,
    gap: 300,
    within: 900,
    global: true,
    player: 0,
    priority: 1,
    preventDefault: true,
    onProgress,
  });
  useSequence(['move.down', 'jump'], onCombo, {
    map: hero,
    enabled: true,
    gap: 300,
    within: 900,
    global: true,
    player: 0,
    priority: 1,
    preventDefault: true,
    onProgress,
  });
  useMotion('236', onCombo, { map: hero, direction: 'move' });
  useMotion('236', onCombo, {
    map: hero,
    direction: 'move',
    button: ['fire', 'jump'],
    facing: () => 'right',
    enabled: true,
    charge: 500,
    strict: true,
    within: 300,
    global: true,
    player: 0,
    priority: 1,
  });
}
