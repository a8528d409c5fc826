import { renderToString } from 'react-dom/server';
import { useHidGamepad } from 'react-game-input/hid';
import { describe, expect, test, vi } from 'vitest';
import {
  BLUETOOTH,
  EVERY_PAD,
  MODELS,
  Probe,
  installHid,
  makePad,
  mount,
  play,
  settle,
  stream,
} from './helpers.js';

async function mountHook() {
  const hook = {};
  return { hook, ...(await mount(<Probe into={hook} />)) };
}

test('a browser without WebHID is a status, and the functions do nothing', async () => {
  const { hook } = await mountHook();
  await settle(() => (hook.request(), hook.setLight('red')));
  expect(hook).toMatchObject({ status: 'unsupported', battery: undefined });
});

test('a server renders it as waiting', () => {
  const Status = () => useHidGamepad().status;
  expect(renderToString(<Status />)).toBe('waiting');
});

test('nothing is asked before request(), and a player who mashes it gets one chooser', async () => {
  const hid = installHid();
  const chooser = vi.spyOn(hid, 'requestDevice');
  const { hook } = await mountHook();
  expect(hook.status).toBe('prompt');
  expect(chooser).not.toHaveBeenCalled();
  hid.choice = makePad();
  await settle(() => (hook.request(), hook.request()));
  expect(chooser).toHaveBeenCalledTimes(1);
  expect(hook.status).toBe('waiting');
  await stream(hid.choice);
  expect(hook.status).toBe('active');
});

test.each([
  ['closed', async () => []],
  ['forbidden', () => Promise.reject(new DOMException('', 'SecurityError'))],
])('a chooser that is %s is a status, and can be tried again', async (_how, answer) => {
  const hid = installHid();
  vi.spyOn(hid, 'requestDevice').mockImplementationOnce(answer);
  const { hook } = await mountHook();
  await settle(hook.request);
  expect(hook.status).toBe('denied');
  hid.choice = makePad();
  await settle(hook.request);
  await stream(hid.choice);
  expect(hook.status).toBe('active');
});

test('a frame that may not use WebHID is denied at once', async () => {
  installHid().getDevices = () => Promise.reject(new DOMException('', 'SecurityError'));
  expect((await mountHook()).hook.status).toBe('denied');
});

test('a pad that will not open is denied, until it is chosen again', async () => {
  const pad = makePad();
  const hid = installHid(pad);
  const open = vi.spyOn(pad, 'open').mockRejectedValue(new DOMException('', 'NotAllowedError'));
  const { hook } = await mountHook();
  expect(hook.status).toBe('denied');
  open.mockRestore();
  hid.choice = pad;
  await settle(hook.request);
  await stream(pad);
  expect(hook.status).toBe('active');
});

test('another device that the page was allowed is left alone', async () => {
  const other = Object.assign(makePad(), { productId: 0x0268 });
  installHid(other);
  expect((await mountHook()).hook.status).toBe('prompt');
  expect(other.opened).toBe(false);
});

test('a pad is followed as it goes and comes, and keeps the colour that was set', async () => {
  const { hid, pad, hook } = await play();
  await settle(() => (hook.setLight('#123456'), hid.unplug(pad)));
  expect(hook).toMatchObject({ status: 'prompt', battery: undefined });
  const again = makePad();
  await settle(() => hid.plug(again));
  await stream(again);
  expect([hook.status, again.light]).toEqual(['active', '#123456']);
});

test('a pad stays open until its last hook has gone, and opens again', async () => {
  const pad = makePad();
  installHid(pad);
  const hook = {};
  const { rerender } = await mount([<Probe key="a" into={{}} />, <Probe key="b" into={hook} />]);
  await rerender([<Probe key="b" into={hook} />]);
  expect(pad.opened).toBe(true);
  await rerender([<Probe key="b" into={hook} enabled={false} />]);
  expect(pad.opened).toBe(false);
  await rerender([<Probe key="b" into={hook} />]);
  await stream(pad);
  expect(hook.status).toBe('active');
});

