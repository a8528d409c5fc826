import {
  ARROWS,
  WASD,
  button,
  defineActionMap,
  defineSimulation,
  vector,
  type ActionStates,
} from 'react-game-input/core';

export const WIDTH = 880;
export const HEIGHT = 360;

export const comet = defineActionMap('comet', {
  steer: vector([WASD, ARROWS, 'Pad.LeftStick']),
  dash: button(['Space', 'Pad.South']),
});

export const HINTS = { Steer: ['WASD', 'Arrows', 'Left stick'], Dash: ['Space', 'Pad South'] };

const THRUST = 1500;
const DRAG = 3.5;
const DASH_SPEED = 900;
const REACH = 28;
const TAIL_LENGTH = 24;

const placeStar = (random: () => number) => ({
  x: 40 + random() * (WIDTH - 80),
  y: 80 + random() * (HEIGHT - 120),
});

export function createWorld(random: () => number) {
  return {
    x: WIDTH / 2,
    y: HEIGHT / 2,
    vx: 0,
    vy: 0,
    heading: 0,
    score: 0,
    dashes: 0,
    tail: [] as { x: number; y: number }[],
    stars: Array.from({ length: 7 }, () => placeStar(random)),
  };
}

export type World = ReturnType<typeof createWorld>;

export function advance(
  world: World,
  { steer, dash }: ActionStates<typeof comet.actions>,
  dt: number,
  random: () => number,
) {
  if (steer.x || steer.y) world.heading = Math.atan2(steer.y, steer.x);
  if (dash.pressed) {
    world.vx = Math.cos(world.heading) * DASH_SPEED;
    world.vy = Math.sin(world.heading) * DASH_SPEED;
    world.dashes += dash.presses;
  }
  world.vx += (steer.x * THRUST - world.vx * DRAG) * dt;
  world.vy += (steer.y * THRUST - world.vy * DRAG) * dt;
  world.x = (world.x + world.vx * dt + WIDTH) % WIDTH;
  world.y = (world.y + world.vy * dt + HEIGHT) % HEIGHT;
  if (world.tail.push({ x: world.x, y: world.y }) > TAIL_LENGTH) world.tail.shift();
  for (const star of world.stars) {
    if (Math.hypot(star.x - world.x, star.y - world.y) > REACH) continue;
    Object.assign(star, placeStar(random));
    world.score++;
  }
}

export const cometGame = defineSimulation({
  maps: [comet],
  create: createWorld,
  step: (world, { input, dt, random }) => advance(world, input.read(), dt, random),
  save: JSON.stringify,
  load: JSON.parse,
  hash: JSON.stringify,
});
