import { screen } from '@testing-library/react';
import {
  InputLayer,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
} from 'react-game-input';
import { describe, expect, it } from 'vitest';
import { renderGame } from './helpers.js';

const map = defineActionMap('sniper', {
  aim: button('KeyQ'),
  crouch: button(['KeyC', 'Pad.North'], { toggle: true }),
});

function Player(options) {
  useActionMap(map, options);
  return null;
}

function Hud() {
  const held = useActionSelector(map, (actions) =>
    Object.keys(actions).filter((name) => actions[name].held),
  );
  return <output>{held.join()}</output>;
}

const shown = () => screen.getByRole('status').textContent;

describe('a selector agrees with its active map', () => {
  it('when it mounts during a hold and after a latch', () => {
    const scene = (hasHud) => (
      <>
        <Player />
        {hasHud && <Hud />}
      </>
    );
    const { rig, rerender } = renderGame(scene(false));
    rig.tap('KeyC');
    rig.press('KeyQ');
    rerender(scene(true));
    expect(shown()).toBe('aim,crouch');
    rig.tap('KeyC');
    expect(shown()).toBe('aim');
  });

  it('when the map mounts after the selector has latched alone', () => {
    const scene = (hasPlayer) => (
      <>
        {hasPlayer && <Player />}
        <Hud />
      </>
    );
    const { rig, rerender } = renderGame(scene(false));
    rig.tap('KeyC');
    rerender(scene(true));
    expect(shown()).toBe('');
    rig.tap('KeyC');
    expect(shown()).toBe('crouch');
  });

  it('when disabling has unlatched a toggle', () => {
    const scene = (enabled) => (
      <>
        <Player enabled={enabled} />
        <Hud />
      </>
    );
    const { rig, rerender } = renderGame(scene(true));
    rig.tap('KeyC');
    const states = [false, true].map((enabled) => (rerender(scene(enabled)), shown()));
    rig.tap('KeyC');
    expect([...states, shown()]).toEqual(['', '', 'crouch']);
  });

  it('when the map is inside a modal layer and the selector is not', () => {
    const { rig } = renderGame(
      <>
        <InputLayer modal>
          <Player />
        </InputLayer>
        <Hud />
      </>,
    );
    rig.press('KeyQ');
    expect(shown()).toBe('aim');
  });

  it('when the map is hidden by a higher priority', () => {
    const { rig } = renderGame(
      <>
        <Player priority={-1} />
        <Hud />
      </>,
    );
    rig.manager.activate(defineActionMap('other', { use: button('KeyQ') }));
    rig.press('KeyQ');
    expect(shown()).toBe('');
  });
});

it('works alone in a modal layer above its map', () => {
  const { rig } = renderGame(
    <>
      <Player />
      <InputLayer modal>
        <Hud />
      </InputLayer>
    </>,
  );
  rig.press('KeyQ');
  expect(shown()).toBe('aim');
});

it.each([
  ['no selector', null],
  ['a selector', <Hud key="" />],
])('with %s, a toggle from a masked player reaches only the global use of its map', (_, hud) => {
  const { rig } = renderGame(hud);
  const pads = [0, 1].map((seat) => rig.connectGamepad({ id: `Pad ${seat}` }));
  for (const pad of pads) pad.tap('Pad.Start');
  const global = rig.manager.activate(map, { global: true });
  rig.manager.mask({ player: 1 });
  // The second press switches on only the selector, which has not heard the first.
  pads[1].press('Pad.North');
  pads[0].tap('Pad.North');
  pads[1].release('Pad.North');
  rig.advance(1000);
  const masked = rig.manager.activate(map);
  expect([global, masked].map((input) => input.read().crouch.held)).toEqual([true, false]);
});
