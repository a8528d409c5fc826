import { useRumble } from 'react-game-input';
import { describe, expect, test } from 'vitest';
import {
  DUALSENSE_ID,
  EVERY_PAD,
  Probe,
  installHid,
  makePad,
  mount,
  settle,
  stream,
} from './helpers.js';

const STILL = { strong: 0, weak: 0 };
const HIT = { strong: 1, weak: 0.2, duration: 300 };

async function playWith(pads, id) {
  installHid(...pads);
  const hook = {};
  function Game() {
    Object.assign(hook, useRumble());
    return <Probe into={hook} />;
  }
  const { rig } = await mount(<Game />);
  const [gamepad] = pads.map(() => rig.connectGamepad({ id }));
  gamepad.tap('Pad.Start');
  for (const pad of pads) await stream(pad);
  return { rig, hook, gamepad };
}

describe.each(EVERY_PAD)('on a $model on $on', ({ model, link }) => {
  async function start() {
    const pad = makePad(model, link);
    return { pad, ...(await playWith([pad], `${model} (STANDARD GAMEPAD)`)) };
  }

  test.each(['before', 'after'])(
    'a light set just %s a rumble keeps it to its end',
    async (when) => {
      const { rig, pad, hook } = await start();
      await settle(() => {
        if (when === 'before') hook.setLight('red');
        void hook.rumble(HIT);
        if (when === 'after') hook.setLight('red');
      });
      expect([pad.light, pad.motors]).toEqual(['#ff0000', { strong: 255, weak: 51 }]);
      await settle(() => rig.advance(400));
      expect([pad.light, pad.motors]).toEqual(['#ff0000', STILL]);
    },
  );

  test('a rumble that is stopped while the light is being written stays stopped', async () => {
    const { pad, hook } = await start();
    await settle(() => {
      void hook.rumble(HIT);
      hook.setLight('red');
      hook.stop();
    });
    expect([pad.light, pad.motors]).toEqual(['#ff0000', STILL]);
  });

  test('a rumble with no change of light is left to the browser', async () => {
    const { rig, pad, hook, gamepad } = await start();
    pad.received.length = 0;
    await settle(() => void hook.rumble(HIT));
    await settle(() => rig.advance(400));
    expect(gamepad.rumbles[0]).toMatchObject(HIT);
    expect(pad.received).toEqual([]);
  });
});

test('the light of pads that are not yet told apart waits for a rumble to end', async () => {
  const pads = [makePad(), makePad()];
  const { rig, hook } = await playWith(pads, DUALSENSE_ID);
  await settle(() => (void hook.rumble(HIT), hook.setLight('red')));
  expect(pads.map((pad) => pad.light)).toEqual(['#404040', '#404040']);
  await settle(() => rig.advance(400));
  expect(pads.map((pad) => pad.light)).toEqual(['#ff0000', '#ff0000']);
});
