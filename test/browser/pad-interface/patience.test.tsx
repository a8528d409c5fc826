import { render, screen, within } from '@testing-library/react';
import axe from 'axe-core';
import { StrictMode } from 'react';
import { expect, it, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { Patience } from '../../../stories/pad-interface/patience/Patience.js';
import { deal, nameOf, solve } from '../../../stories/pad-interface/patience/rules.js';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { frames } from '../../support/driver.js';
import { board, typeKeys } from './helpers.js';
import { steer } from './steer.js';

const SEED = 3;

async function expectAccessible(element) {
  const { violations } = await axe.run(element);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** It runs on the browser's own clock, and only `navigator.getGamepads` is stubbed. */
it(
  'is played by pad alone, from the name through the settings to a win',
  { timeout: 240_000 },
  async () => {
    await page.viewport(1280, 800);
    render(<Patience seed={SEED} />, { wrapper: StrictMode });
    const pad = plugSimulatedPad();
    onTestFinished(() => pad.unplug());
    const set = (name, value) => (pad.press(name, value), frames(1));
    async function tap(...names) {
      for (const name of names) {
        await set(name, 1);
        await set(name, 0);
        await frames(2);
      }
    }
    const moveTo = (where) => steer((x, y) => (pad.move('LeftStick', x, y), frames(1)), where);
    async function click(element) {
      await moveTo(element);
      await tap('South');
    }
    await frames(3);

    await tap('South');
    await typeKeys(tap, ['Shift', 'Z', 'o', 'Accents', 'ë']);
    await tap('Start');
    expect(board()).toBeNull();

    await tap('DPadDown', 'South');
    await tap('DPadLeft', 'DPadLeft', 'DPadLeft', 'DPadLeft');
    expect(screen.getByRole('slider')).toHaveAttribute('aria-valuenow', '3');
    await tap('DPadDown', 'DPadRight', 'DPadRight', 'South');
    expect(screen.getByRole('radio', { name: '3' })).toBeChecked();
    await tap('DPadDown', 'South', 'DPadDown');
    await tap('South');
    expect(document.querySelector('.patience')).toHaveAttribute('data-felt', 'Ocean');
    await tap('DPadDown', 'South');
    expect(screen.getByRole('switch')).not.toBeChecked();
    await tap('South');
    await expectAccessible(screen.getByRole('dialog'));
    await tap('East', 'DPadDown', 'DPadDown', 'South');
    expect(screen.queryByRole('dialog')).toBeNull();

    await click(screen.getByRole('button', { name: /Game/ }));
    await tap('East');
    expect(screen.queryByRole('menu')).toBeNull();
    await tap('South', 'DPadDown');
    expect(screen.getByRole('menuitem', { name: 'New deal' })).toHaveFocus();
    await tap('South');
    await expectAccessible(document.querySelector('.patience'));

    const moves = solve(deal(SEED + 1, 3, 3));
    for (const { from, to } of moves) {
      const card = nameOf(from.cards.at(-1));
      const pile = screen.getByRole('region', { name: to.name });
      await moveTo(screen.getByRole('button', { name: card }));
      await set('South', 1);
      await moveTo(pile);
      await set('South', 0);
      await expect
        .poll(() => within(pile).queryByText(card) ?? within(pile).queryByLabelText(card))
        .not.toBeNull();
    }
    expect(await screen.findByRole('dialog', { name: 'Well played, Zoë!' })).toHaveTextContent(
      `in ${moves.length} moves`,
    );
  },
);
