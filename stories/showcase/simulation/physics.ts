import { GROUND, HEIGHT, WIDTH } from './world.js';
import type { Box, Debris, Mover, Paint, Random, World } from './world.js';

const GRAVITY = 260;
const BOUNCE = 0.55;
const MAX_DEBRIS = 240;

export const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height;

export const isOutside = ({ x, y }: Box) => x < -20 || x > WIDTH + 20 || y < -20 || y > HEIGHT;

export function move(mover: Mover | Debris, dt: number) {
  mover.x += mover.vx * dt;
  mover.y += mover.vy * dt;
}

export function burst(world: World, { x, y }: Box, paint: Paint, count: number, random: Random) {
  for (let i = 0; i < count && world.debris.length < MAX_DEBRIS; i++) {
    const vx = (random() - 0.5) * 150;
    const vy = (random() - 0.75) * 150;
    world.debris.push({ x, y, vx, vy, life: 1.4 + random() * 1.6, paint });
  }
}

/** Debris falls, and bounces off the walls and the ground. */
export function stepDebris(world: World, dt: number) {
  for (const piece of world.debris) {
    piece.life -= dt;
    piece.vy += GRAVITY * dt;
    move(piece, dt);
    if (piece.x < 0 || piece.x > WIDTH) {
      piece.x = clamp(piece.x, 0, WIDTH);
      piece.vx *= -BOUNCE;
    }
    if (piece.y > GROUND) {
      piece.y = GROUND;
      piece.vy *= -BOUNCE;
      piece.vx *= 0.8;
    }
  }
  world.debris = world.debris.filter(({ life }) => life > 0);
}

/** Breaks the bricks that a box touches, and says whether there were any. */
export function breakBricks(world: World, box: Box, random: Random) {
  const brick = world.bricks.find((it) => overlap(it, box));
  if (!brick) return false;
  burst(world, brick, 'brick', 2, random);
  world.bricks = world.bricks.filter((it) => !overlap(it, box));
  return true;
}
