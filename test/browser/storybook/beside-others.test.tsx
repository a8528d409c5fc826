import { screen } from '@testing-library/react';
import {
  InputProvider,
  PlayerScope,
  button,
  createInputManager,
  defineActionMap,
  delta,
  useGamepads,
  usePlayers,
} from 'react-game-input';
import { expect, onTestFinished, test } from 'vitest';
import { frames, mouse } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';
import { drawn, plugBrowserPad, showStory } from './helpers.js';

const map = defineActionMap('beside', {
  jump: button(['Pad.South', 'Mouse.Left']),
  look: delta('Mouse.Move'),
});
const TAP = ['press jump', 'release jump'];

function Pads() {
  return <output>{useGamepads().map(({ index, family }) => `${index} ${family};`)}</output>;
}
const expectPads = (text) => expect.poll(() => screen.getByRole('status').textContent).toBe(text);

test('a real pad that comes later takes a free index, and every pad keeps its own', async () => {
  const { pad } = showStory(<Pads />, { pad: ['xbox', 'nintendo'] });
  await expectPads('0 xbox;1 nintendo;');
  const real = plugBrowserPad(0);
  await expectPads('0 xbox;1 nintendo;2 generic;');
  await pad(0).disconnect();
  await expectPads('1 nintendo;2 generic;');
  await pad(0).connect();
  real.unplug();
  await expectPads('0 xbox;1 nintendo;');
});

test('a real pad that was there first keeps its index', async () => {
  plugBrowserPad(0);
  showStory(<Pads />, { pad: 'playstation' });
  await expectPads('0 generic;1 playstation;');
});

test('a real pad and two drawn ones are three players of a lobby', async () => {
  const logs = [[], [], []];
  function Lobby() {
    return usePlayers({ max: 4 }).players.map(({ player }) => (
      <PlayerScope key={player} player={player}>
        <Listener map={map} log={logs[player]} />
      </PlayerScope>
    ));
  }
  const { pad } = showStory(<Lobby />, { pad: ['xbox', 'xbox'] });
  const real = plugBrowserPad(0);
  async function tapReal() {
    for (const isDown of [false, true, false]) {
      real.setSouth(isDown);
      await frames(4);
    }
  }
  await pad(1).tap('Pad.South');
  await tapReal();
  await pad(0).tap('Pad.South');
  expect(logs).toEqual([[], [], []]);
  await tapReal();
  expect(logs).toEqual([[], TAP, []]);
  await mouse.click(drawn('South', 1));
  await expect.poll(() => logs).toEqual([TAP, TAP, []]);
});

test('stories on one docs page each hear only their own pad', async () => {
  const logs = [[], []];
  const stories = logs.map((log) => showStory(<Listener map={map} log={log} />, undefined, 'docs'));
  await mouse.click(drawn('South', 0, 0));
  await expect.poll(() => logs).toEqual([TAP, []]);
  await stories[1].pad().tap('Pad.South');
  expect(logs).toEqual([TAP, TAP]);
});

test('a manager that was started earlier hears the pad and not its mouse, until the story ends', async () => {
  const manager = createInputManager({ storageKey: null });
  onTestFinished(manager.start());
  const log = [];
  let input;
  const { unmount } = showStory(
    <InputProvider manager={manager}>
      <Listener map={map} log={log} onReader={(reader) => (input = reader)} />
    </InputProvider>,
  );
  await mouse.click(drawn('North'));
  expect([log, manager.gamepads.length]).toEqual([[], 1]);
  await mouse.click(drawn('South'));
  await expect.poll(() => log).toEqual(TAP);
  expect(input.read().look).toMatchObject({ x: 0, y: 0 });
  unmount();
  await expect.poll(() => manager.gamepads).toEqual([]);
});
