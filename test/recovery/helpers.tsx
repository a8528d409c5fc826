import { act, fireEvent, screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import {
  EngineErrorBoundary,
  button,
  defineActionMap,
  useActionMap,
  useEngineError,
  useGameLoop,
} from 'react-game-input';
import { onTestFinished, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';

const shooter = defineActionMap('shooter', { fire: button(['KeyF', 'Pad.West']) });

/** React logs each error that a boundary catches. */
export function silenceConsole() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** A small game in a boundary, in StrictMode. `useMore` adds hooks to it. */
export function play(props = {}, useMore = (_props) => {}, around = (ui) => ui) {
  const onError = vi.fn();
  const game = { steps: [], log: [], onStep: () => {}, onFire: () => {}, errors: undefined };
  const keep = (errors) => void (game.errors = errors);
  function Game(gameProps) {
    const [score, setScore] = useState(0);
    keep(useEngineError());
    useMore(gameProps);
    useGameLoop(({ dt }) => (game.steps.push(dt), game.onStep()));
    useActionMap(shooter, {
      onPress: { fire: () => (setScore(score + 1), game.onFire()) },
      onCancel: { fire: () => game.log.push('cancel') },
    });
    return <output>{score}</output>;
  }
  const ui = (more?, gameProps?) => (
    <StrictMode>
      {around(
        <EngineErrorBoundary {...props} {...more}>
          <Game {...gameProps} />
        </EngineErrorBoundary>,
      )}
    </StrictMode>
  );
  const { rig, rerender, unmount } = renderGame(ui(), { onError });
  return {
    rig,
    game,
    onError,
    unmount,
    rerender: (more, gameProps?) => rerender(ui(more, gameProps)),
    report: (error) => act(() => void game.errors.report(error)),
  };
}

export const thrower =
  (error: unknown = new Error('Boom')) =>
  () => {
    throw error;
  };

export const score = () => screen.queryByRole('status')?.textContent;
export const dialog = () => screen.queryByRole('alertdialog');
export const title = () => screen.queryByRole('heading')?.textContent;
export const choices = () => screen.queryAllByRole('button').map((one) => one.textContent);
export const choose = (name) => fireEvent.click(screen.getByRole('button', { name }));
