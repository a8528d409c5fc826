import { screen } from '@testing-library/react';
import { EngineErrorBoundary, InputLocale } from 'react-game-input';
import { describe, expect, test, vi } from 'vitest';
import {
  BLUETOOTH,
  EVERY_PAD,
  Probe,
  installHid,
  makePad,
  mount,
  play,
  settle,
  stream,
} from './helpers.js';

const notice = () => screen.queryByRole('alert')?.textContent;
const drain = (pad, battery) => stream(Object.assign(pad, { battery }));

describe('the battery', () => {
  test.each(EVERY_PAD)('of a $model on $on has a level, and charges', async ({ model, link }) => {
    const { pad, hook } = await play(makePad(model, link));
    expect(hook.battery).toEqual({ level: 0.85, charging: false, low: false });
    await drain(pad, 0x01);
    expect(hook.battery).toEqual({ level: 0.15, charging: false, low: true });
    await drain(pad, 0x11);
    expect(hook.battery).toEqual({ level: 0.15, charging: true, low: false });
    await drain(pad, model === 'DualSense' ? 0x20 : 0x1b);
    expect(hook.battery).toEqual({ level: 1, charging: false, low: false });
  });

  test.each([
    ['DualShock 4', 0x1e],
    ['DualSense', 0xb0],
  ])('of a %s that reports a fault is unknown, not empty', async (model, byte) => {
    const { pad, hook } = await play(makePad(model));
    await drain(pad, byte);
    expect([hook.status, hook.battery, notice()]).toEqual(['active', undefined, undefined]);
  });

  test('shows a notice when low, while play goes on, and takes it away', async () => {
    const pad = makePad();
    installHid(pad);
    const hook = {};
    const { rig } = await mount(
      <EngineErrorBoundary>
        <Probe into={hook} />
      </EngineErrorBoundary>,
    );
    await drain(pad, 1);
    expect(notice()).toBe('Controller battery is low');
    expect(document.activeElement).toBe(document.body);
    pad.rates.yaw = -100;
    await stream(pad, 100);
    expect(hook.turned()).toEqual([100, 0]);
    rig.advance(8100);
    expect(notice()).toBeUndefined();
  });

  test('warns once although its level wavers, and again after a charge', async () => {
    const { rig, pad, unmount } = await play();
    await drain(pad, 1);
    rig.advance(8100);
    for (const level of [2, 1, 0]) await drain(pad, level);
    expect(notice()).toBeUndefined();
    for (const level of [0x11, 1]) await drain(pad, level);
    expect(notice()).toBeDefined();
    await drain(pad, 0x11);
    expect(notice()).toBeUndefined();
    await drain(pad, 1);
    await settle(unmount);
    expect(notice()).toBeUndefined();
  });

  test('shows no notice where the game has its own', async () => {
    const { pad, hook } = await play(makePad(), { notice: false });
    await drain(pad, 0);
    expect([hook.battery.low, notice()]).toEqual([true, undefined]);
  });

  test("has one notice for two hooks, in the locale's words, as text", async () => {
    const pad = makePad();
    installHid(pad);
    await mount(
      <InputLocale locale={{ lang: 'de', hid: { lowBattery: '<b>Akku</b> schwach' } }}>
        <Probe into={{}} />
        <Probe into={{}} />
      </InputLocale>,
    );
    await drain(pad, 0);
    expect([notice(), screen.getByRole('alert').lang]).toEqual(['<b>Akku</b> schwach', 'de']);
  });
});

describe('the light bar', () => {
  test.each(EVERY_PAD)(
    "of a $model on $on is the player's, or what is set",
    async ({ model, link }) => {
      const { pad, hook } = await play(makePad(model, link));
      expect(pad.light).toBe('#0000ff');
      await settle(() => hook.setLight('#12ab7f'));
      expect(pad.light).toBe('#12ab7f');
      await settle(() => hook.setLight());
      expect(pad.light).toBe('#0000ff');
    },
  );

  // Each is the report's nonzero bytes by place, but for the checksum. So no motor's flag is set.
  test.each([
    ['DualShock 4', 'usb', { 0: 0x05, 1: 0x02, 6: 1, 7: 2, 8: 3 }],
    ['DualShock 4', BLUETOOTH, { 0: 0x11, 1: 0xc4, 3: 0x02, 8: 1, 9: 2, 10: 3 }],
    ['DualSense', 'usb', { 0: 0x02, 2: 0x04, 45: 1, 46: 2, 47: 3 }],
    ['DualSense', BLUETOOTH, { 0: 0x31, 1: 0x20, 2: 0x10, 4: 0x04, 47: 1, 48: 2, 49: 3 }],
  ])('of a %s is set by a report that holds nothing else (%#)', async (model, link, bytes) => {
    const { pad, hook } = await play(makePad(model, link));
    await settle(() => hook.setLight('#010203'));
    const sent = Object.entries(pad.received.at(-1).slice(0, 74));
    expect(Object.fromEntries(sent.filter(([, byte]) => byte))).toEqual(bytes);
  });

  test('of a DualSense that has just joined Bluetooth waits out its animation', async () => {
    const { pad } = await play(Object.assign(makePad('DualSense', BLUETOOTH), { ms: 3000 }));
    expect(pad.received).toEqual([]);
    await stream(pad, 500);
    expect(pad.received.map((bytes) => bytes[4])).toEqual([0x08, 0x04]);
  });

  test.each([
    ['orange', '#ffa500'],
    ['#f80', '#ff8800'],
    ['rgb(1 2 3)', '#010203'],
    ['hsl(120 100% 50%)', '#00ff00'],
    ['transparent', '#000000'],
  ])('takes %s', async (color, light) => {
    const { pad, hook } = await play();
    await settle(() => hook.setLight(color));
    expect(pad.light).toBe(light);
  });

  test.each(['reddish', '', 7])('refuses %j, and says what it takes', async (color) => {
    const { hook } = await play();
    expect(() => hook.setLight(color)).toThrow(/Pass a CSS colour/);
  });

  test('skips the colours that a slow link has no time for, and outlives a failed write', async () => {
    const { pad, hook } = await play();
    const write = vi.spyOn(pad, 'sendReport').mockRejectedValueOnce(new Error('Busy'));
    await settle(() => {
      for (let red = 1; red <= 50; red++) hook.setLight(`rgb(${red} 0 0)`);
    });
    expect([write.mock.calls.length, pad.light]).toEqual([2, '#320000']);
  });

  test('goes back to the colour before when the hook that set it unmounts', async () => {
    const pad = makePad();
    installHid(pad);
    const [game, alarm] = [{}, {}];
    const { rerender } = await mount([
      <Probe key="a" into={game} />,
      <Probe key="b" into={alarm} />,
    ]);
    await stream(pad);
    await settle(() => (game.setLight('lime'), alarm.setLight('red')));
    expect(pad.light).toBe('#ff0000');
    await rerender([<Probe key="a" into={game} />]);
    expect(pad.light).toBe('#00ff00');
  });
});
