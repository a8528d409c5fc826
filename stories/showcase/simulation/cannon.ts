import type { ActionReader } from 'react-game-input/core';
import type { CannonMap } from '../controls.js';
import { damage } from './combat.js';
import { clamp } from './physics.js';
import { WIDTH, type Cannon, type Random, type Shot, type World } from './world.js';

type Input = ActionReader<CannonMap['actions']>;

const SPEED = 135;
const RELOAD_TIME = 0.22;
export const CHARGE_MS = 700;
/** A press this shortly before the cannon has reloaded still fires. */
const FIRE_BUFFER_MS = 150;

/** The fast beat: one step of one player's cannon. */
export function stepCannon(world: World, cannon: Cannon, input: Input, dt: number, random: Random) {
  const { move, fire, nova } = input.read();
  const { player } = cannon;
  for (const timer of ['reloadIn', 'respawnIn', 'shieldFor', 'tripleFor'] as const)
    cannon[timer] = Math.max(0, cannon[timer] - dt);
  if (cannon.respawnIn > 0) return;

  cannon.x = clamp(cannon.x + move.value * SPEED * dt, 10, WIDTH - 10);

  if (cannon.reloadIn === 0 && input.consume('fire', FIRE_BUFFER_MS)) {
    cannon.reloadIn = RELOAD_TIME;
    launch(world, cannon, 'aimed');
    if (cannon.tripleFor > 0 || world.setup.isCheating)
      for (const vx of [-60, 60]) launch(world, cannon, 'side', vx);
    world.events.push({ type: 'shot', player });
  }

  // A pause or a lost pad cancels the button, which is no release, so the beam does not go off.
  if (fire.released && cannon.charge === 1) {
    launch(world, cannon, 'beam');
    world.events.push({ type: 'beam', player });
  }
  const charge = fire.held ? Math.min(1, fire.duration / CHARGE_MS) : 0;
  if (charge === 1 && cannon.charge < 1) world.events.push({ type: 'charged', player });
  cannon.charge = charge;

  if (nova.pressed && cannon.novas > 0) detonate(world, cannon, random);
}

function launch(world: World, { x, y, player }: Cannon, kind: Shot['kind'], vx = 0) {
  const body =
    kind === 'beam' ? { width: 9, height: 28, vy: -420 } : { width: 2, height: 7, vy: -300 };
  world.shots.push({ ...body, x, y: y - 8, vx, player, kind });
}

/** Clears the sky of bombs, and strikes the lowest twelve invaders. */
function detonate(world: World, cannon: Cannon, random: Random) {
  cannon.novas--;
  world.nova = { x: cannon.x, radius: 0 };
  world.shake = 1;
  world.bombs = [];
  world.events.push({ type: 'nova', player: cannon.player });
  for (const invader of world.invaders.toSorted((a, b) => b.y - a.y).slice(0, 12))
    damage(world, invader, cannon, 'nova', random);
}
