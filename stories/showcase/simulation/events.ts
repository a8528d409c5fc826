import type { Checkpoint, Species } from './world.js';

/** All that the game tells its observers: sound, rumble, achievements and the mode machine. */
export type GameEvent =
  | { type: 'wave'; checkpoint: Checkpoint }
  | { type: 'beat'; beats: number }
  | { type: 'shot' | 'charged' | 'beam' | 'nova' | 'dent' | 'gift' | 'hit'; player: number }
  | { type: 'kill'; player: number; victim: Species | 'saucer'; by: Weapon; streak: number }
  | { type: 'over'; score: number }
  | { type: 'beacon'; left: number }
  | { type: 'cheat' };

export type Weapon = 'shot' | 'beam' | 'nova';

export type Observer = (event: GameEvent) => void;
