import { render, screen } from '@testing-library/react';
import { Dialog } from 'radix-ui';
import { EngineError, InputProvider, RemapPanel } from 'react-game-input';
import { expect, it, onTestFinished } from 'vitest';
import { frames, keyboard } from '../../support/driver.js';
import { STAGE, eventually, findScreen, play } from './helpers.js';

const PAUSE = new EngineError('Full', { code: 'storage-full' });

/** Tests run in a frame, so its parent is the host page. */
function typeOnHost() {
  const host = parent.document;
  const field = host.body.appendChild(host.createElement('input'));
  onTestFinished(() => field.remove());
  field.focus();
  return () => expect(host.activeElement).toBe(field);
}

it.each([STAGE, {}])(
  'takes no focus from the page around its frame until the player comes (%j)',
  async (box) => {
    const { game } = play({ box });
    screen.getByTestId('score').focus();
    const expectTyping = typeOnHost();
    game.errors.report(PAUSE);
    await findScreen();
    await frames();
    expectTyping();
    expect(screen.getByTestId('score').closest('[inert]')).not.toBeNull();
    window.focus();
    await eventually(() => expect(document.activeElement.textContent).toBe('Continue'));
  },
);

it('gives no focus back to a frame that the player has left', async () => {
  const { game } = play({ box: {} });
  screen.getByTestId('score').focus();
  game.errors.report(PAUSE);
  await findScreen();
  const expectTyping = typeOnHost();
  screen.getByText('Continue').click();
  await eventually(() => expect(screen.queryByRole('alertdialog')).toBeNull());
  expectTyping();
});

it('opens the panel and its dialogs without taking the host’s focus', async () => {
  const expectTyping = typeOnHost();
  render(
    <InputProvider storageKey={null}>
      <RemapPanel maps={[]} />
    </InputProvider>,
  );
  screen.getByText('Reset all').click();
  await findScreen();
  expectTyping();
});

it('comes over someone else’s modal dialog, which Escape then leaves open', async () => {
  const { game } = play();
  render(
    <Dialog.Root defaultOpen>
      <Dialog.Portal>
        <Dialog.Content aria-describedby={undefined}>
          <Dialog.Title>Shop</Dialog.Title>
          <button>Buy</button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>,
  );
  game.errors.report(PAUSE);
  await eventually(() => expect(document.activeElement.textContent).toBe('Continue'));
  await keyboard.tap('Escape');
  await eventually(() => expect(document.activeElement.textContent).toBe('Buy'));
});
