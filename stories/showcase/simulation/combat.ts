import type { Weapon } from './events.js';
import { breakBricks, burst, isOutside, move, overlap } from './physics.js';
import { SPECIES } from './waves.js';
import { GROUND, multiplierOf } from './world.js';
import type { Box, Cannon, Invader, Random, Shot, Species, World } from './world.js';

const SAUCER_POINTS = 150;
const MAX_NOVAS = 3;

function reward(world: World, at: Box, cannon: Cannon, victim: Species | 'saucer', by: Weapon) {
  const worth = victim === 'saucer' ? SAUCER_POINTS : SPECIES[victim].points;
  const points = worth * multiplierOf(cannon);
  cannon.score += points;
  world.labels.push({ x: at.x, y: at.y, life: 0.7, says: points });
  world.events.push({ type: 'kill', player: cannon.player, victim, by, streak: ++cannon.streak });
}

function dropGift(world: World, { x, y }: Box, random: Random) {
  const kind = random() < 0.6 ? 'triple' : 'nova';
  world.gifts.push({ x, y, width: 11, height: 11, vx: 0, vy: 60, kind });
}

export function damage(world: World, invader: Invader, cannon: Cannon, by: Weapon, random: Random) {
  const { species } = invader;
  invader.health -= by === 'shot' ? 1 : 4;
  if (invader.health > 0) {
    invader.hurtFor = 0.1;
    burst(world, invader, species, 2, random);
    world.events.push({ type: 'dent', player: cannon.player });
    return;
  }
  world.invaders = world.invaders.filter((it) => it !== invader);
  burst(world, invader, species, species === 'mother' ? 80 : 10, random);
  reward(world, invader, cannon, species, by);
  if (random() < 0.04) dropGift(world, invader, random);
  if (species === 'mother') {
    world.shake = 1;
    world.lives++;
    world.labels.push({ x: invader.x, y: invader.y + 12, life: 2, says: 'extraLife' });
  }
}

/** Moves a shot, and says whether it flies on. A beam goes through all that it destroys. */
function stepShot(world: World, shot: Shot, dt: number, random: Random) {
  const cannon = world.cannons[shot.player]!;
  const by = shot.kind === 'beam' ? 'beam' : 'shot';
  move(shot, dt);
  if (isOutside(shot)) {
    if (shot.kind === 'aimed' && world.phase === 'fighting') cannon.streak = 0;
    return false;
  }
  if (by === 'beam') world.bombs = world.bombs.filter((bomb) => !overlap(bomb, shot));
  else if (breakBricks(world, shot, random)) return false;

  const { saucer } = world;
  if (saucer && overlap(saucer, shot)) {
    world.saucer = null;
    burst(world, saucer, 'saucer', 24, random);
    reward(world, saucer, cannon, 'saucer', by);
    dropGift(world, saucer, random);
    return false;
  }
  const invader = world.invaders.find((it) => it.y > 0 && overlap(it, shot));
  if (!invader) return true;
  damage(world, invader, cannon, by, random);
  return by === 'beam' && invader.health <= 0;
}

/** Destroys the cannon that a box touches, and says whether there was one. */
function strike(world: World, box: Box, random: Random) {
  const cannon = world.cannons.find((it) => it.shieldFor === 0 && overlap(it, box));
  if (!cannon || world.phase !== 'fighting' || world.lives === 0) return false;
  Object.assign(cannon, { respawnIn: 1.2, shieldFor: 3.2, streak: 0, charge: 0, tripleFor: 0 });
  world.lives--;
  world.shake = 1;
  burst(world, cannon, cannon.player ? 'player1' : 'player0', 40, random);
  world.events.push({ type: 'hit', player: cannon.player });
  return true;
}

export function stepCombat(world: World, dt: number, random: Random) {
  world.shots = world.shots.filter((shot) => stepShot(world, shot, dt, random));
  world.bombs = world.bombs.filter((bomb) => {
    move(bomb, dt);
    return bomb.y < GROUND && !breakBricks(world, bomb, random) && !strike(world, bomb, random);
  });
  for (const invader of world.invaders) strike(world, invader, random);
  world.gifts = world.gifts.filter((gift) => {
    move(gift, dt);
    const cannon = world.cannons.find((it) => it.respawnIn === 0 && overlap(it, gift));
    if (!cannon) return gift.y < GROUND;
    if (gift.kind === 'triple') cannon.tripleFor = 8;
    else cannon.novas = Math.min(MAX_NOVAS, cannon.novas + 1);
    world.labels.push({ x: gift.x, y: gift.y - 8, life: 1, says: gift.kind });
    world.events.push({ type: 'gift', player: cannon.player });
    return false;
  });
}
