import { screen } from '@testing-library/react';
import { createRemapper } from 'react-game-input/core';
import { expect, test } from 'vitest';
import {
  DUALSENSE_ID,
  aiming,
  installHid,
  makePad,
  mountTwoPlayers,
  settle,
  stream,
} from './helpers.js';

const CROSS = 0x20;
const [BLUE, RED] = ['#0000ff', '#ff0000'];

async function run(pads, ms) {
  for (const pad of pads) await stream(pad, ms);
}

/** Two identical pads. The second that the browser lists is the first player's. */
async function identicalPads(pads = [makePad(), makePad()], ids = [DUALSENSE_ID, DUALSENSE_ID]) {
  installHid(...pads);
  const game = await mountTwoPlayers();
  const gamepads = ids.map((id) => game.rig.connectGamepad({ id }));
  for (const index of [1, 0]) {
    pads[index].buttons = CROSS;
    gamepads[index].press('Pad.South');
    await run(pads, 60);
    pads[index].buttons = 0;
    gamepads[index].release('Pad.South');
    await run(pads, 60);
  }
  return { ...game, pads, gamepads };
}

test("a pad's light, gyro and battery go to the player who has its buttons", async () => {
  const pad = makePad();
  installHid(pad);
  const { rig, hooks } = await mountTwoPlayers();
  rig.connectGamepad().tap('Pad.South');
  rig.connectGamepad({ id: DUALSENSE_ID }).tap('Pad.South');
  await stream(pad);
  await stream(Object.assign(pad, { battery: 0, rates: { yaw: -100, pitch: 0 } }), 100);
  expect(hooks.map((hook) => [hook.status, hook.turned()])).toEqual([
    ['prompt', [0, 0]],
    ['active', [100, 0]],
  ]);
  expect(screen.getByRole('alert').textContent).toBe('Player 2’s controller battery is low');
  await settle(() => hooks[0].setLight('white'));
  expect(pad.light).toBe(RED);
});

test('identical pads are told apart by their presses', async () => {
  const { pads, hooks } = await identicalPads();
  expect(pads.map((pad) => pad.light)).toEqual([RED, BLUE]);
  pads[0].rates.yaw = -100;
  await run(pads, 100);
  expect(hooks.map((hook) => hook.turned()[0])).toEqual([0, 100]);
});

test.each([
  ['DualSense', 0x0ce6, 'DualSense Wireless', 'DualSense', 0x0ce6, 'DualSense Wireless'],
  ['DualSense', 0x0ce6, 'DualSense Wireless', 'DualSense', 0x0df2, 'DualSense Edge Wireless'],
  ['DualShock 4', 0x05c4, 'Wireless', 'DualShock 4', 0x09cc, 'DUALSHOCK 4 Wireless'],
  ['DualShock 4', 0x09cc, 'Wireless', 'DualSense', 0x0ce6, 'DualSense Wireless'],
])('pads whose ids have only a name, as on macOS, are told apart (%#)', async (...row) => {
  const { pads } = await identicalPads(
    [0, 3].map((at) => Object.assign(makePad(row[at]), { productId: row[at + 1] })),
    [2, 5].map((at) => `${row[at]} Controller (STANDARD GAMEPAD)`),
  );
  expect(pads.map((pad) => pad.light)).toEqual([RED, BLUE]);
});

test('identical pads stay apart while both players mash one button, and the Gamepad API lags', async () => {
  const { pads, gamepads } = await identicalPads();
  const writes = pads.map((pad) => pad.received.length);
  const isDown = (index, step) => step >= 0 && (step + 3 * index) % (30 + 4 * index) < 15;
  await settle(() => {
    for (let step = 0; step < 600; step++) {
      pads.forEach((pad, index) => {
        pad.buttons = isDown(index, step) ? CROSS : 0;
        gamepads[index][isDown(index, step - 3) ? 'press' : 'release']('Pad.South');
        pad.send();
      });
    }
  });
  expect(pads.map((pad) => pad.received.length)).toEqual(writes);
});

test("a pad that has no seat yet is the player's who chose it, and a refusal is theirs alone", async () => {
  const hid = installHid();
  const { hooks } = await mountTwoPlayers();
  await settle(hooks[1].request);
  expect(hooks.map((hook) => hook.status)).toEqual(['prompt', 'denied']);
  hid.choice = makePad();
  await settle(hooks[1].request);
  await stream(hid.choice);
  expect([...hooks.map((hook) => hook.status), hid.choice.light]).toEqual([
    'prompt',
    'active',
    RED,
  ]);
});

test("another player's turn does not end a capture", async () => {
  const { rig, pads, hooks } = await identicalPads();
  const remapper = createRemapper(rig.manager, { maps: [aiming], player: 0 });
  remapper.subscribe(() => {});
  remapper.startCapture({ map: 'aiming', action: 'look', device: 'gyro', slot: 0 });
  pads[0].rates.yaw = -100;
  await run(pads, 400);
  expect(remapper.getState().capture.status).toBe('listening');
  expect(hooks[1].turned()).toEqual([400, 0]);
});
