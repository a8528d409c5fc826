import { StrictMode } from 'react';
import {
  EngineErrorBoundary,
  InputLayer,
  PlayerScope,
  useActionMap,
  useMotion,
  useSequence,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { renderGame, renderResults } from '../react/helpers.js';
import { fighter, tapAll, type } from './helpers.js';

describe('useSequence', () => {
  it('keeps its progress across renders, calls the latest handler and never renders', () => {
    const log = [];
    const { rig, results, rerender } = renderResults(({ name = 'old' }) =>
      useSequence(['KeyA', ['KeyB']], () => log.push(name), {
        onProgress: (matched, total) => log.push(`${name} ${matched}/${total}`),
      }),
    );
    rig.tap('KeyA');
    rerender({ name: 'new' });
    rig.tap('KeyB');
    expect(log).toEqual(['old 1/2', 'new 0/2', 'new']);
    expect(results).toHaveLength(2);
  });

  it('forgets its progress while disabled', () => {
    const handler = vi.fn();
    const onProgress = vi.fn();
    const { rig, rerender } = renderResults(({ enabled }) =>
      useSequence(['KeyA', 'KeyB'], handler, { enabled, onProgress }),
    );
    rig.tap('KeyA');
    rerender({ enabled: false });
    expect(onProgress).toHaveBeenLastCalledWith(0, 2);
    rerender({ enabled: true });
    rig.tap('KeyB');
    expect(handler).not.toHaveBeenCalled();
  });

  it('fires once under StrictMode, inside a modal layer and not outside it', () => {
    const log = [];
    const Code = ({ name }) => useSequence(['KeyA', 'KeyB'], () => log.push(name));
    const { rig } = renderGame(
      <StrictMode>
        <Code name="outside" />
        <InputLayer modal>
          <Code name="inside" />
        </InputLayer>
      </StrictMode>,
    );
    tapAll(rig, 'a b');
    expect(log).toEqual(['inside']);
  });

  it("sends its handler's error to the boundary", () => {
    const onError = vi.fn();
    const Code = () =>
      useSequence(['KeyA'], () => {
        throw new Error('No such level');
      });
    const { rig, container } = renderGame(
      <EngineErrorBoundary fallbackRender={() => 'Crashed'}>
        <Code />
      </EngineErrorBoundary>,
      { onError },
    );
    rig.tap('KeyA');
    expect(container.textContent).toBe('Crashed');
    expect(onError).toHaveBeenCalledOnce();
  });
});

describe('useMotion', () => {
  const fireball = { map: fighter, direction: 'move', button: 'punch' };

  it('keeps the directions so far when the facing changes', () => {
    const handler = vi.fn();
    const { rig, rerender } = renderResults(({ facing }) =>
      useMotion('236', handler, { ...fireball, facing }),
    );
    type(rig, '2 1');
    rerender({ facing: 'left' });
    type(rig, '4P');
    expect(handler).toHaveBeenCalledOnce();
  });

  it("follows the player in scope, and fires after the button's own handler", () => {
    const log = [];
    function Fighter() {
      useMotion('236', ({ player }) => log.push(`fireball ${player}`), fireball);
      useActionMap(fighter, { onPress: { punch: ({ player }) => log.push(`punch ${player}`) } });
      return null;
    }
    const { rig } = renderGame(
      [0, 1].map((player) => (
        <PlayerScope key={player} player={player}>
          <Fighter />
        </PlayerScope>
      )),
    );
    const pads = [rig.connectGamepad(), rig.connectGamepad()];
    for (const pad of pads) pad.tap('Pad.Start');
    pads[1].press('Pad.DPadDown+Pad.DPadRight');
    pads[1].release('Pad.DPadDown');
    for (const pad of pads) pad.tap('Pad.West');
    expect(log).toEqual(['punch 0', 'punch 1', 'fireball 1']);
  });
});
