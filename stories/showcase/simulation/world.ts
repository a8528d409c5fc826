// The world is plain data, so JSON can save it. Lengths are in field pixels, times in seconds.
import type { GameEvent } from './events.js';

export const WIDTH = 320;
export const HEIGHT = 256;
export const GROUND = 244;

export const DIFFICULTIES = {
  Cadet: { lives: 5, pace: 0.65 },
  Pilot: { lives: 3, pace: 0.95 },
  Ace: { lives: 1, pace: 1.4 },
};

export type Difficulty = keyof typeof DIFFICULTIES;
export type Random = () => number;

/** What carries over into a wave. */
export interface Checkpoint {
  readonly wave: number;
  readonly lives: number;
  readonly scores: readonly number[];
}

export interface Setup {
  readonly players: number;
  readonly difficulty: Difficulty;
  /** The cheat: a triple cannon that never runs out. */
  readonly isCheating: boolean;
  readonly from?: Checkpoint;
}

/** A centre and a size. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Mover extends Box {
  vx: number;
  vy: number;
}

export interface Cannon extends Box {
  player: number;
  score: number;
  /** Kills since the last miss. */
  streak: number;
  novas: number;
  /** From 0 to 1. */
  charge: number;
  reloadIn: number;
  respawnIn: number;
  shieldFor: number;
  tripleFor: number;
}

export type Species = 'drone' | 'moth' | 'jelly' | 'tank' | 'mother';

export interface Invader extends Mover {
  species: Species;
  health: number;
  hurtFor: number;
  /** Its place in the formation, which marches on while it dives. */
  home: { x: number; y: number };
  errand: 'marching' | 'diving' | 'returning';
}

export interface Shot extends Mover {
  player: number;
  kind: 'aimed' | 'side' | 'beam';
}

export type Paint = Species | 'saucer' | 'brick' | 'player0' | 'player1';

export interface Debris {
  x: number;
  y: number;
  vx: number;
  vy: number;
  life: number;
  paint: Paint;
}

export interface World {
  setup: Setup;
  tick: number;
  wave: number;
  lives: number;
  phase: 'arriving' | 'fighting' | 'falling' | 'over';
  /** The time left of arriving or falling. */
  phaseFor: number;
  march: { direction: number; beatIn: number; beats: number; strength: number };
  cannons: Cannon[];
  invaders: Invader[];
  saucer: Mover | null;
  shots: Shot[];
  bombs: Mover[];
  gifts: (Mover & { kind: 'triple' | 'nova' })[];
  bricks: Box[];
  debris: Debris[];
  labels: { x: number; y: number; life: number; says: number | 'extraLife' | 'triple' | 'nova' }[];
  nova: { x: number; radius: number } | null;
  shake: number;
  /** What happened in the last step. */
  events: GameEvent[];
}

/** Two players share their lives, and get one more. */
export const livesOf = (difficulty: Difficulty, players: number) =>
  DIFFICULTIES[difficulty].lives + players - 1;

export function createWorld(setup: Setup): World {
  const { players, difficulty, from } = setup;
  return {
    setup,
    tick: 0,
    wave: (from?.wave ?? 1) - 1,
    lives: from?.lives ?? livesOf(difficulty, players),
    phase: 'fighting',
    phaseFor: 0,
    march: { direction: 1, beatIn: 0, beats: 0, strength: 0 },
    cannons: Array.from({ length: players }, (_, player) => ({
      x: (WIDTH * (player + 1)) / (players + 1),
      y: GROUND - 5,
      width: 13,
      height: 9,
      player,
      score: from?.scores[player] ?? 0,
      streak: 0,
      novas: 1,
      charge: 0,
      reloadIn: 0,
      respawnIn: 0,
      shieldFor: 0,
      tripleFor: 0,
    })),
    invaders: [],
    saucer: null,
    shots: [],
    bombs: [],
    gifts: [],
    bricks: [],
    debris: [],
    labels: [],
    nova: null,
    shake: 0,
    events: [],
  };
}

export const paceOf = ({ setup, wave }: World) =>
  DIFFICULTIES[setup.difficulty].pace * (1 + 0.1 * (wave - 1));

export const multiplierOf = ({ streak }: Cannon) => Math.min(5, 1 + Math.floor(streak / 5));

export const totalScore = ({ cannons }: World) =>
  cannons.reduce((sum, { score }) => sum + score, 0);
