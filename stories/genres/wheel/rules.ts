import { clamp, palette } from '../../support/index.js';
import { SIZE } from '../../support/arcade.js';
import { ageBursts, distance, type Burst, type Point } from '../../support/sparks.js';

/** Clockwise from the top of the wheel. Each sign is a path around the origin. */
export const WEAPONS = [
  { name: 'Spark', color: palette.amber, sign: 'M4-15L-10 3H-1L-4 15L10-3H1Z' },
  { name: 'Flame', color: '#ff7a5e', sign: 'M0-15Q14 0 9 9Q0 19-9 9Q-12 3-6-5L-3 1Z' },
  { name: 'Charm', color: palette.pink, sign: 'M0 13Q-20-2-10-11Q-4-14 0-7Q4-14 10-11Q20-2 0 13Z' },
  { name: 'Moon', color: palette.violet, sign: 'M3-13A13 13 0 1 0 13 4A10 10 0 0 1 3-13Z' },
  { name: 'Tide', color: '#5b9bff', sign: 'M0-15L9 1A10 10 0 1 1-9 1Z' },
  { name: 'Frost', color: palette.cyan, sign: 'M0-15L11 0L0 15L-11 0Z' },
  { name: 'Leaf', color: palette.green, sign: 'M-12 12Q-14-12 12-12Q14 12-12 12Z' },
  { name: 'Star', color: palette.white, sign: 'M0-15L4-4L15 0L4 4L0 15L-4 4L-15 0L-4-4Z' },
];

export const MAGAZINE = 6;
export const RELOAD_SECONDS = 0.7;
export const BALLOON_RADIUS = 32;

/** The weapon that lies in a direction on the wheel. */
export const weaponAt = ({ x, y }: Point) =>
  (Math.round(Math.atan2(x, -y) / (Math.PI / 4)) + 8) % 8;

export const createRange = () => ({
  sights: { x: SIZE / 2, y: SIZE / 2 },
  balloons: [2, 3, 4].map((place) => ({ x: place * 140 - 140, y: 140 * place, weapon: 0 })),
  bursts: [] as Burst[],
  launched: 3,
  nextLaunch: 2,
  time: 0,
  ammo: MAGAZINE,
  reloadLeft: 0,
  score: 0,
  lives: 5,
});

export type Range = ReturnType<typeof createRange>;

export function reload(range: Range) {
  if (range.ammo < MAGAZINE && !range.reloadLeft) range.reloadLeft = RELOAD_SECONDS;
}

/** Only the weapon with its sign pops a balloon. */
export function fire(range: Range, weapon: number) {
  if (!range.ammo || range.reloadLeft) return;
  range.ammo--;
  const hit = range.balloons.find(
    (balloon) => balloon.weapon === weapon && distance(balloon, range.sights) < BALLOON_RADIUS + 10,
  );
  range.bursts.push({ ...range.sights, color: hit ? WEAPONS[weapon]!.color : '#6b74a8', age: 0 });
  range.balloons = range.balloons.filter((balloon) => balloon !== hit);
  if (hit) range.score++;
}

export function advance(range: Range, aim: Point, dt: number) {
  const { sights } = range;
  range.time += dt;
  sights.x = clamp(sights.x + aim.x, 0, SIZE);
  sights.y = clamp(sights.y + aim.y, 0, SIZE);

  if (range.reloadLeft) {
    range.reloadLeft = Math.max(0, range.reloadLeft - dt);
    if (!range.reloadLeft) range.ammo = MAGAZINE;
  }
  if (range.time >= range.nextLaunch) {
    // They come in threes of a kind.
    const weapon = (Math.floor(range.launched / 3) * 3) % WEAPONS.length;
    range.balloons.push({ x: 60 + ((range.launched++ * 173) % 440), y: SIZE + 40, weapon });
    range.nextLaunch = range.time + Math.max(0.7, 2 - range.time / 60);
  }
  for (const balloon of range.balloons) balloon.y -= (36 + range.time / 3) * dt;
  const inSight = range.balloons.filter(({ y }) => y > -BALLOON_RADIUS);
  range.lives = Math.max(0, range.lives - (range.balloons.length - inSight.length));
  range.balloons = inSight;
  range.bursts = ageBursts(range.bursts, dt);
}
