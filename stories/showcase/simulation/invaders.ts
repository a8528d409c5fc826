import { breakBricks, clamp, isOutside, move } from './physics.js';
import { GROUND, HEIGHT, WIDTH, paceOf } from './world.js';
import type { Box, Invader, Random, World } from './world.js';

const STRIDE = 4;
const DROP = 9;

const pick = <Item>(items: Item[], random: Random) => items[Math.floor(random() * items.length)];

/** The slow beat: the formation takes a step and changes its pose. It quickens as they die. */
export function stepMarch(world: World, dt: number, random: Random) {
  const { march, invaders } = world;
  march.beatIn -= dt;
  if (march.beatIn > 0) return;
  march.beatIn = (0.07 + (0.45 * invaders.length) / march.strength) / paceOf(world);
  world.events.push({ type: 'beat', beats: ++march.beats });

  const isAtEdge = invaders.some(
    ({ home, width }) => (home.x - WIDTH / 2) * march.direction + width / 2 > WIDTH / 2 - 10,
  );
  if (isAtEdge) march.direction *= -1;
  for (const invader of invaders) {
    if (isAtEdge) invader.home.y += DROP;
    else invader.home.x += march.direction * STRIDE;
    breakBricks(world, invader, random);
  }
}

export const hasLanded = ({ invaders }: World) => invaders.some(({ home }) => home.y > GROUND - 12);

/** Starts bombs, dives and the saucer, each so many times a second on average. */
export function attack(world: World, dt: number, random: Random) {
  const happens = (perSecond: number) => random() < perSecond * dt;
  const pace = paceOf(world);
  const marchers = world.invaders.filter(({ errand }) => errand === 'marching');
  const mother = marchers.find(({ species }) => species === 'mother');
  const target = pick(world.cannons, random)!;
  const invader = pick(marchers, random);

  if (invader && happens(pace * 1.1)) {
    const aim = ((target.x - invader.x) / (target.y - invader.y)) * Number(random() < 0.35);
    dropBomb(world, invader, clamp(aim, -0.6, 0.6));
  }
  if (mother && happens(pace * 0.4))
    for (const slant of [-0.5, -0.25, 0, 0.25, 0.5]) dropBomb(world, mother, slant);
  if (invader && invader !== mother && happens(pace * Math.min(0.3, 0.1 * world.wave)))
    Object.assign(invader, { errand: 'diving', vx: 0, vy: -50 });
  if (!world.saucer && happens(0.1)) {
    const side = random() < 0.5 ? -1 : 1;
    const x = WIDTH / 2 + side * (WIDTH / 2 + 10);
    world.saucer = { x, y: 16, width: 17, height: 7, vx: -side * 50, vy: 0 };
  }
}

function dropBomb(world: World, { x, y }: Box, slant: number) {
  const vy = 55 + 25 * paceOf(world);
  world.bombs.push({ x, y: y + 6, width: 3, height: 6, vx: slant * vy, vy });
}

export function stepFlyers(world: World, dt: number) {
  for (const invader of world.invaders) {
    invader.hurtFor = Math.max(0, invader.hurtFor - dt);
    if (invader.errand === 'diving') dive(world, invader, dt);
    else goHome(invader, dt);
  }
  if (!world.saucer) return;
  move(world.saucer, dt);
  if (isOutside(world.saucer)) world.saucer = null;
}

function dive({ cannons }: World, invader: Invader, dt: number) {
  const distance = ({ x }: Box) => Math.abs(x - invader.x);
  const prey = cannons.reduce((a, b) => (distance(a) <= distance(b) ? a : b));
  // It stops steering near the ground, so that it can be dodged.
  const steering = invader.y < GROUND - 90 ? Math.sign(prey.x - invader.x) : 0;
  invader.vx = clamp(invader.vx + steering * 110 * dt, -50, 50);
  invader.vy = Math.min(95, invader.vy + 130 * dt);
  move(invader, dt);
  if (invader.y > HEIGHT + 10) Object.assign(invader, { errand: 'returning', y: -12 });
}

function goHome(invader: Invader, dt: number) {
  const { home } = invader;
  if (home.y - invader.y < 1) invader.errand = 'marching';
  const share = invader.errand === 'marching' ? 1 : 4 * dt;
  invader.x += (home.x - invader.x) * share;
  invader.y += (home.y - invader.y) * share;
}
