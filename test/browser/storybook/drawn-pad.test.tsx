import { useState } from 'react';
import { screen } from '@testing-library/react';
import axe from 'axe-core';
import {
  InputProvider,
  axis,
  button,
  defineActionMap,
  delta,
  useChord,
  useGameLoop,
  useActionMap,
  useLastDevice,
  useRumble,
  vector,
} from 'react-game-input';
import { describe, expect, test } from 'vitest';
import { touch } from '../../support/cdp.js';
import { clientPoint, frames, keyboard, mouse } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';
import { docks, drawn, showStory } from './helpers.js';

const map = defineActionMap('drawn', {
  jump: button(['Pad.South', 'Space']),
  sprint: button('Pad.LeftStickPress'),
  special: button('Pad.LeftBumper+Pad.West'),
  shoot: button(['Mouse.Left', 'Mouse.Right']),
  look: delta('Mouse.Move'),
  move: vector('Pad.LeftStick'),
  gas: axis('Pad.RightTrigger'),
});

function LastDevice() {
  const { device, family } = useLastDevice();
  return <output>{`${device} ${family}`}</output>;
}

function play(gameInput?, more?) {
  const game = { log: [], input: undefined };
  const story = showStory(
    <>
      <Listener map={map} log={game.log} onReader={(input) => (game.input = input)} />
      <LastDevice />
      {more}
    </>,
    gameInput,
  );
  return { ...story, log: game.log, read: () => game.input.read() };
}

function beside(element, x, y) {
  const centre = clientPoint(element);
  return { x: centre.x + x, y: centre.y + y };
}

const BUTTONS = {
  South: 'South',
  East: 'East',
  West: 'West',
  North: 'North',
  LeftBumper: 'Left bumper',
  RightBumper: 'Right bumper',
  LeftTrigger: 'Left trigger',
  RightTrigger: 'Right trigger',
  Select: 'Select',
  Start: 'Start',
  LeftStickPress: 'Left stick',
  RightStickPress: 'Right stick',
  DPadUp: 'D-pad up',
  DPadDown: 'D-pad down',
  DPadLeft: 'D-pad left',
  DPadRight: 'D-pad right',
  Home: 'Home',
};
const everyButton = defineActionMap(
  'every',
  Object.fromEntries(Object.keys(BUTTONS).map((name) => [name, button(`Pad.${name}`)])),
);

test.each(['xbox', 'playstation', 'nintendo', 'generic'])(
  'a click on each button in the %s drawing presses that button, on a pad of that family',
  async (family) => {
    const log = [];
    play({ pad: family }, <Listener map={everyButton} log={log} />);
    for (const name of Object.keys(BUTTONS)) {
      log.length = 0;
      await mouse.click(docks()[0].querySelector(`[data-button=${name}]`));
      await expect.poll(() => log).toEqual([`press ${name}`, `release ${name}`]);
    }
    expect(screen.getByRole('status').textContent).toBe(`gamepad ${family}`);
  },
);

describe('the mouse', () => {
  test('holds a button for as long as it is down, wherever it is let go', async () => {
    const { log } = play();
    await mouse.move(drawn('South'));
    await mouse.down();
    await mouse.move({ x: 200, y: 400 });
    expect(log).toEqual(['press jump']);
    expect(drawn('South').ariaPressed).toBe('true');
    await mouse.up();
    await expect.poll(() => log).toEqual(['press jump', 'release jump']);
  });

  test('drags a stick, which springs back and is not pressed in', async () => {
    const { read, log } = play();
    await mouse.move(drawn('Left stick'));
    await mouse.down();
    await mouse.move(beside(drawn('Left stick'), -300, 0));
    expect(read().move.x).toBeCloseTo(-1, 2);
    await mouse.move(beside(drawn('Left stick'), 0, 20));
    const { x, y } = read().move;
    expect(x).toBeCloseTo(0, 1);
    expect(y).toBeGreaterThan(0.2);
    expect(y).toBeLessThan(0.8);
    await mouse.up();
    await expect.poll(() => read().move.y).toBe(0);
    expect(log).not.toContain('press sprint');
  });

  test('eases a trigger off by dragging down', async () => {
    const { read } = play();
    await mouse.move(drawn('Right trigger'));
    await mouse.down();
    expect(read().gas.value).toBe(1);
    await mouse.move(beside(drawn('Right trigger'), 0, 18));
    expect(read().gas.value).toBeCloseTo(0.5, 0);
    await mouse.up();
    await expect.poll(() => read().gas.value).toBe(0);
  });

  test.each([
    ['its right button', () => mouse.click(drawn('Left bumper'), 'right')],
    ['Hold', () => mouse.click(drawn('Hold')).then(() => mouse.click(drawn('Left bumper')))],
  ])('makes a chord with %s, and the next press lets go', async (_way, hold) => {
    const { log } = play();
    await hold();
    await mouse.click(drawn('West'));
    await expect.poll(() => log).toEqual(['press special', 'release special']);
    await mouse.click(drawn('Left bumper'));
    await expect.poll(() => drawn('Left bumper').ariaPressed).toBe('false');
  });

  test('loses no press when it mashes, and is seen by a game that reads only `held`', async () => {
    let framesHeld = 0;
    function Poller() {
      const input = useActionMap(map);
      useGameLoop(() => void (framesHeld += Number(input.read().jump.held)));
      return null;
    }
    const { log } = play(undefined, <Poller />);
    drawn('South').click();
    await expect.poll(() => log).toEqual(['press jump', 'release jump']);
    expect(framesHeld).toBeGreaterThan(0);

    await mouse.move(drawn('South'));
    for (let i = 0; i < 9; i++) await mouse.down().then(() => mouse.up());
    await expect.poll(() => log).toEqual(Array(10).fill(['press jump', 'release jump']).flat());
  });

  test('on the pad takes no focus, works no mouse binding and is not the last device', async () => {
    const { log, read } = play(undefined, <input aria-label="Name" />);
    await mouse.move(drawn('North'));
    screen.getByLabelText('Name').focus();
    read();
    for (const name of ['North', 'Hold', 'Hold']) await mouse.click(drawn(name));
    await mouse.click(drawn('East'), 'right');
    await mouse.move(drawn('Right stick'));
    await mouse.down();
    await mouse.move({ x: 300, y: 300 });
    await mouse.up();
    expect(log).toEqual([]);
    expect(read().look).toMatchObject({ x: 0, y: 0 });
    expect(document.activeElement).toBe(screen.getByLabelText('Name'));
    expect(screen.getByRole('status').textContent).toBe('gamepad xbox');
  });

  test('still works the game beside the pad, also when a drag ends on the pad', async () => {
    const { log } = play();
    await mouse.move({ x: 300, y: 300 });
    await mouse.down();
    await mouse.move(drawn('South'));
    await mouse.up();
    expect(log.filter((line) => !line.endsWith('look'))).toEqual(['press shoot', 'release shoot']);
  });
});

