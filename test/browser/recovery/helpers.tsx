import { render, screen, waitFor } from '@testing-library/react';
import { StrictMode, useRef, useState } from 'react';
import {
  EngineErrorBoundary,
  InputProvider,
  useChord,
  useEngineError,
  useGameLoop,
  useWatchCanvas,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { vi } from 'vitest';

export const eventually = (check) => waitFor(check, { timeout: 10_000 });
export const findScreen = () =>
  eventually(() => screen.getByRole('alertdialog').closest('dialog')!);
export const score = () => screen.queryByTestId('score')?.textContent;

export const STAGE = { position: 'relative', height: 400 };

/** A game whose score rises with F. `box` is the style of the element around its boundary. */
export function play({ useMore = () => {}, box = STAGE, ...props } = {}) {
  const onError = vi.fn();
  const game = { steps: [], canvas: undefined, errors: undefined };
  const keep = (errors) => void (game.errors = errors);
  const keepCanvas = (canvas) => void (game.canvas = canvas);
  function Game() {
    const canvas = useRef(null);
    const [points, setPoints] = useState(0);
    keep(useEngineError());
    useMore();
    useWatchCanvas(canvas);
    useGameLoop(({ dt }) => game.steps.push(dt));
    useChord('KeyF', () => setPoints(points + 1));
    return (
      <>
        <canvas ref={(element) => keepCanvas((canvas.current = element))} />
        <button data-testid="score">{points}</button>
      </>
    );
  }
  const view = render(
    <StrictMode>
      <InputProvider storageKey={null} onError={onError}>
        <div style={box}>
          <EngineErrorBoundary {...props}>
            <Game />
          </EngineErrorBoundary>
        </div>
      </InputProvider>
    </StrictMode>,
  );
  return { game, onError, ...view };
}
