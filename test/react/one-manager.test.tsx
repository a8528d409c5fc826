import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode, Suspense, lazy, useLayoutEffect, useRef } from 'react';
import { renderToString } from 'react-dom/server';
import {
  InputLayer,
  InputProvider,
  button,
  defineActionMap,
  defineSetting,
  getInputManager,
  subscribeToActions,
  useActionMap,
  useActionPrompt,
  useInputManager,
  useLastDevice,
  usePlayers,
  useRemap,
  useSetting,
} from 'react-game-input';
import { addSequence, createInputManager } from 'react-game-input/core';
import { createTestInput } from 'react-game-input/testing';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { fileOf, slot } from '../remap/helpers.js';

const car = defineActionMap('car', { brake: button('Space') });
const music = defineSetting('music', { default: true });
const brakeOn = (binding, settings = []) =>
  fileOf({
    bindings: [{ ...slot('brake', 'keyboard', 0, 'car'), replaces: 'Space', binding }],
    settings,
  });

function tap(code) {
  fireEvent.keyDown(document.body, { code });
  fireEvent.keyUp(document.body, { code });
}

/** How often a store outside React has seen the brake go down. */
function watchBrake(map = car) {
  const seen = { presses: 0 };
  const listener = ({ brake }) => brake.held && seen.presses++;
  onTestFinished(subscribeToActions(getInputManager(), map, listener));
  return seen;
}

const managers = {};
const note = (name, manager) => void (managers[name] = manager);
const Spy = ({ name }) => (note(name, useInputManager()), null);
const Driver = ({ map }) => (useActionMap(map), null);
const onRender = vi.fn();
const remap = () => onRender.mock.lastCall[0];
const Prompt = () => <output>{useActionPrompt(car, 'brake')}</output>;
const warnings = () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  return (part) => warn.mock.calls.filter(([text]) => text.includes(part)).length;
};

