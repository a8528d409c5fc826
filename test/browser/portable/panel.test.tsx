import { render, screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { InputLayer, InputProvider, RemapPanel } from 'react-game-input';
import 'react-game-input/styles.css';
import { expect, test } from 'vitest';
import { flight } from '../../remap/helpers.js';
import { frames, keyboard, mouse } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';

function Game({ log }) {
  const [isOpen, setOpen] = useState(true);
  return (
    <>
      <Listener map={flight} log={log} />
      {/* With nowhere to go, Shift with Tab leaves for Firefox's own window, and no click brings it back. */}
      <button>Before the game</button>
      {!isOpen && <canvas data-testid="game" />}
      {isOpen && (
        <InputLayer modal>
          <RemapPanel maps={[flight]} captureTimeout={Infinity} onClose={() => setOpen(false)} />
        </InputLayer>
      )}
    </>
  );
}

/** Opens the panel over a game, and returns what lists the actions that the game heard pressed. */
async function openPanel() {
  const log = [];
  render(
    <StrictMode>
      <InputProvider storageKey={null}>
        <Game log={log} />
      </InputProvider>
    </StrictMode>,
  );
  await frames();
  return () => log.filter((line) => line.startsWith('press')).map((line) => line.slice(6));
}

const control = (name) => screen.getByRole('button', { name: new RegExp(`^${name}`) });
const expectStatus = (text) =>
  expect.poll(() => screen.getByRole('status').textContent).toContain(text);
const expectFocus = (name) => expect.poll(() => document.activeElement).toBe(control(name));

async function click(name) {
  const element = control(name);
  element.scrollIntoView({ block: 'center' });
  await mouse.click(element);
  await frames();
}

async function close() {
  await keyboard.tap('Escape');
  await expect.poll(() => screen.queryByRole('tablist')).toBeNull();
}

test('the keyboard alone reaches a slot, rebinds it, leaves and plays', async () => {
  const pressed = await openPanel();
  const slot = control('Drop bomb, Primary');
  for (let i = 0; i < 12 && document.activeElement !== slot; i++) await keyboard.tap('ArrowDown');
  await keyboard.tap('Enter');
  await keyboard.tap('KeyG');
  await expectStatus('Drop bomb is now G.');
  await expectFocus('Drop bomb, Primary');
  await close();
  await keyboard.tap('KeyB');
  await keyboard.tap('KeyG');
  expect(pressed()).toEqual(['bomb']);
});

test.each([
  ['Shift + Tab', ['ShiftLeft', 'Tab']],
  ['Enter', ['Enter']],
  ['Down arrow', ['ArrowDown']],
  ['Left Shift', ['ShiftLeft']],
])('a captured %s acts on neither the page nor the panel', async (label, keys) => {
  const pressed = await openPanel();
  await click('Drop bomb, Primary');
  await keyboard.tap(...keys);
  await expectStatus(`Drop bomb is now ${label}.`);
  await expectFocus('Drop bomb, Primary');
  expect(screen.queryByRole('timer')).toBeNull();
  await close();
  await keyboard.tap(...keys);
  expect(pressed()).toEqual(['bomb']);
});

test('Space opens a slot once, and is not what gets bound', async () => {
  await openPanel();
  control('Drop bomb, Primary').focus();
  await keyboard.tap('Space');
  await keyboard.tap('KeyG');
  await expectStatus('Drop bomb is now G.');
});

test('the right button is bound without opening a context menu', async () => {
  const pressed = await openPanel();
  await click('Drop bomb, Primary');
  await mouse.click(screen.getByRole('heading', { name: 'Drop bomb' }), 'right');
  await expectStatus('Drop bomb is now Right click.');
  await close();
  await mouse.click(screen.getByTestId('game'), 'right');
  expect(pressed()).toEqual(['bomb']);
});

test('a turn of the wheel is bound', async () => {
  await openPanel();
  await click('Drop bomb, Primary');
  await mouse.wheel(screen.getByRole('heading', { name: 'Drop bomb' }), 120);
  await expectStatus('Drop bomb is now Wheel down.');
});

test('Escape ends a capture, and only a second one closes the panel', async () => {
  const pressed = await openPanel();
  await click('Drop bomb, Primary');
  await keyboard.tap('Escape');
  await expectStatus('Nothing was changed.');
  await expectFocus('Drop bomb, Primary');
  await close();
  await keyboard.tap('KeyB');
  expect(pressed()).toEqual(['bomb']);
});

test('a key that is taken offers a swap, which the mouse accepts', async () => {
  const pressed = await openPanel();
  await click('Drop bomb, Primary');
  await keyboard.tap('Space');
  await expectFocus('Swap');
  await click('Swap');
  await expectStatus('Drop bomb is now Space.');
  await close();
  await keyboard.tap('Space');
  await keyboard.tap('KeyB');
  expect(pressed()).toEqual(['bomb', 'fire']);
});

test('an arrow key steps a setting once', async () => {
  await openPanel();
  await mouse.click(screen.getByRole('tab', { name: 'Settings' }));
  const slider = await screen.findByRole('slider', { name: 'Rumble strength' });
  slider.focus();
  await keyboard.tap('ArrowLeft');
  expect(slider.value).toBe('0.95');
});