test('two fingers work a stick and a button at once, and touch is not the last device', async () => {
  const { read } = play();
  await touch.start(1, drawn('Left stick'));
  await touch.move(1, beside(drawn('Left stick'), 60, 0));
  await touch.start(2, drawn('South'));
  const both = read();
  expect([Math.round(both.move.x), both.jump.held]).toEqual([1, true]);
  await touch.end(2);
  await expect.poll(() => read().jump.held).toBe(false);
  expect(read().move.x).toBeCloseTo(1, 2);
  await touch.cancel();
  expect(read().move.x).toBe(0);
  expect(screen.getByRole('status').textContent).toBe('gamepad xbox');
});

test('Unplug lets go of what is held, and the pad is dead until it is plugged in', async () => {
  const { log } = play();
  await mouse.click(drawn('South'), 'right');
  await mouse.click(drawn('Unplug'));
  await mouse.click(drawn('South'));
  expect(log).toEqual(['press jump', 'cancel jump']);
  await mouse.click(drawn('Plug in'));
  await mouse.click(drawn('South'));
  await expect.poll(() => log.slice(2)).toEqual(['press jump', 'release jump']);
});

test('a folded pad is plugged in, leaves the story its width, and unfolds', async () => {
  const { log, pad, context } = play({ pad: 'xbox', folded: true });
  const whole = context.canvasElement.clientWidth;
  expect(drawn('South').checkVisibility()).toBe(false);
  await pad().tap('Pad.South');
  await mouse.click(drawn('Show the gamepad'));
  await expect.poll(() => context.canvasElement.clientWidth).toBe(whole - 280);
  await mouse.click(drawn('South'));
  await expect.poll(() => log.filter((line) => line === 'press jump')).toHaveLength(2);
});

test('a game that is fixed to the window can make room, by a variable', () => {
  const right = 'var(--rgi-story-pads-right, 0px)';
  showStory(<main style={{ position: 'fixed', inset: 0, right }} />);
  const dock = docks()[0].querySelector('section').getBoundingClientRect();
  expect(screen.getByRole('main').getBoundingClientRect().right).toBe(dock.left);
});

test('Tab reaches the pad’s tools, and a key then works the tool and not the game', async () => {
  const { log } = play();
  drawn('Hold').focus();
  await keyboard.tap('Tab');
  await keyboard.tap('Space');
  await expect.poll(() => drawn('Plug in')).toBeDefined();
  expect(log).toEqual([]);
});

test('the pad shows a rumble while it lasts', async () => {
  function Rumbler() {
    const { rumble, stop } = useRumble();
    useChord('Pad.North', () => rumble({ duration: 4000, strong: 1, weak: 0.5 }));
    useChord('Pad.East', () => stop());
    useChord('Pad.West', () => rumble({ duration: 50, strong: 1 }));
    return null;
  }
  const { pad } = play(undefined, <Rumbler />);
  const state = () => docks()[0].querySelector('.state').textContent;
  await pad().tap('Pad.North');
  expect(pad().rumbles[0]).toMatchObject({ strong: 1, weak: 0.5 });
  expect([pad().isRumbling, state()]).toEqual([true, 'Rumbling']);
  await pad().tap('Pad.East');
  await expect.poll(state).toBe('');
  await pad().tap('Pad.West');
  await expect.poll(state).toBe('');
});

test('an embedded game that never had the focus hears the first press', async () => {
  const log = [];
  function Embedded() {
    const [target, setTarget] = useState(null);
    return (
      <InputProvider target={target}>
        <div ref={setTarget} style={{ height: 200 }} />
        <Listener map={map} log={log} />
      </InputProvider>
    );
  }
  showStory(<Embedded />);
  await frames();
  await mouse.click(drawn('South'));
  await expect.poll(() => log).toEqual(['press jump', 'release jump']);
});

test('the pads pass an accessibility check, and leave nothing behind', async () => {
  const { unmount, context } = play({ pad: ['xbox', 'nintendo'], connected: [true, false] });
  const width = () => document.body.clientWidth;
  const narrowed = width();
  expect((await axe.run(docks()[0].host)).violations).toEqual([]);
  expect(context.canvasElement.querySelectorAll('button')).toHaveLength(0);
  unmount();
  expect([docks(), width()]).toEqual([[], narrowed + 280]);
});
