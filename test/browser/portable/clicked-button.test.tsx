import { render, screen } from '@testing-library/react';
import { useEffect, useRef, useState } from 'react';
import {
  EngineError,
  EngineErrorBoundary,
  InputLayer,
  button,
  defineActionMap,
  useEngineError,
  useInputMask,
  useMenuNavigation,
} from 'react-game-input';
import { describe, expect, test } from 'vitest';
import { keyboard, mouse } from '../../support/driver.js';
import { Listener } from '../../support/scene.js';

const game = defineActionMap('clicked', { jump: button('Space'), talk: button('Enter') });

function Mask() {
  useInputMask({ maps: [game] });
  return null;
}

const sheet = defineActionMap('sheet', { close: button('Escape') });
const Sheet = () => <Listener map={sheet} log={[]} />;
const Modal = () => (
  <InputLayer modal>
    <Sheet />
  </InputLayer>
);

function Interruption() {
  const { interrupt } = useEngineError();
  useEffect(() => interrupt(new EngineError('Wait')), [interrupt]);
  return null;
}

function Menu({ children }) {
  const ref = useRef(null);
  useMenuNavigation(ref, { autoFocus: false });
  return <div ref={ref}>{children}</div>;
}

const Plain = ({ children }) => children;

/** Clicks a button that mounts `Opened`, which can close itself. */
async function clickToOpen(Opened, { map = game, Around = Plain } = {}) {
  const seen = { clicks: 0, log: [] };
  const count = () => seen.clicks++;
  function Page() {
    const [isOpen, setOpen] = useState(false);
    return (
      <EngineErrorBoundary fallbackRender={() => null}>
        <Listener map={map} log={seen.log} />
        <Around>
          <button onClick={() => (count(), setOpen(true))}>Open</button>
        </Around>
        <input />
        {isOpen && <Opened close={() => setOpen(false)} />}
      </EngineErrorBoundary>
    );
  }
  render(<Page />);
  await mouse.click(screen.getByText('Open'));
  return seen;
}

describe.each([
  ['a mask', Mask],
  ['a modal layer', Modal],
  ['an interruption', Interruption],
])('a clicked button that started %s', (_, Opened) => {
  test.each(['Space', 'Enter'])('is not clicked by a bound %s, tapped or held', async (code) => {
    const seen = await clickToOpen(Opened);
    await keyboard.tap(code);
    for (let i = 0; i < 3; i++) await keyboard.down(code);
    await keyboard.up(code);
    expect(seen).toEqual({ clicks: 1, log: [] });
  });

  test('works again once Tab has reached it', async () => {
    const seen = await clickToOpen(Opened);
    await keyboard.tap('Tab');
    await keyboard.tap('ShiftLeft', 'Tab');
    await keyboard.tap('Space');
    await keyboard.tap('Enter');
    expect(seen).toEqual({ clicks: 3, log: [] });
  });
});

test('a key that the game does not bind still clicks', async () => {
  const map = defineActionMap('chorded', { jump: button('Space'), run: button('Shift+Enter') });
  const seen = await clickToOpen(Modal, { map });
  await keyboard.tap('Enter');
  expect(seen.clicks).toBe(2);
});

test('a menu clicks the button that it navigates, once for each press', async () => {
  const seen = await clickToOpen(Mask, { Around: Menu });
  await keyboard.tap('Space');
  await keyboard.tap('Enter');
  expect(seen).toEqual({ clicks: 3, log: [] });
});

test('a dialog’s own button works, and the focus that it gives back leaves Space to the game', async () => {
  function Dialog({ close }) {
    const ref = useRef(null);
    useEffect(() => ref.current.showModal(), []);
    return (
      <InputLayer modal>
        <Sheet />
        <dialog ref={ref} onClose={close}>
          <button onClick={() => ref.current.close()}>Done</button>
        </dialog>
      </InputLayer>
    );
  }
  const seen = await clickToOpen(Dialog);
  await keyboard.tap('Space');
  await expect.poll(() => screen.queryByText('Done')).toBeNull();
  expect(document.activeElement).toBe(screen.getByText('Open'));
  await keyboard.tap('Space');
  expect(seen).toEqual({ clicks: 1, log: ['press jump', 'release jump'] });
});
