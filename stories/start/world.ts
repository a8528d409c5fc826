// The game itself. It knows nothing of React, devices or drawing.
export const WIDTH = 880;
export const HEIGHT = 480;

const THRUST = 1100;
const DRAG = 3.2;
const SHOT_SPEED = 720;
const NOVA_SPEED = 620;
const NOVA_REACH = 300;
const ROCK_SIZE = 40;

export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
}
export type Spark = Body & { life: number; kind: 'exhaust' | 'debris' };
export type Rock = Body & { radius: number; angle: number; outline: number[] };

/** What the pilot asks for in one frame. */
export interface Orders {
  move: { x: number; y: number };
  /** Radians to turn towards, or undefined to hold the heading. */
  heading: number | undefined;
  boost: boolean;
  fire: boolean;
  nova: boolean;
}

export const createWorld = () => ({
  ship: { x: WIDTH / 2, y: HEIGHT / 2, vx: 0, vy: 0, angle: -Math.PI / 2 },
  shots: [] as (Body & { life: number })[],
  rocks: [] as Rock[],
  sparks: [] as Spark[],
  nova: { x: 0, y: 0, radius: Infinity },
  score: 0,
  shotsFired: 0,
  wave: 0,
});

export type World = ReturnType<typeof createWorld>;

export const novaStrength = ({ nova }: World) => Math.max(0, 1 - nova.radius / NOVA_REACH);

const random = (min: number, max: number) => min + Math.random() * (max - min);
const distance = (a: { x: number; y: number }, b: Body) => Math.hypot(a.x - b.x, a.y - b.y);
const wrap = (value: number, size: number, margin: number) =>
  ((value + size + 3 * margin) % (size + 2 * margin)) - margin;

function launch({ x, y }: { x: number; y: number }, angle: number, speed: number): Body {
  return { x, y, vx: Math.cos(angle) * speed, vy: Math.sin(angle) * speed };
}

function drift(body: Body, dt: number, wrapMargin?: number) {
  body.x += body.vx * dt;
  body.y += body.vy * dt;
  if (wrapMargin === undefined) return;
  body.x = wrap(body.x, WIDTH, wrapMargin);
  body.y = wrap(body.y, HEIGHT, wrapMargin);
}

function addRock(world: World, at: { x: number; y: number }, radius: number) {
  const outline = Array.from({ length: 10 }, () => radius * random(0.78, 1.1));
  const speed = (random(500, 1100) + world.wave * 100) / radius;
  world.rocks.push({ ...launch(at, random(0, 2 * Math.PI), speed), radius, angle: 0, outline });
}

function breakRock(world: World, rock: Rock) {
  world.rocks.splice(world.rocks.indexOf(rock), 1);
  for (let i = 0; i < 14; i++) {
    const body = launch(rock, random(0, 2 * Math.PI), random(40, 220));
    world.sparks.push({ ...body, life: random(0.3, 0.7), kind: 'debris' });
  }
  if (rock.radius > ROCK_SIZE / 2)
    for (let i = 0; i < 2; i++) addRock(world, rock, rock.radius * 0.6);
}

function startWave(world: World) {
  const count = 5 + world.wave++;
  for (let i = 0; i < count; i++) {
    const angle = (2 * Math.PI * (i + random(0, 0.6))) / count;
    const x = world.ship.x + Math.cos(angle) * 340;
    addRock(world, { x, y: world.ship.y + Math.sin(angle) * 180 }, ROCK_SIZE * random(0.7, 1));
  }
}

function fly(world: World, { move, heading, boost, fire, nova }: Orders, dt: number) {
  const { ship } = world;
  const thrust = THRUST * (boost ? 2 : 1);
  ship.vx = (ship.vx + move.x * thrust * dt) * Math.exp(-DRAG * dt);
  ship.vy = (ship.vy + move.y * thrust * dt) * Math.exp(-DRAG * dt);
  drift(ship, dt, 12);

  const turn = (heading ?? ship.angle) - ship.angle;
  ship.angle += Math.atan2(Math.sin(turn), Math.cos(turn)) * Math.min(1, 16 * dt);

  if (move.x !== 0 || move.y !== 0) {
    const backwards = Math.atan2(-move.y, -move.x) + random(-0.35, 0.35);
    world.sparks.push({ ...launch(ship, backwards, thrust / 9), life: 0.4, kind: 'exhaust' });
  }
  if (fire) {
    world.shots.push({ ...launch(ship, ship.angle, SHOT_SPEED), life: 1.2 });
    world.shotsFired++;
  }
  if (nova) world.nova = { x: ship.x, y: ship.y, radius: 0 };
}

function collide(world: World, rock: Rock) {
  const { ship, nova } = world;
  const shot = world.shots.find((it) => it.life > 0 && distance(it, rock) < rock.radius + 4);
  if (shot || (novaStrength(world) > 0 && distance(nova, rock) < nova.radius)) {
    if (shot) shot.life = 0;
    world.score += 10;
    breakRock(world, rock);
  } else if (distance(ship, rock) < rock.radius + 10) {
    Object.assign(ship, launch(ship, Math.atan2(ship.y - rock.y, ship.x - rock.x), 420));
    world.score = Math.max(0, world.score - 30);
    breakRock(world, rock);
  }
}

export function advance(world: World, orders: Orders, dt: number) {
  if (world.rocks.length === 0) startWave(world);
  fly(world, orders, dt);
  world.nova.radius += NOVA_SPEED * dt;
  for (const particle of [...world.shots, ...world.sparks]) {
    drift(particle, dt);
    particle.life -= dt;
  }
  for (const rock of world.rocks.slice()) {
    drift(rock, dt, rock.radius);
    rock.angle += (rock.vx / 60) * dt;
    collide(world, rock);
  }
  world.shots = world.shots.filter(({ life }) => life > 0);
  world.sparks = world.sparks.filter(({ life }) => life > 0);
}
