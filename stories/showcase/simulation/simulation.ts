import { defineSimulation } from 'react-game-input/core';
import { cannonMap } from '../controls.js';
import { stepCannon } from './cannon.js';
import { stepCombat } from './combat.js';
import { attack, hasLanded, stepFlyers, stepMarch } from './invaders.js';
import { stepDebris } from './physics.js';
import { startNextWave } from './waves.js';
import { createWorld, totalScore, type Setup, type World } from './world.js';

/** The steps in a second. */
export const HZ = 60;

/** A round. It depends only on its input and its seed, so a recording can play it again. */
export function createSimulation(setup: Setup) {
  const map = cannonMap(setup.players);
  return defineSimulation({
    maps: [map, map],
    create: () => createWorld(setup),
    step(world, { inputs, dt, random }) {
      world.events = [];
      if (world.phase === 'over') return;
      world.tick++;
      if (world.phase === 'fighting' && world.lives > 0 && world.invaders.length === 0)
        startNextWave(world);
      if (world.phase !== 'falling')
        for (const cannon of world.cannons)
          stepCannon(world, cannon, inputs[cannon.player]!, dt, random);
      if (world.phase === 'fighting') {
        stepMarch(world, dt, random);
        attack(world, dt, random);
      }
      stepFlyers(world, dt);
      stepCombat(world, dt, random);
      stepDebris(world, dt);
      stepEffects(world, dt);
      stepPhase(world, dt);
    },
    save: (world) => JSON.stringify(world),
    load: (saved) => JSON.parse(saved) as World,
    hash: (world) => totalScore(world) + world.cannons[0]!.x + world.debris.length,
  });
}

function stepEffects(world: World, dt: number) {
  world.shake = Math.max(0, world.shake - 2.5 * dt);
  world.labels = world.labels.filter((label) => (label.life -= dt) > 0);
  if (world.nova && (world.nova.radius += 520 * dt) > 300) world.nova = null;
}

function stepPhase(world: World, dt: number) {
  if (world.phase === 'fighting') {
    if (world.lives === 0 || hasLanded(world))
      Object.assign(world, { phase: 'falling', phaseFor: 1.8, shake: 1 });
    return;
  }
  world.phaseFor -= dt;
  if (world.phaseFor > 0) return;
  world.phase = world.phase === 'arriving' ? 'fighting' : 'over';
  if (world.phase === 'over') world.events.push({ type: 'over', score: totalScore(world) });
}
