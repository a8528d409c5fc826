/* oxlint-disable vitest/no-standalone-expect -- the property test calls these steps */
import { render } from '@testing-library/react';
import { InputProvider, useActionSelector } from 'react-game-input';
import { expect } from 'vitest';
import { ACTIONS } from './model.js';

/** A selector of each map, for nobody in particular and for player 1, beside the game's readers. */
export function mountSelectors(manager, maps) {
  const selectors = maps.flatMap((_, map) =>
    [undefined, 1].map((player) => ({ map, player, shown: [] })),
  );
  function Selector({ of, onShow }) {
    const select = (actions) => ACTIONS.filter((name) => actions[name].held);
    onShow(useActionSelector(maps[of.map], select, { player: of.player }));
    return null;
  }
  const { unmount } = render(
    <InputProvider manager={manager}>
      {selectors.map((selector, key) => (
        <Selector key={key} of={selector} onShow={(shown) => (selector.shown = shown)} />
      ))}
    </InputProvider>,
  );

  /** While its map is active, each shows just what the uses of that map hold. */
  function compare(activations) {
    for (const selector of selectors) {
      const { map, player, shown } = selector;
      const uses = activations.filter(
        (use) => use.isActive && use.map === map && use.player === player,
      );
      const held = ACTIONS.filter((name) => uses.some((use) => use[name].held));
      if (uses.length) expect(shown).toEqual(held);
    }
  }
  return { selectors, compare, unmount };
}
