export { addMotion } from '../core/combos/motion.js';
export type { ComboEvent } from '../core/combos/referee.js';
export { addSequence } from '../core/combos/sequence.js';
export { matchMotion, matchSequence } from '../core/combos/snapshots.js';
export { getLastDevice, type LastDevice } from '../core/players/last-device.js';
export { createLobby, type Lobby } from '../core/players/lobby.js';
export type { PadFamily } from '../core/players/pad-family.js';
export type { Player, PlayerDevice } from '../core/players/roster.js';
export { rumble, type RumbleEffect, type RumbleStatus } from '../core/players/rumble.js';
