import { act, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import {
  EngineErrorBoundary,
  InputLayer,
  InputProvider,
  PlayerScope,
  button,
  createInputManager,
  defineActionMap,
  defineSetting,
  getInputManager,
  subscribeToActions,
  useActionMap,
  useActionSelector,
  useAutoPause,
  useChord,
  useEngineError,
  useGamepadPolling,
  useInputManager,
  useInterruption,
  useSetting,
  vector,
} from 'react-game-input';
import { createRemapper, getSetting, setSetting } from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate, createRig, keyDown, keyUp, stub } from '../core/helpers.js';
import { renderGame, renderResults } from './helpers.js';

const hero = defineActionMap('hero', {
  wheel: button('KeyQ', { hold: 200 }),
  reload: button('KeyQ', { unless: 'wheel' }),
  aim: vector(['Mouse.Position', 'Pad.RightStick']),
});

it('keeps a wheel open under its own modal layer, for as long as its button is held', () => {
  const Wheel = () => (useChord('Escape', () => {}), (<p>Wheel</p>));
  function Game() {
    useActionMap(hero);
    return (
      useActionSelector(hero, ({ wheel }) => wheel.held) && (
        <InputLayer modal except={{ maps: [hero], actions: ['wheel'] }}>
          <Wheel />
        </InputLayer>
      )
    );
  }
  const { rig } = renderGame(
    <StrictMode>
      <Game />
    </StrictMode>,
  );
  rig.press('KeyQ');
  rig.advance(1000);
  expect(screen.getByText('Wheel')).toBeVisible();
  rig.release('KeyQ');
  expect(screen.queryByText('Wheel')).toBeNull();
});

it.each(['its own', "its map's"])(
  'lets a selector follow %s origin under a still pointer',
  (whose) => {
    const ship = { x: 0, y: 0 };
    const options = { origin: () => ship };
    const { rig, results } = renderResults(() => {
      useActionMap(hero, whose === 'its own' ? {} : options);
      return useActionSelector(hero, ({ aim }) => aim.x, whose === 'its own' ? options : {});
    });
    rig.move('Mouse.Position', 100, 0);
    rig.advance(50);
    ship.x = 200;
    rig.advance(50);
    expect(results.slice(-2)).toEqual([1, -1]);
  },
);

describe('in a boundary', () => {
  function mount() {
    const seen = { reasons: [], codes: [], onResume: vi.fn() };
    const keep = (actions) => (seen.actions = actions);
    function Game() {
      keep(useEngineError());
      useAutoPause(({ reason }) => seen.reasons.push(reason));
      seen.codes.push(useInterruption()?.code);
      return null;
    }
    const game = renderGame(
      <StrictMode>
        <EngineErrorBoundary onResume={seen.onResume} fallbackRender={() => null}>
          <EngineErrorBoundary>
            <Game />
          </EngineErrorBoundary>
        </EngineErrorBoundary>
      </StrictMode>,
      { onError() {} },
    );
    return { ...game, seen };
  }

  it('a game hears of a lost pad further out, pauses once, and is told when play resumes', () => {
    const { rig, seen } = mount();
    const pad = rig.connectGamepad();
    pad.tap('Pad.South');
    pad.disconnect();
    rig.blur();
    rig.focus();
    expect([seen.reasons, seen.codes.at(-1), seen.onResume.mock.calls]).toEqual([
      ['interruption'],
      'controller-disconnected',
      [],
    ]);
    rig.connectGamepad();
    expect(seen.codes.at(-1)).toBeUndefined();
    expect(seen.onResume).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ code: 'controller-disconnected' }),
    );
  });

  it('a game pauses once for each leaving, and not on mounting or unmounting', () => {
    const { rig, seen, unmount } = mount();
    const hide = (state) => {
      stub(document, 'visibilityState', state);
      act(() => void document.dispatchEvent(new Event('visibilitychange')));
    };
    rig.blur();
    hide('hidden');
    rig.focus();
    hide('hidden');
    rig.focus();
    for (const element of [document.body, null]) {
      stub(document, 'pointerLockElement', element);
      document.dispatchEvent(new Event('pointerlockchange'));
    }
    unmount();
    rig.dispose();
    expect(seen.reasons).toEqual(['blur', 'hidden', 'pointer-lock']);
  });
});

