import { screen, within } from '@testing-library/react';
import {
  ActionPrompt,
  TouchButton,
  TouchStick,
  WASD,
  button,
  defineActionMap,
  vector,
} from 'react-game-input';
import {
  createFrameCodec,
  createRecorder,
  createReplay,
  defineSimulation,
  parseRecording,
} from 'react-game-input/core';
import { InputInspector } from 'react-game-input/devtools';
import { connectWorker, receiveInput } from 'react-game-input/worker';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fingersOn } from '../devices/helpers.js';
import { renderGame } from '../react/helpers.js';
import { seeded } from '../replay/games.js';
import { activate, createRig, stub } from './helpers.js';

const hero = defineActionMap('hero', {
  step: vector([WASD, 'Pad.LeftStick'], { directions: 4, repeat: true }),
  aim: vector(['Mouse.Position', 'Pad.RightStick'], { keepDirection: true }),
  choose: vector('Mouse.Move', { radius: 80 }),
  reload: button(['KeyR', 'Pad.West'], { unless: 'swap' }),
  swap: button(['KeyR', 'Pad.West'], { hold: true }),
});
const KEYS = ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyR'];
const round = (value) => Math.round(value * 100) / 100 + 0;
const summaryOf = (states) =>
  Object.values(states).map(({ x = 0, y = 0, presses, held }) => [
    round(x),
    round(y),
    presses,
    held,
  ]);

/** Gives a function that makes one random move, while the ship drifts. */
function masher(rig, ship) {
  const random = seeded(3);
  const pad = rig.connectGamepad();
  const signed = () => random() * 2 - 1;
  const key = () => KEYS[Math.floor(random() * KEYS.length)];
  const moves = [
    () => rig.press(key()),
    () => rig.release(key()),
    () => rig.release(key()),
    () => rig.move('Mouse.Position', random() * 800, random() * 600),
    () => rig.move('Mouse.Move', signed() * 60, signed() * 60),
    () => pad.move('Pad.RightStick', signed(), signed()),
    () => pad.move('Pad.RightStick', 0, 0),
  ];
  return () => {
    moves[Math.floor(random() * moves.length)]();
    ship.x += signed() * 30;
    rig.advance(random() * 120);
  };
}

describe('directions, points, deltas and `unless`', () => {
  it.each([true, false])(
    "read in a worker as in the page, from the worker's origin (shared memory: %s)",
    async (isShared) => {
      stub(globalThis, 'crossOriginIsolated', isShared);
      const [rig, ship] = [createRig(), { x: 400, y: 300 }];
      const { port1, port2 } = new MessageChannel();
      onTestFinished(() => port1.close());
      connectWorker(rig.manager, port1, hero);
      const remote = await receiveInput(hero, { port: port2, origin: () => ship });
      const local = rig.manager.activate(hero, { origin: () => ship });
      const mash = masher(rig, ship);
      for (let i = 0; i < 150; i++) {
        mash();
        // A rumble's answer comes behind all that was sent.
        await remote.rumble({ duration: 0 });
        expect(summaryOf(remote.read())).toEqual(summaryOf(local.read()));
      }
    },
  );

  it('replay from a recording as they were read, and fit an input frame', () => {
    const [rig, ship] = [createRig(), { x: 400, y: 300 }];
    const simulation = defineSimulation({
      maps: [hero],
      create: () => [],
      step: (seen, { input }) => seen.push(summaryOf(input.read())),
    });
    const [recorded, live] = [0, 1].map(() => rig.manager.activate(hero, { origin: () => ship }));
    const recorder = createRecorder(simulation, [recorded]);
    const codec = createFrameCodec(hero);
    const mash = masher(rig, ship);
    for (let i = 0; i < 400; i++) {
      mash();
      recorder.step({ dt: 0.02, time: rig.now });
      const states = live.read();
      expect(recorder.state.at(-1)).toEqual(summaryOf(states));
      expect(codec.unpack(codec.pack(states)).actions.aim.x).toBeCloseTo(states.aim.x, 1);
    }
    const { recording } = parseRecording(JSON.stringify(recorder.getRecording()), simulation);
    const replay = createReplay(simulation, recording);
    while (!replay.done) replay.advance(1);
    expect(replay.state).toEqual(recorder.state);
  });

  it("are each player's own", () => {
    const rig = createRig();
    const [first, second] = [0, 1].map((player) => activate(rig, hero, { player }));
    const pads = [0, 1].map((player) => rig.connectGamepad({ id: `Pad ${player}` }));
    for (const pad of pads) pad.tap('Pad.Start');
    pads[0].press('Pad.West');
    pads[1].tap('Pad.West');
    rig.advance(500);
    rig.move('Mouse.Position', 0, 0);
    expect([first.log, second.log]).toEqual([['press swap'], ['press reload', 'release reload']]);
    expect([first.read().aim.x < 0, second.read().aim.x]).toEqual([true, 0]);
  });

  it('work from on-screen controls', () => {
    const { rig } = renderGame(
      <>
        <TouchStick map={hero} action="step" size={100} />
        <TouchStick map={hero} action="aim" size={100} />
        <TouchButton map={hero} action="swap" />
      </>,
    );
    const { read, log } = activate(rig, hero);
    const [step, aim, swap] = ['Step', 'Aim', 'Swap'].map((name) =>
      fingersOn(screen.getByRole('button', { name })),
    );
    step.down(1, 40, 15);
    aim.down(2, 0, -40);
    aim.up(2);
    read();
    expect(read()).toMatchObject({ step: { x: 1, y: 0 }, aim: { x: 0, y: -1, held: false } });
    step.up(1);
    log.length = 0;
    for (const ms of [100, 600]) {
      swap.down(3, 0, 0);
      rig.advance(ms);
      swap.up(3);
    }
    expect(log).toEqual(['press reload', 'release reload', 'press swap', 'release swap']);
  });

  it('have prompts', () => {
    renderGame(
      ['aim', 'choose', 'reload'].map((name) => (
        <ActionPrompt key={name} map={hero} action={name} />
      )),
    );
    expect(screen.getAllByRole('img').map((prompt) => prompt.ariaLabel)).toEqual([
      'Pointer',
      'Mouse',
      'R',
    ]);
  });

  it('are explained by the inspector', () => {
    const { rig } = renderGame(<InputInspector />);
    rig.manager.activate(hero);
    rig.advance(50);
    rig.press('KeyR');
    rig.advance(200);
    const events = within(screen.getByRole('group', { name: 'Events' }));
    expect(events.getAllByRole('listitem')[0]).toHaveTextContent(
      'hero.reload got it, and presses unless swap does.',
    );
  });
});
