// @vitest-environment node
import { createRecorder, createReplay, parseRecording } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { expect, it, onTestFinished } from 'vitest';
import { cannonMap } from '../../stories/showcase/controls.js';
import { createSimulation } from '../../stories/showcase/simulation/simulation.js';
import { GROUND, WIDTH } from '../../stories/showcase/simulation/world.js';

function startRound({ seed = 7, ...changes } = {}) {
  const setup = { players: 1, difficulty: 'Cadet', isCheating: false, ...changes };
  const rig = createTestInput();
  onTestFinished(rig.dispose);
  const map = cannonMap(setup.players);
  const inputs = [0, 1].map((player) => rig.manager.activate(map, { player }));
  const simulation = createSimulation(setup);
  const recorder = createRecorder(simulation, inputs, { seed });
  const events = [];
  function run(seconds) {
    for (let i = 0; i < seconds * 60; i++) {
      rig.advance(1000 / 60);
      recorder.step({ dt: 1 / 60 });
      events.push(...recorder.state.events);
    }
  }
  run(2);
  const all = (type) => events.filter((event) => event.type === type);
  return { rig, run, all, recorder, simulation, world: recorder.state };
}

/** Chases the lowest invader and fires, for so many fifths of a second. */
function fight({ rig, run, world }, turns) {
  for (let i = 0; i < turns && world.phase !== 'over'; i++) {
    const target = world.invaders.at(-1)?.x ?? 0;
    const key = target < world.cannons[0].x ? 'KeyA' : 'KeyD';
    rig.press(key);
    rig.tap('Space');
    run(0.1);
    if (Math.abs(target - world.cannons[0].x) < 14) rig.release(key);
    run(0.1);
    rig.release(key);
  }
}

it('unfolds alike from one seed, and differently from another', () => {
  const [a, b, c] = [1, 1, 2].map((seed) => {
    const round = startRound({ seed });
    fight(round, 40);
    return round.world;
  });
  expect(a).toEqual(b);
  expect(a.debris).not.toEqual(c.debris);
});

it('moves the cannon on every step, and the invaders only on their beat', () => {
  const { rig, run, world, all } = startRound({ difficulty: 'Pilot' });
  const cannonPlaces = new Set();
  const invaderPlaces = new Set([world.invaders[0].home.x]);
  const before = all('beat').length;
  rig.press('ArrowRight');
  for (let i = 0; i < 60; i++) {
    run(1 / 60);
    cannonPlaces.add(world.cannons[0].x);
    invaderPlaces.add(world.invaders[0].home.x);
  }
  expect(cannonPlaces.size).toBe(60);
  expect(invaderPlaces.size).toBe(3);
  expect(all('beat').length - before).toBe(2);
  run(1);
  expect(world.cannons[0].x).toBe(WIDTH - 10);
});

it('fires a beam through a column on the release of a full charge', () => {
  const { rig, run, all, world } = startRound();
  rig.press('Space');
  run(0.5);
  rig.release('Space');
  run(0.1);
  expect(all('beam')).toEqual([]);

  rig.press('Space');
  run(0.8);
  world.cannons[0].x = world.invaders.at(-3).x;
  rig.release('Space');
  run(0.7);
  expect(all('kill').filter(({ by }) => by === 'beam').length).toBeGreaterThanOrEqual(3);
});

it('drops a charge that is canceled', () => {
  const { rig, run, all, world } = startRound();
  rig.press('Space');
  run(0.8);
  expect(world.cannons[0].charge).toBe(1);
  rig.blur();
  run(0.1);
  expect(world.cannons[0].charge).toBe(0);
  expect(all('beam')).toEqual([]);
});

it('spends the one nova on the chord, which fires no shot', () => {
  const { rig, run, all } = startRound();
  for (let i = 0; i < 2; i++) {
    rig.tap('Shift+Space');
    run(0.1);
  }
  expect([all('nova').length, all('kill').length, all('shot').length]).toEqual([1, 12, 0]);
});

it('bounces debris off the ground and a wall', () => {
  const { run, world } = startRound();
  const piece = { x: 2, y: GROUND - 2, vx: -100, vy: 100, life: 1, paint: 'drone' };
  world.debris.push(piece);
  run(0.1);
  expect([Math.sign(piece.vx), Math.sign(piece.vy)]).toEqual([1, -1]);
  run(1);
  expect(world.debris).not.toContain(piece);
});

it('lets a bunker stop a shot, and lose bricks to it', () => {
  const { rig, run, world } = startRound();
  const bricks = world.bricks.length;
  world.cannons[0].x = 52;
  rig.tap('Space');
  run(0.2);
  expect(world.shots).toEqual([]);
  expect(world.bricks).toHaveLength(bricks - 1);
});

it('gives two players half of the keyboard each', () => {
  const { rig, run, world, all } = startRound({ players: 2 });
  const before = world.cannons.map(({ x }) => x);
  rig.press('KeyA');
  rig.press('ArrowRight');
  rig.tap('Enter');
  rig.tap('KeyS+Space');
  run(0.2);
  expect(world.cannons.map(({ x }, i) => Math.round(x - before[i]))).toEqual([-27, 27]);
  expect(all('shot')).toEqual([{ type: 'shot', player: 1 }]);
  expect(all('nova')).toEqual([{ type: 'nova', player: 0 }]);
});

it('gives a life for the mothership', () => {
  const round = startRound({ from: { wave: 4, lives: 30, scores: [0] } });
  fight(round, 500);
  expect(round.all('kill').filter(({ victim }) => victim === 'mother')).toHaveLength(1);
  expect(round.world.lives).toBe(31 - round.all('hit').length);
});

it('gives back a life and a nova for a cleared wave, but none for a retried one', () => {
  const { run, world } = startRound({ from: { wave: 2, lives: 1, scores: [0] } });
  expect([world.wave, world.lives]).toEqual([2, 1]);
  world.cannons[0].novas = 0;
  world.invaders = [];
  run(0.1);
  expect([world.wave, world.lives, world.cannons[0].novas]).toEqual([3, 2, 1]);
});

it('ends once when the invaders land, whatever lives are left', () => {
  const { run, world, all } = startRound();
  world.invaders[0].home.y = GROUND;
  run(3);
  expect(all('over')).toEqual([{ type: 'over', score: 0 }]);
  expect(world.lives).toBe(5);
});

it('replays a saved round of several waves to the same world, also after a seek', () => {
  const round = startRound();
  fight(round, 400);
  expect(round.world.wave).toBeGreaterThan(1);
  const { recording } = parseRecording(JSON.stringify(round.recorder.getRecording()));
  const replay = createReplay(round.simulation, recording);
  expect(JSON.stringify(replay.run())).toBe(JSON.stringify(round.world));
  replay.seek(1000);
  expect(JSON.stringify(replay.run())).toBe(JSON.stringify(round.world));
  expect(replay.divergedAt).toBeUndefined();
});