describe("a game's own setting", () => {
  const delay = defineSetting('delay', { default: 0, min: -200, max: 200, step: 5, unit: 'ms' });
  const mode = defineSetting('mode', { options: ['easy', 'hard'] });
  const storageWith = (settings) => {
    let text = JSON.stringify({
      format: 'react-game-input/profiles',
      version: 1,
      players: [{ bindings: [], settings }],
    });
    return { getItem: () => text, setItem: (_, next) => (text = next) };
  };

  it("is saved in its player's profile, where Reset all leaves it", () => {
    const storage = storageWith([]);
    const set = vi.fn();
    const Delay = () => {
      const [value, change] = useSetting(delay);
      set.mockImplementation(change);
      return value;
    };
    const { rig, container } = renderGame(
      <PlayerScope player={1}>
        <Delay />
      </PlayerScope>,
      { storage },
    );
    act(() => void set(35));
    act(() => createRemapper(rig.manager, { maps: [hero], player: 1 }).resetAll());
    expect(container).toHaveTextContent('35');
    expect(JSON.parse(storage.getItem()).players[1].settings).toEqual([
      { name: 'game.delay', value: 35 },
    ]);
    const later = createInputManager({ storage });
    expect([getSetting(later, delay, { player: 1 }), getSetting(later, delay)]).toEqual([35, 0]);
  });

  it.each([
    [delay, 999],
    [delay, '5'],
    [mode, 'removed'],
    [mode, 'toString'],
  ])('gives its default for a stored value that does not fit (%#)', (setting, value) => {
    const storage = storageWith([{ name: `game.${setting.name}`, value }]);
    expect(getSetting(createInputManager({ storage }), setting)).toBe(setting.default);
  });

  it('gives its default on a server', () => {
    const Mode = () => useSetting(mode)[0];
    const { manager } = createRig({ storage: storageWith([{ name: 'game.mode', value: 'hard' }]) });
    const game = (
      <InputProvider manager={manager}>
        <Mode />
      </InputProvider>
    );
    expect([renderToString(game), render(game).container.textContent]).toEqual(['easy', 'hard']);
  });

  it.each([
    [() => setSetting(createRig().manager, delay, NaN), 'a number from -200 to 200'],
    [() => defineSetting('a', { default: 5, min: 0, max: 1 }), 'a number from 0 to 1'],
    [() => defineSetting('a', { default: 5 }), '"min"'],
    [() => defineSetting('a', { default: 'x', options: ['y'] }), 'one of: y'],
    [() => defineSetting('a', { default: 'x' }), 'give "options"'],
  ])('refuses a mistake with the remedy (%#)', (make, remedy) => {
    expect(make).toThrow(remedy);
  });
});

describe('a store', () => {
  it('gets the lasting state from the manager that hooks share, which runs while it listens', () => {
    const map = defineActionMap('store', { fire: button('Space') });
    const seen = [];
    const stop = subscribeToActions(getInputManager(), map, (actions) => seen.push(actions));
    keyDown('Space');
    keyUp('Space');
    keyDown('Space');
    stop();
    keyUp('Space');
    keyDown('Space');
    expect(seen).toEqual([1, 0, 1].map((value) => ({ fire: { held: !!value, value } })));
    expect(getInputManager().keyboard.isHeld('Space')).toBe(false);
    const Probe = () => String(useInputManager() === getInputManager());
    expect(render(<Probe />).container).toHaveTextContent('true');
  });

  it('hears a stick once a frame, and what its map sees', () => {
    const rig = createRig();
    const listener = vi.fn();
    const pad = rig.connectGamepad();
    activate(rig, hero, { layer: rig.manager.addLayer({ modal: true }) });
    pad.move('Pad.RightStick', 0.6, 0);
    onTestFinished(subscribeToActions(rig.manager, hero, listener));
    rig.advance(50);
    listener.mockClear();
    for (const x of [0.7, 0.8, 0.9, 1]) pad.move('Pad.RightStick', x, 0);
    rig.advance(16);
    expect(listener.mock.calls.length).toBeLessThanOrEqual(2);
    expect(listener.mock.lastCall[0].aim).toEqual({ held: true, x: 1, y: 0 });
  });
});

it('polls a pad between frames only while one is connected and the page is visible', () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  const south = { pressed: false, value: 0 };
  const pads = [];
  const onPress = vi.fn();
  stub(navigator, 'getGamepads', () => pads);
  stub(globalThis, 'requestAnimationFrame', () => 1);
  const Game = ({ hz }) => (useGamepadPolling({ hz }), useChord('Pad.South', onPress), null);
  const { unmount } = render(
    <InputProvider storageKey={null}>
      <Game />
      <Game hz={10} />
    </InputProvider>,
  );
  const timers = [vi.getTimerCount()];
  pads.push({
    id: 'Pad',
    index: 0,
    connected: true,
    mapping: 'standard',
    buttons: [south],
    axes: [],
  });
  dispatchEvent(new Event('gamepadconnected'));
  for (const value of [1, 0]) {
    south.value = value;
    vi.advanceTimersByTime(5);
  }
  for (const state of ['hidden', 'visible']) {
    stub(document, 'visibilityState', state);
    document.dispatchEvent(new Event('visibilitychange'));
    timers.push(vi.getTimerCount());
  }
  unmount();
  expect([onPress.mock.calls.length, ...timers, vi.getTimerCount()]).toEqual([2, 0, 0, 1, 0]);
});

describe('hooks beside a manager that the game started itself', () => {
  const Close = () => (useChord('Escape', () => {}), null);
  const menu = (
    <InputLayer modal>
      <Close />
    </InputLayer>
  );

  it.each([
    ['warn, if they come later', 1, (manager) => (onTestFinished(manager.start()), render(menu))],
    ['warn, if they came first', 1, (manager) => (render(menu), onTestFinished(manager.start()))],
    [
      'do not warn in its provider',
      0,
      (manager) => render(<InputProvider manager={manager}>{menu}</InputProvider>),
    ],
    ['do not warn while it is stopped', 0, () => render(menu)],
  ])('%s', async (_, count, arrange) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    arrange(createInputManager({ storageKey: null }));
    await Promise.resolve();
    expect(warn.mock.calls.filter(([text]) => text.includes('shared manager'))).toHaveLength(count);
  });
});
