import { render, screen } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import { GameShell } from 'react-game-input';
import 'react-game-input/styles.css';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { createGame, play } from '../../shell/helpers.js';
import { send, touch } from '../../support/cdp.js';
import { frames, keyboard, mouse } from '../../support/driver.js';

const button = (name) => screen.queryByRole('button', { name });
const heading = () => document.querySelector('.rgi-shell-menu h2')?.textContent;
const boxOf = (element) => element.getBoundingClientRect().toJSON();

async function tap(name) {
  await expect.poll(() => button(name)).not.toBeNull();
  await touch.start(1, button(name));
  await touch.end(1);
}

async function holdPhone(width, height) {
  await page.viewport(width, height);
  await expect.poll(() => innerWidth).toBe(width);
}

async function emulatePhone() {
  const before = [innerWidth, innerHeight];
  await send('Emulation.setTouchEmulationEnabled', { enabled: true });
  onTestFinished(async () => {
    await send('Emulation.setTouchEmulationEnabled', { enabled: false });
    await page.viewport(...before);
  });
}

async function open(props = {}, Around = ({ children }) => children({})) {
  const { Game, seen } = createGame();
  render(
    <StrictMode>
      <Around>
        {(more) => (
          <GameShell name="test-game" storageKey={null} maps={[play]} {...props} {...more}>
            <Game />
            {props.children}
          </GameShell>
        )}
      </Around>
    </StrictMode>,
  );
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  await frames(3);
  return seen;
}

beforeEach(() => () => vi.unstubAllGlobals());

test.each([
  [320, 568],
  [568, 320],
])('touch alone plays, pauses, edits, recovers and resumes at %i by %i', async (...size) => {
  await emulatePhone();
  await holdPhone(...size);
  const seen = await open({ onError() {}, onQuit() {} });
  const calmDown = () => new Promise((resolve) => setTimeout(resolve, 600));
  await tap('Fire');
  await expect.poll(() => seen.shots).toBe(1);
  await calmDown();
  await tap('Pause');
  await expect.poll(heading).toBe('Paused');
  const dialog = screen.getByRole('dialog');
  expect([dialog.scrollWidth, dialog.scrollHeight]).toEqual(size);
  for (const name of ['Controls', 'Edit layout']) await tap(name);
  await frames(5);
  if (!button('Mirror')) await tap('Tools');
  await tap('Mirror');
  expect(getComputedStyle(dialog).backgroundColor).toBe('rgba(0, 0, 0, 0)');
  expect(getComputedStyle(dialog.firstElementChild).opacity).toBe('0');
  await touch.start(1, document.querySelector('.rgi-touch-dialog [data-variant=primary]'));
  await touch.end(1);
  await expect.poll(() => button('Mirror')).toBeNull();
  await calmDown();
  await tap('Done');
  await tap('Resume');
  await expect.poll(() => button('Fire') && boxOf(button('Fire')).right < size[0] / 2).toBe(true);
  seen.failsNext = true;
  await expect.poll(() => button('Try again')).not.toBeNull();
  await calmDown();
  await tap('Try again');
  await tap('Fire');
  await expect.poll(() => seen.shots).toBe(2);
});

test('a phone that is held the wrong way is asked to turn, and may play on anyway', async () => {
  await emulatePhone();
  await holdPhone(568, 320);
  await open({ orientation: 'landscape' });
  expect(heading()).toBeUndefined();
  await holdPhone(320, 568);
  await expect.poll(heading).toBe('Turn your device sideways');
  await tap('Resume');
  await expect.poll(() => button('Pause')).not.toBeNull();
  expect(screen.queryByText(/Turn your/)).toBeNull();
});

const inPage = (height) =>
  function InPage({ children }) {
    const frame = useRef(null);
    return (
      <>
        <button>Outside</button>
        <div ref={frame} data-testid="frame" style={{ width: 300, height, margin: 20 }}>
          {children({ target: frame })}
        </div>
      </>
    );
  };

test.each([
  [270, 'window'],
  [480, 'cover'],
])('the controls of an embedded game %i px high get room and the focus', async (height, place) => {
  await emulatePhone();
  await holdPhone(400, 700);
  await open({}, inPage(height));
  const frame = screen.getByTestId('frame');
  await mouse.click(frame);
  await mouse.click(button('Outside'));
  await expect.poll(heading).toBe('Paused');
  await mouse.click(button('Controls'));
  await expect.poll(() => document.activeElement.role).toBe('tab');
  expect(screen.getByRole('dialog').dataset.placement).toBe(place);
  expect(screen.getByRole('tabpanel').clientHeight).toBeGreaterThan(150);
  await keyboard.tap('Escape');
  await expect.poll(() => document.activeElement.textContent).toBe('Controls');
  expect(boxOf(screen.getByRole('dialog'))).toEqual(boxOf(frame));
});

test("a game's rules for bare elements move nothing on the shell's screens", async () => {
  await open();
  await keyboard.tap('Escape');
  const style = document.head.appendChild(document.createElement('style'));
  onTestFinished(() => style.remove());
  for (const next of ['Controls', 'Assists', 'Settings', 'Done']) {
    await expect.poll(() => screen.queryByText(next, { selector: 'button' })).not.toBeNull();
    const layOut = (css) => {
      style.textContent = css;
      return [...screen.getByRole('dialog').querySelectorAll('*')].map(boxOf);
    };
    const moved = layOut(`
      button, input, select { margin: 20px; width: 200px; height: 60px; text-transform: uppercase }
      h2, header, footer { position: absolute; padding: 30px }
      p, label, section, li { margin: 30px; float: left }`);
    expect(moved).toEqual(layOut(''));
    screen.getByText(next, { selector: 'button' }).click();
    await frames(2);
  }
});

test('an embedded game keeps its screens to its box, and asks for a click', async () => {
  const seen = await open({}, inPage(300));
  const frame = screen.getByTestId('frame');
  expect(frame).toHaveTextContent('Click or tap the game to play.');
  await mouse.click(frame);
  await expect.poll(() => frame.textContent).toBe('');
  await mouse.click(button('Outside'));
  await expect.poll(heading).toBe('Paused');
  expect(boxOf(screen.getByRole('dialog'))).toEqual(boxOf(frame));
  expect(button('Outside')).toHaveFocus();
  await mouse.click(button('Resume'));
  await expect.poll(heading).toBeUndefined();
  await keyboard.tap('Space');
  await expect.poll(() => seen.shots).toBe(1);
});

test("a pause comes over the game's own modal dialog, and leaves it open", async () => {
  const children = <dialog ref={(element) => element?.showModal()}>Shop</dialog>;
  await open({ children });
  window.dispatchEvent(new Event('blur'));
  await expect.poll(heading).toBe('Paused');
  await mouse.click(button('Resume'));
  await expect.poll(heading).toBeUndefined();
  expect(screen.getByText('Shop')).toBeVisible();
});

test('its screens are dark on a light system, and take the variables of the page', async () => {
  document.documentElement.style.setProperty('--rgi-accent', 'rgb(255, 0, 0)');
  onTestFinished(() => document.documentElement.removeAttribute('style'));
  await open();
  await keyboard.tap('Escape');
  await expect.poll(() => document.activeElement.textContent).toBe('Resume');
  expect(getComputedStyle(screen.getByRole('dialog')).colorScheme).toBe('dark');
  await expect
    .poll(() => getComputedStyle(button('Resume')).backgroundColor)
    .toBe('rgb(255, 0, 0)');
});
