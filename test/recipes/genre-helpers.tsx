import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { InputProvider } from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { onTestFinished, vi } from 'vitest';
import { fingersOn } from '../devices/helpers.js';

export const readout = (label) => screen.getByLabelText(label, { selector: 'output' }).textContent;
export const click = (name) => fireEvent.click(screen.getByText(name, { selector: 'button' }));
export const menuTitle = () =>
  document.querySelector('.rgi-shell-menu h2, .genre-title h2')?.textContent;

/** Opens a game at its menu. */
export function open(Game, options?) {
  // The page takes the keyboard as it opens, which jsdom cannot do.
  const focus = vi.spyOn(window, 'focus').mockImplementation(() => {});
  onTestFinished(() => focus.mockRestore());
  const rig = createTestInput(options);
  onTestFinished(rig.dispose);
  const { unmount } = render(
    <StrictMode>
      <InputProvider manager={rig.manager}>
        <Game />
      </InputProvider>
    </StrictMode>,
  );
  return { rig, unmount };
}

export function start(Game) {
  const { rig } = open(Game);
  click('Play');
  return rig;
}

export function startWithPad(Game) {
  const { rig } = open(Game);
  const pad = rig.connectGamepad();
  pad.tap('Pad.South');
  return { rig, pad };
}

let nextFinger = 1;

/** Puts a finger on an on-screen control, and slides it `x` and `y` from the centre. */
export function touch(name, x = 0, y = 0) {
  const id = nextFinger++;
  if (!screen.queryByRole('button', { name })) {
    // Any finger on the page brings the controls out.
    fingersOn().down(id);
    fingersOn().cancel(id);
  }
  const finger = fingersOn(screen.getByRole('button', { name }));
  finger.down(id);
  if (x || y) finger.move(id, x, y);
  return { move: (x, y) => finger.move(id, x, y), lift: () => finger.up(id) };
}

/** Lets the page's own timers run, which the rig's clock does not move. */
export const runTimers = (ms) => act(() => void vi.advanceTimersByTime(ms));
