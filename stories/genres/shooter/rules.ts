import { clamp, palette } from '../../support/index.js';
import { SIZE } from '../../support/arcade.js';
import { ageBursts, distance, type Burst, type Point } from '../../support/sparks.js';

const SHIP_SPEED = 210;
const SHOT_SPEED = 620;
const SECONDS_BETWEEN_SHOTS = 0.12;

const DART = { radius: 12, speed: 85, health: 1, points: 10, color: palette.pink };
const HULK = { radius: 21, speed: 45, health: 5, points: 50, color: palette.amber };

export const createArena = () => ({
  ship: { x: SIZE / 2, y: SIZE / 2, angle: -Math.PI / 2 },
  shots: [] as (Point & { angle: number; isSpent?: boolean })[],
  foes: [] as (Point & typeof DART)[],
  bursts: [] as Burst[],
  time: 0,
  nextShot: 0,
  nextFoe: 0.5,
  safeUntil: 0,
  spawned: 0,
  score: 0,
  lives: 3,
});

export type Arena = ReturnType<typeof createArena>;

function push(body: Point, angle: number, length: number) {
  body.x += Math.cos(angle) * length;
  body.y += Math.sin(angle) * length;
}

/** Foes come from all round, ever sooner. */
function spawn(arena: Arena) {
  const foe = { x: SIZE / 2, y: SIZE / 2, ...(++arena.spawned % 5 ? DART : HULK) };
  push(foe, arena.spawned * 2.4, SIZE * 0.75);
  arena.foes.push(foe);
  arena.nextFoe = arena.time + Math.max(0.25, 0.9 - arena.time / 100);
}

export function advance(arena: Arena, move: Point, aim: Point, isFiring: boolean, dt: number) {
  const { ship } = arena;
  arena.time += dt;
  ship.x = clamp(ship.x + move.x * SHIP_SPEED * dt, 18, SIZE - 18);
  ship.y = clamp(ship.y + move.y * SHIP_SPEED * dt, 18, SIZE - 18);
  if (aim.x || aim.y) ship.angle = Math.atan2(aim.y, aim.x);

  if (isFiring && arena.time >= arena.nextShot) {
    arena.shots.push({ ...ship });
    arena.nextShot = arena.time + SECONDS_BETWEEN_SHOTS;
  }
  if (arena.time >= arena.nextFoe) spawn(arena);
  for (const shot of arena.shots) push(shot, shot.angle, SHOT_SPEED * dt);

  for (const foe of arena.foes) {
    push(foe, Math.atan2(ship.y - foe.y, ship.x - foe.x), foe.speed * dt);
    const hit = arena.shots.find((shot) => !shot.isSpent && distance(shot, foe) < foe.radius + 7);
    if (hit) {
      hit.isSpent = true;
      push(foe, hit.angle, 6);
      if (--foe.health === 0) arena.score += foe.points;
    } else if (distance(foe, ship) < foe.radius + 9) {
      foe.health = 0;
      if (arena.time >= arena.safeUntil) {
        arena.lives--;
        arena.safeUntil = arena.time + 2;
      }
    }
    if (!foe.health) arena.bursts.push({ x: foe.x, y: foe.y, color: foe.color, age: 0 });
  }
  arena.foes = arena.foes.filter(({ health }) => health > 0);
  arena.shots = arena.shots.filter((shot) => !shot.isSpent && distance(shot, ship) < SIZE * 1.4);
  arena.bursts = ageBursts(arena.bursts, dt);
}
