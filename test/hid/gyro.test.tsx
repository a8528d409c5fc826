import {
  InputLayer,
  InputLocale,
  defineActionMap,
  delta,
  useActionPrompt,
  useLastDevice,
} from 'react-game-input';
import { createRemapper } from 'react-game-input/core';
import { de } from 'react-game-input/locales/de';
import { expect, test } from 'vitest';
import {
  DUALSENSE_ID,
  EVERY_PAD,
  Probe,
  installHid,
  makePad,
  mount,
  play,
  settle,
  stream,
} from './helpers.js';

/** Turns at these degrees a second. */
const turn = (pad, ms, yaw, pitch = 0) => stream(Object.assign(pad, { rates: { yaw, pitch } }), ms);

test.each(EVERY_PAD)(
  'a $model on $on turns by 10 a degree, with no render',
  async ({ model, link }) => {
    const { pad, hook } = await play(makePad(model, link));
    const { renders } = hook;
    await turn(pad, 1000, -90);
    expect(hook.turned()).toEqual([900, 0]);
    await turn(pad, 500, 20, 40);
    expect(hook.turned()).toEqual([-100, -200]);
    expect(hook.renders).toBe(renders);
  },
);

test("the pad's clock times a turn, also as it wraps round, and a long gap is no jump", async () => {
  const { pad, hook } = await play(Object.assign(makePad(), { ms: 2 ** 32 / 3000 - 20 }));
  pad.rates.yaw = -100;
  await settle(() => [1, 30, 9].forEach((ms) => pad.send(pad.nextReport(ms))));
  expect(hook.turned()).toEqual([40, 0]);
  await settle(() => pad.send(pad.nextReport(5000)));
  expect(hook.turned()).toEqual([0, 0]);
});

test.each(EVERY_PAD)(
  'a $model on $on stops drifting after a second at rest',
  async ({ model, link }) => {
    const { pad, hook } = await play(makePad(model, link));
    const rest = (ms) =>
      stream(
        pad,
        ms,
        (i) => (pad.rates = { yaw: 3 + Math.sin(i) / 5, pitch: -2 + Math.cos(i) / 5 }),
      );
    await rest(1100);
    expect(hook.turned()).not.toEqual([0, 0]);
    await rest(10_000);
    expect(hook.turned()).toEqual([0, 0]);
    await turn(pad, 1000, 3 - 50, -2);
    expect(hook.turned()).toEqual([500, 0]);
  },
);

test('drift that grows as the pad warms is followed', async () => {
  const { pad, hook } = await play();
  await stream(pad, 60_000, (i) => (pad.rates.yaw = i / 5000));
  expect(hook.turned()).toEqual([0, 0]);
});

test('slow aiming is not taken for drift', async () => {
  const { pad, hook } = await play();
  await turn(pad, 1200, 0);
  await turn(pad, 3000, -2);
  expect(hook.turned()).toEqual([60, 0]);
  await turn(pad, 10_000, -12);
  expect(hook.turned()).toEqual([1200, 0]);
  await turn(pad, 500, 0);
  expect(hook.turned()).toEqual([0, 0]);
});

test('a mask, a modal layer and a blur each drop the turns made meanwhile', async () => {
  const { pad, hook, rig, rerender } = await play();
  const unmask = rig.manager.mask({ devices: ['gyro'] });
  await turn(pad, 100, -100);
  unmask();
  rig.blur();
  await turn(pad, 100, -100);
  rig.focus();
  await rerender(
    <>
      <Probe into={hook} />
      <InputLayer modal>
        <Probe into={{}} />
      </InputLayer>
    </>,
  );
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([0, 0]);
  await rerender(
    <>
      <Probe into={hook} />
    </>,
  );
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([100, 0]);
});

test('in a chord it aims only while the trigger is held', async () => {
  const map = defineActionMap('scope', { look: delta('Pad.LeftTrigger+Gyro.Turn') });
  const { pad, hook, rig } = await play(makePad(), { map });
  const gamepad = rig.connectGamepad({ id: DUALSENSE_ID });
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([0, 0]);
  gamepad.press('Pad.LeftTrigger');
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([100, 0]);
});

test('a player binds it by turning the pad, and sets its sensitivity', async () => {
  const map = defineActionMap('mouse-only', { look: delta('Mouse.Move') });
  const { pad, hook, rig } = await play(makePad(), { map });
  const remapper = createRemapper(rig.manager, { maps: [map] });
  remapper.subscribe(() => {});
  const target = { map: map.id, action: 'look', device: 'gyro', slot: 0 };
  remapper.startCapture(target);
  await turn(pad, 200, -100);
  hook.turned();
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([100, 0]);
  remapper.setActionSettings(target, { sensitivity: 2 });
  await turn(pad, 100, -100);
  expect(hook.turned()).toEqual([200, 0]);
});

test('it leaves the prompts to the pad', async () => {
  const pad = makePad();
  installHid(pad);
  const Last = () => useLastDevice().device;
  const { rig, container } = await mount(
    <>
      <Probe into={{}} />
      <Last />
    </>,
  );
  rig.connectGamepad({ id: DUALSENSE_ID }).tap('Pad.South');
  await turn(pad, 500, -100);
  rig.advance(50);
  expect(container.textContent).toBe('gamepad');
});

test("the gyro's control has a name in the player's language", async () => {
  installHid();
  const map = defineActionMap('gyro', { look: delta('Gyro.Turn') });
  const Hint = () => useActionPrompt(map, 'look', { device: 'gyro' });
  const { container } = await mount(
    <InputLocale locale={de}>
      <Probe into={{}} map={map} />
      <Hint />
    </InputLocale>,
  );
  expect(container.textContent).toBe('Schwenken');
});
