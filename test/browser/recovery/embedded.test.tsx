import { render, screen } from '@testing-library/react';
import { useRef } from 'react';
import { EngineErrorBoundary, InputProvider, useChord, useGameLoop } from 'react-game-input';
import { expect, it } from 'vitest';
import { keyboard, mouse } from '../../support/driver.js';
import { STAGE, eventually, findScreen } from './helpers.js';

function embed() {
  const game = { isBroken: false, presses: 0 };
  const press = () => game.presses++;
  function Game() {
    useChord('KeyF', press);
    useGameLoop(() => {
      if (game.isBroken) throw new Error('Boom');
    });
    return <button>Play</button>;
  }
  function Article() {
    const stage = useRef(null);
    return (
      <InputProvider target={stage} storageKey={null} onError={() => {}}>
        <input aria-label="Comment" />
        <div ref={stage} style={STAGE}>
          <EngineErrorBoundary onQuit={() => {}}>
            <Game />
          </EngineErrorBoundary>
        </div>
      </InputProvider>
    );
  }
  render(<Article />);
  return game;
}

it('keeps the keyboard in an embedded game through a crash and its recovery', async () => {
  const game = embed();
  await mouse.click(screen.getByText('Play'));
  game.isBroken = true;
  await findScreen();
  game.isBroken = false;
  await keyboard.tap('ArrowRight');
  expect(document.activeElement.textContent).toBe('Quit');
  await keyboard.tap('Enter');
  await eventually(() => screen.getByText('Play'));
  await keyboard.tap('KeyF');
  expect(game.presses).toBe(1);
});

it('does not take the focus from someone who is typing on the page', async () => {
  const game = embed();
  await mouse.click(screen.getByText('Play'));
  await mouse.click(screen.getByLabelText('Comment'));
  game.isBroken = true;
  await findScreen();
  await keyboard.tap('Space');
  expect(screen.getByLabelText('Comment').value).toBe(' ');
});
