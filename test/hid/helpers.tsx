import { act } from '@testing-library/react';
import { crc32 } from 'node:zlib';
import { StrictMode } from 'react';
import { PlayerScope, defineActionMap, delta, useActionMap } from 'react-game-input';
import { useHidGamepad } from 'react-game-input/hid';
import { onTestFinished } from 'vitest';
import { SimulatedHid, SimulatedHidPad } from '../../stories/hid/simulated-hid.js';
import { renderGame } from '../react/helpers.js';

/** The checksum is zlib's, so that the package's own is checked against another. */
export const BLUETOOTH = { crc32 };
export const MODELS = ['DualShock 4', 'DualSense'];
export const EVERY_PAD = MODELS.flatMap((model) => [
  { model, on: 'USB', link: 'usb' },
  { model, on: 'Bluetooth', link: BLUETOOTH },
]);
export const DUALSENSE_ID = 'DualSense (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)';

export const aiming = defineActionMap('aiming', { look: delta(['Mouse.Move', 'Gyro.Turn']) });

export const makePad = (model = 'DualSense', link = 'usb') => new SimulatedHidPad(model, link);

/** Does something, and lets the promises that follow from it settle. */
export const settle = (work = () => {}) =>
  act(async () => {
    work();
    await new Promise((resolve) => setTimeout(resolve));
  });

/** Sends this long a run of reports, at 250 a second. */
export const stream = (pad, ms = 4, beforeEach = (_index) => {}) =>
  settle(() => {
    for (let index = 0; index < ms / 4; index++) {
      beforeEach(index);
      pad.send();
    }
  });

export function installHid(...allowed) {
  const hid = new SimulatedHid(allowed);
  onTestFinished(hid.remove);
  return hid;
}

/** Keeps the hook's latest result in `into`, with a `turned()` that reads the map. */
export function Probe({ into, map = aiming, ...options }) {
  const input = useActionMap(map);
  const turned = () => {
    const { x, y } = input.read().look;
    return [Math.round(x) + 0, Math.round(y) + 0];
  };
  Object.assign(into, useHidGamepad(options), { turned, renders: (into.renders ?? 0) + 1 });
  return null;
}

export async function mount(ui) {
  const game = renderGame(<StrictMode>{ui}</StrictMode>);
  await settle();
  return {
    ...game,
    rerender: (next) => settle(() => game.rerender(<StrictMode>{next}</StrictMode>)),
  };
}

/** A game with one pad, which was allowed before and has sent its first report. */
export async function play(pad = makePad(), options = {}) {
  const hid = installHid(pad);
  const hook = {};
  const game = await mount(<Probe into={hook} {...options} />);
  await stream(pad);
  return { ...game, hid, pad, hook };
}

export async function mountTwoPlayers() {
  const hooks = [{}, {}];
  const game = await mount(
    hooks.map((hook, player) => (
      <PlayerScope key={player} player={player}>
        <Probe into={hook} />
      </PlayerScope>
    )),
  );
  return { ...game, hooks };
}