afterEach(() => {
  localStorage.clear();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe.each([false, true])('a provider with no target, with StrictMode %s', (reactStrictMode) => {
  const show = (ui) => render(ui, { reactStrictMode });

  it('gives a store the player’s rebinding, and silences it under a modal', () => {
    localStorage.setItem('racer', brakeOn('KeyB'));
    const seen = watchBrake();
    const { rerender } = show(<InputProvider storageKey="racer" />);
    tap('Space');
    tap('KeyB');
    rerender(
      <InputProvider storageKey="racer">
        <InputLayer modal />
      </InputProvider>,
    );
    tap('KeyB');
    expect(seen.presses).toBe(1);
  });

  it('keeps a prompt in a second React root up to date', () => {
    const Options = () => (onRender(useRemap({ maps: [car] })), null);
    show(
      <InputProvider storageKey="racer">
        <Options />
      </InputProvider>,
    );
    show(<Prompt />);
    act(() => void remap().bind(slot('brake', 'keyboard', 0, 'car'), 'KeyB'));
    expect(screen.getByRole('status')).toHaveTextContent('B');
  });

  it('loads another key’s profiles in place, and leaves nothing to undo', () => {
    localStorage.setItem('second', brakeOn('KeyB'));
    const Options = () => (onRender(useRemap({ maps: [car] })), (<Spy name="game" />));
    const game = (key) => (
      <InputProvider storageKey={key}>
        <Options />
        <Prompt />
      </InputProvider>
    );
    const { rerender } = show(game('first'));
    act(() => void remap().bind(slot('brake', 'keyboard', 0, 'car'), 'KeyB'));
    act(() => void remap().setSettings({ rumble: 0 }));
    rerender(game('second'));
    expect(managers.game).toBe(getInputManager());
    expect(remap()).toMatchObject({ canUndo: false, settings: { rumble: 1 } });
    expect(localStorage.getItem('second')).toBe(brakeOn('KeyB'));
  });

  it.each([
    ['other keys', 'a', 'b'],
    ['one key', 'a', 'a'],
    ['no keys', undefined, undefined],
  ])('shares with the first of two, with %s, in one root or two', (_, first, second) => {
    warnings();
    const game = (name, key) => (
      <InputProvider key={name} storageKey={key}>
        <Spy name={name} />
      </InputProvider>
    );
    show([game('first', first), game('second', second)]);
    show(game('third', second));
    expect(managers.first).toBe(getInputManager());
    expect(new Set([managers.first, managers.second, managers.third]).size).toBe(3);
  });

  it.each(['racer', 'other'])('hands over to one with the key %s that replaces it', (key) => {
    localStorage.setItem(key, brakeOn('KeyB'));
    const seen = watchBrake();
    const { rerender } = show(<InputProvider key="title" storageKey="racer" />);
    rerender(
      <InputProvider key="level" storageKey={key}>
        <Spy name="level" />
      </InputProvider>,
    );
    tap('KeyB');
    expect([managers.level, seen.presses]).toEqual([getInputManager(), 1]);
  });

  it('shares although its first render was suspended', async () => {
    const Game = lazy(async () => ({ default: () => <Spy name="lazy" /> }));
    const App = () => (
      <InputProvider storageKey="racer">
        <Game />
      </InputProvider>
    );
    await act(async () =>
      show(
        <Suspense>
          <App />
        </Suspense>,
      ),
    );
    expect(managers.lazy).toBe(getInputManager());
  });

  it('takes its game’s bindings away when it unmounts', () => {
    localStorage.setItem('racer', brakeOn('KeyB'));
    const seen = watchBrake();
    show(<InputProvider storageKey="racer" />).unmount();
    tap('Space');
    expect(seen.presses).toBe(1);
  });

  it('leaves the next game no seats and no device in use', () => {
    const Party = () => (onRender(usePlayers({ max: 2 }), useLastDevice()), null);
    const game = (
      <InputProvider storageKey={null}>
        <Party />
      </InputProvider>
    );
    const first = show(game);
    tap('Enter');
    expect(onRender.mock.lastCall).toMatchObject([{ players: [{}] }, { device: 'keyboard' }]);
    first.unmount();
    show(game);
    expect(onRender.mock.lastCall).toMatchObject([{ players: [] }, { device: undefined }]);
  });

  it('gives useSetting the saved value in every render, also after a change of key', () => {
    for (const key of ['first', 'second'])
      localStorage.setItem(key, brakeOn('KeyB', [{ name: 'game.music', value: false }]));
    const seen = new Set();
    const Music = () => (seen.add(useSetting(music)[0]), null);
    const game = (key) => (
      <InputProvider storageKey={key}>
        <Music key={key} />
      </InputProvider>
    );
    show(game('first')).rerender(game('second'));
    expect([...seen]).toEqual([false]);
  });
});

describe('the shared manager', () => {
  it('has the provider’s key by the time of its children’s first effects', () => {
    function Setup() {
      const [, setMusic] = useSetting(music);
      useLayoutEffect(() => setMusic(false), [setMusic]);
      return null;
    }
    render(
      <StrictMode>
        <InputProvider storageKey="racer">
          <Setup />
        </InputProvider>
      </StrictMode>,
    );
    expect(localStorage.getItem('racer')).toContain('game.music');
  });

  it('is left alone by a render to a string, and by a provider in a rig', () => {
    localStorage.setItem('racer', brakeOn('KeyB'));
    warnings();
    const seen = watchBrake();
    const rig = createTestInput();
    onTestFinished(rig.dispose);
    const game = <InputProvider storageKey="racer" />;
    renderToString(game);
    render(<InputProvider manager={rig.manager}>{game}</InputProvider>);
    tap('Space');
    expect(seen.presses).toBe(1);
  });

  it.each([
    ['a map', (m, fn) => m.activate(car, { onPress: { brake: fn } }).dispose],
    ['a sequence', (m, fn) => addSequence(m, ['Space', 'Space'], fn)],
    ['a listener', (m, fn) => m.on('control', fn)],
  ])('runs for as long as %s is on it', (_, listen) => {
    const heard = vi.fn();
    const stop = listen(getInputManager(), heard);
    tap('Space');
    tap('Space');
    expect(heard).toHaveBeenCalled();
    stop();
    fireEvent.keyDown(document.body, { code: 'Space' });
    expect(getInputManager().keyboard.isHeld('Space')).toBe(false);
  });
});

describe('a module that runs again with an edited map', () => {
  const edited = defineActionMap('car', { brake: button('KeyB'), horn: button('KeyH') });

  it('subscribes beside its old subscription and the old hooks', () => {
    watchBrake();
    render(<Driver map={car} />);
    const seen = watchBrake(edited);
    tap('KeyB');
    expect(seen.presses).toBe(1);
  });

  it('ends its old subscriptions on a development server, and no others', () => {
    vi.stubEnv('NODE_ENV', 'development');
    const seen = [car, edited, edited].map(watchBrake);
    tap('Space');
    tap('KeyB');
    expect(seen.map(({ presses }) => presses)).toEqual([0, 1, 1]);
  });

  it('is activated by a new component beside its old subscription', () => {
    watchBrake();
    expect(() => render(<Driver map={edited} />)).not.toThrow();
  });

  it('is activated beside the old one on a development server, with a warning', () => {
    vi.stubEnv('NODE_ENV', 'development');
    const count = warnings();
    for (const map of [car, edited]) onTestFinished(getInputManager().activate(map).dispose);
    expect(count('its own id')).toBe(1);
  });
});

describe('development warns', () => {
  function Embedded({ map }) {
    const frame = useRef(null);
    return (
      <div ref={frame}>
        <InputProvider target={frame}>
          <Driver map={map} />
        </InputProvider>
      </div>
    );
  }

  it.each([
    ['of a store on the shared manager that watches an embedded game’s map', car, 1],
    ['of no store that watches another map', defineActionMap('boat', { row: button('KeyR') }), 0],
  ])('%s', async (_, map, expected) => {
    const count = warnings();
    watchBrake();
    render(<Embedded map={map} />);
    await Promise.resolve();
    expect(count('shared manager')).toBe(expected);
  });

  it.each([
    ['of a map on a manager that never starts', false, 1],
    ['of none on a manager that starts soon after', true, 0],
  ])('%s', (_, starts, expected) => {
    vi.useFakeTimers();
    const count = warnings();
    const manager = createInputManager();
    manager.activate(car);
    if (starts) onTestFinished(manager.start());
    vi.advanceTimersByTime(1000);
    expect(count('manager.start()')).toBe(expected);
  });
});
