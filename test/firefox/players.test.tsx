import { render, screen } from '@testing-library/react';
import {
  EngineErrorBoundary,
  InputProvider,
  PlayerScope,
  button,
  createInputManager,
  defineActionMap,
  useActionMap,
  usePlayers,
} from 'react-game-input';
import { rumble } from 'react-game-input/core';
import { expect, onTestFinished, test } from 'vitest';

const [SOUTH, EAST, WEST] = [0, 1, 2];
const XBOX = '045e-02fd-Xbox Wireless Controller';
const DUALSENSE = '054c-0ce6-Wireless Controller';

const game = defineActionMap('arena', { hit: button('Pad.West') });
const realPads = () => navigator.getGamepads().filter(Boolean);

/** Unlike `plugRealPad`, it follows one `Gamepad` object, so that identical pads can be told apart. */
async function plug(id) {
  const service = navigator.requestGamepadServiceTest();
  const handle = await service.addGamepad(
    id,
    service.standardMapping,
    service.noHand,
    17,
    4,
    1,
    0,
    0,
  );
  const others = realPads();
  const own = () => realPads().find((pad) => pad.id === id && !others.includes(pad));
  let native;

  async function set(index, isDown) {
    service.newButtonValueEvent(handle, index, isDown, isDown, +isDown);
    await expect.poll(() => (native ??= own())?.buttons[index].pressed).toBe(isDown);
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
  async function unplug() {
    if (native?.connected !== false) service.removeGamepad(handle);
    await expect.poll(() => realPads().includes(native)).toBe(false);
  }
  onTestFinished(unplug);

  return {
    unplug,
    index: () => native.index,
    async tap(index) {
      await set(index, true);
      await set(index, false);
    },
  };
}

function renderLobby() {
  const manager = createInputManager({ storageKey: null, onError() {} });
  const hits = [];
  function Hero() {
    useActionMap(game, { onPress: { hit: ({ player }) => hits.push(player) } });
    return null;
  }
  function Lobby() {
    return usePlayers({ max: 4 }).players.map(({ player, connected, devices }) => (
      <PlayerScope key={player} player={player}>
        <p data-testid="seat">{`${player} ${connected ? devices[0].family : 'lost'}`}</p>
        <Hero />
      </PlayerScope>
    ));
  }
  render(
    <InputProvider manager={manager}>
      <EngineErrorBoundary>
        <Lobby />
      </EngineErrorBoundary>
    </InputProvider>,
  );
  const seats = () => screen.queryAllByTestId('seat').map((seat) => seat.textContent);
  return { manager, hits, expectSeats: (...all) => expect.poll(seats).toEqual(all) };
}

const interruption = () => screen.queryByRole('alertdialog')?.textContent;

test('real pads join in the order of their press, play apart and leave', async () => {
  const { hits, expectSeats } = renderLobby();
  const [xbox, sony] = [await plug(XBOX), await plug(DUALSENSE)];
  await sony.tap(SOUTH);
  await xbox.tap(SOUTH);
  await expectSeats('0 playstation', '1 xbox');
  await xbox.tap(WEST);
  await sony.tap(WEST);
  expect(hits).toEqual([1, 0]);
  await sony.tap(EAST);
  await expectSeats('1 xbox');
});

test('an unplugged pad interrupts by its player, and returns at another index', async () => {
  const { hits, expectSeats } = renderLobby();
  const [xbox, sony] = [await plug(XBOX), await plug(DUALSENSE)];
  await xbox.tap(SOUTH);
  await sony.tap(SOUTH);
  const index = sony.index();
  await sony.unplug();
  await expect.poll(interruption).toMatch(/Player 2/);
  await xbox.unplug();
  await expectSeats('0 lost', '1 lost');

  const sonyAgain = await plug(DUALSENSE);
  await sonyAgain.tap(WEST);
  expect(sonyAgain.index()).not.toBe(index);
  await expectSeats('0 lost', '1 playstation');
  await (await plug(XBOX)).tap(SOUTH);
  await expectSeats('0 xbox', '1 playstation');
  await expect.poll(interruption).toBeUndefined();
  hits.length = 0;
  await sonyAgain.tap(WEST);
  expect(hits).toEqual([1]);
});

test('identical pads claim their seats with a press', async () => {
  const { hits, expectSeats } = renderLobby();
  const pads = [];
  for (const _ of [0, 1]) {
    pads.push(await plug(XBOX));
    await pads.at(-1).tap(SOUTH);
  }
  await expectSeats('0 xbox', '1 xbox');
  for (const pad of pads) await pad.unplug();
  await expectSeats('0 lost', '1 lost');

  const first = await plug(XBOX);
  await first.tap(WEST);
  await expectSeats('0 xbox', '1 lost');
  const second = await plug(XBOX);
  await second.tap(SOUTH);
  await expectSeats('0 xbox', '1 xbox');
  await expect.poll(interruption).toBeUndefined();
  await second.tap(WEST);
  await first.tap(WEST);
  expect(hits).toEqual([1, 0]);
});

test('rumble goes through the older pulse interface', async () => {
  const { manager } = renderLobby();
  await (await plug(XBOX)).tap(SOUTH);
  expect(realPads()[0].vibrationActuator).toBeUndefined();
  expect(await rumble(manager, { duration: 100 }, { player: 0 })).toBe('complete');
});
