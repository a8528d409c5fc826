import { render, screen } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import {
  InputProvider,
  TouchButton,
  button,
  defineActionMap,
  useActionMap,
  useMenuNavigation,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { expect, test, vi } from 'vitest';
import { touch } from '../../support/cdp.js';
import { keyboard, mouse } from '../../support/driver.js';
import { holdClock } from '../../support/held-clock.js';

const game = defineActionMap('mashed', { fire: button(['Space', 'Mouse.Left']) });
const COVER = { position: 'fixed', inset: 0, width: '100%', height: '100%' } as const;
const SPOT = { x: 100, y: 100 };

function GameOver({ onAgain, ignoreMashing }) {
  const ref = useRef(null);
  useMenuNavigation(ref, { ignoreMashing });
  return (
    <div ref={ref}>
      <button style={COVER} onClick={onAgain}>
        Play again
      </button>
    </div>
  );
}

function Game({ children }) {
  useActionMap(game);
  return children;
}

function open({ ignoreMashing = true, children = <canvas style={COVER} /> } = {}) {
  const wait = holdClock();
  const onAgain = vi.fn();
  const ui = (isOver) => (
    <StrictMode>
      <InputProvider storageKey={null}>
        <Game>{isOver ? <GameOver {...{ onAgain, ignoreMashing }} /> : children}</Game>
      </InputProvider>
    </StrictMode>
  );
  const { rerender } = render(ui(false));
  return { onAgain, end: () => rerender(ui(true)), wait };
}

async function tapScreen() {
  await touch.start(0, SPOT);
  await touch.end(0);
}

test.each([
  ['Space', () => keyboard.tap('Space'), undefined],
  ['Enter', () => keyboard.tap('Enter'), undefined],
  ['the mouse', () => mouse.click(SPOT), undefined],
  ['a finger', tapScreen, undefined],
  ['an on-screen button', tapScreen, <TouchButton key="" map={game} action="fire" style={COVER} />],
])('mashing %s clicks nothing until it pauses', async (_, press, children) => {
  const { onAgain, end, wait } = open({ children });
  await press();
  end();
  for (let i = 0; i < 4; i++) {
    wait(250);
    await press();
  }
  expect(onAgain).not.toHaveBeenCalled();
  wait(600);
  await press();
  await expect.poll(() => onAgain.mock.calls.length).toBe(1);
});

test.each(['Space', 'Enter'])(
  'a held %s clicks nothing by its repeats or release',
  async (code) => {
    const { onAgain, end, wait } = open();
    await keyboard.down(code);
    end();
    wait(2000);
    for (let i = 0; i < 3; i++) await keyboard.down(code);
    await keyboard.up(code);
    expect(onAgain).not.toHaveBeenCalled();
  },
);

test('a click on one of the page’s buttons is no mashing', async () => {
  const { onAgain, end } = open({ children: <button>Give up</button> });
  await mouse.click(screen.getByText('Give up'));
  end();
  await mouse.click(SPOT);
  expect(onAgain).toHaveBeenCalledTimes(1);
});

test('a key pressed after a click on one of the page’s buttons does not make it mashing', async () => {
  const { onAgain, end } = open({ children: <button>Start</button> });
  await mouse.click(screen.getByText('Start'));
  await keyboard.tap('Space');
  end();
  await mouse.click(SPOT);
  expect(onAgain).toHaveBeenCalledTimes(1);
});

test('a key pressed after a tap on an on-screen button does not end the mashing', async () => {
  const { onAgain, end } = open({
    children: <TouchButton map={game} action="fire" style={COVER} />,
  });
  await tapScreen();
  await keyboard.tap('Space');
  end();
  await mouse.click(SPOT);
  expect(onAgain).not.toHaveBeenCalled();
});

test('a menu without the option takes the next press', async () => {
  const { onAgain, end } = open({ ignoreMashing: false });
  await keyboard.tap('Space');
  end();
  await keyboard.tap('Space');
  expect(onAgain).toHaveBeenCalledTimes(1);
});
