/* oxlint-disable vitest/no-standalone-expect -- the property test calls these steps */
import { render } from '@testing-library/react';
import { InputProvider, useActionSelector } from 'react-game-input';
import { expect } from 'vitest';
import { ACTIONS } from './model.js';

/** A selector of each map, for nobody in particular and for player 1, beside the game's readers. */
export function mountSelectors(manager, maps) {
  const selectors = maps.flatMap((_, map) =>
    [undefined, 1].map((player) => ({ map, player, shown: [], carried: [] })),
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

  /** Each shows what any use of its map holds, and a hold that it showed while there was none. */
  function compare(activations) {
    for (const selector of selectors) {
      const { map, player, shown } = selector;
      const uses = activations.filter(
        (use) => use.isActive && use.map === map && use.player === player,
      );
      const carried = shown.filter((name) => !uses.length || selector.carried.includes(name));
      const isHeld = (name) => carried.includes(name) || uses.some((use) => use[name].held);
      selector.carried = carried;
      expect(shown.join()).toBe(ACTIONS.filter(isHeld).join());
    }
  }
  return { selectors, compare, unmount };
}
