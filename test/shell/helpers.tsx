import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import {
  GameShell,
  InputProvider,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  vector,
} from 'react-game-input';
import { createRig } from '../core/helpers.js';

export const play = defineActionMap('play', {
  move: vector([WASD, 'Pad.LeftStick']),
  fire: button(['Space', 'Pad.South']),
});

export const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
export const isPaused = () => !!screen.queryByRole('dialog', { name: 'Paused' });
export const focused = () => document.activeElement!.textContent;

/** A game that has only a map and a loop, and counts what it does. */
export function createGame(map = play) {
  const seen = { steps: 0, shots: 0, x: 0, failsNext: false };
  function Game(options) {
    const input = useActionMap(map, options);
    useGameLoop(() => {
      if (seen.failsNext) {
        seen.failsNext = false;
        throw new Error('Boom');
      }
      const { move, fire } = input.read();
      seen.steps++;
      seen.x += move.x;
      if (fire.pressed) seen.shots++;
    });
    return null;
  }
  return { Game, seen };
}

/** Renders a shell inside a rig. Its children default to a new game. */
export function openShell(props = {}) {
  const rig = createRig();
  const { Game, seen } = createGame(props.maps?.[0]);
  const tree = (more) => (
    <StrictMode>
      <InputProvider manager={rig.manager}>
        <GameShell name="test-game" maps={[play]} {...props} {...more}>
          {more?.children ?? props.children ?? <Game />}
        </GameShell>
      </InputProvider>
    </StrictMode>
  );
  const { rerender, unmount } = render(tree());
  /** Taps each control, with time after it for the screens to settle. */
  const tapOn =
    (device) =>
    (...controls) => {
      for (const control of controls) {
        device.tap(control);
        rig.advance(600);
      }
    };
  return { rig, seen, unmount, tapOn, keys: tapOn(rig), update: (more) => rerender(tree(more)) };
}