test('a pad that the game opened itself is not closed', async () => {
  const pad = Object.assign(makePad(), { opened: true });
  const { unmount, hook } = await play(pad);
  expect(hook.status).toBe('active');
  await settle(unmount);
  expect(pad.opened).toBe(true);
});

test.each(MODELS.flatMap((model) => [10, 78, 128, 547].map((size) => [model, size])))(
  'a %s that sends basic Bluetooth reports of %i bytes is never sent or asked anything',
  async (model, size) => {
    const pad = makePad(model, 'basic');
    installHid(pad);
    const { hook, unmount } = await mountHook();
    const padded = new Uint8Array(size);
    padded.set(pad.nextReport());
    await settle(() => (hook.setLight('red'), pad.send(padded), hook.setLight('lime')));
    expect(hook).toMatchObject({ status: 'limited', battery: undefined });
    await settle(unmount);
    expect(pad.received).toEqual([]);
  },
);

test.each(MODELS)('a %s comes into use once another program has switched it', async (model) => {
  const { pad, hook } = await play(makePad(model, 'basic'));
  pad.link = BLUETOOTH;
  await stream(pad);
  expect([hook.status, pad.light]).toEqual(['active', '#0000ff']);
});

test.each(EVERY_PAD)('a short report of a $model on $on is ignored', async ({ model, link }) => {
  const { pad, hook } = await play(makePad(model, link));
  Object.assign(pad, { battery: 0, rates: { pitch: 0, yaw: 100 } });
  const whole = pad.nextReport();
  await settle(() => whole.forEach((_, length) => length && pad.send(whole.slice(0, length))));
  expect([hook.status, hook.battery.level, hook.turned()]).toEqual(['active', 0.85, [0, 0]]);
});

test.each(MODELS)(
  'no flipped bit gets past the checksum of a %s, or leads to a write',
  async (model) => {
    const pad = makePad(model, BLUETOOTH);
    installHid(pad);
    const { hook } = await mountHook();
    await settle(() => {
      for (let bit = 0; bit < 78 * 8; bit++) {
        const bytes = pad.nextReport();
        bytes[bit >> 3] ^= 1 << (bit % 8);
        pad.send(bytes);
      }
    });
    expect([hook.battery, pad.received]).toEqual([undefined, []]);
  },
);

test('an extended report that Windows has padded is read', async () => {
  const { pad, hook } = await play(makePad('DualShock 4', BLUETOOTH));
  pad.battery = 5;
  const padded = new Uint8Array(547);
  padded.set(pad.nextReport());
  await settle(() => pad.send(padded));
  expect(hook.battery.level).toBe(0.55);
});

describe.each(MODELS)('a %s whose checksums are never right', (model) => {
  test.each([
    ['are left empty', () => 0],
    ['start from another header', (bytes) => BLUETOOTH.crc32(bytes.with(0, 0))],
  ])('works if they %s', async (_, crc32) => {
    const { pad, hook } = await play(makePad(model, { crc32 }));
    await stream(pad, 20);
    await stream(Object.assign(pad, { rates: { yaw: -100, pitch: 0 } }), 100);
    expect([hook.status, hook.battery?.level, hook.turned()]).toEqual(['active', 0.85, [100, 0]]);
  });

  test('is limited if they follow no rule, until one is right', async () => {
    let count = 0;
    const { pad, hook } = await play(makePad(model, { crc32: () => ++count }));
    await stream(pad, 200);
    expect([hook.status, pad.received]).toEqual(['limited', []]);
    await stream(Object.assign(pad, { link: BLUETOOTH }));
    expect(hook.status).toBe('active');
  });
});

test.each(MODELS)('a %s that has sent a right checksum is held to it', async (model) => {
  const { pad, hook } = await play(makePad(model, BLUETOOTH));
  await stream(Object.assign(pad, { link: { crc32: () => 0 }, battery: 0 }), 200);
  expect([hook.status, hook.battery.level]).toEqual(['active', 0.85]);
});
