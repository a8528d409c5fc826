import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { InputProvider } from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { onTestFinished, vi } from 'vitest';
import { Invaders } from '../../stories/showcase/Invaders.js';

/** Renders the game on a manual clock. jsdom has no canvas, so nothing is drawn. */
export function openGame() {
  const rig = createTestInput({ fps: 20 });
  const getContext = vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
  onTestFinished(() => {
    rig.dispose();
    getContext.mockRestore();
    localStorage.clear();
  });
  render(
    <StrictMode>
      <InputProvider manager={rig.manager}>
        <Invaders seed={7} />
      </InputProvider>
    </StrictMode>,
  );
  return { rig, getContext };
}

export function choose(...labels) {
  for (const label of labels) fireEvent.click(screen.getByText(label));
}

/** What the status bar shows under a label. */
export const status = (label) =>
  screen.getByText(label, { selector: 'dt' }).nextElementSibling.textContent;

export const scoreOf = (name) => Number.parseInt(status(name));

export function advanceUntil(rig, isDone, each = () => {}) {
  for (let i = 0; i < 1000; i++) {
    if (isDone()) return;
    each();
    rig.advance(250);
  }
  throw new Error(`This never came true: ${isDone}`);
}
