import { StrictMode } from 'react';
import { act, fireEvent, render, screen } from '@testing-library/react';
import {
  BindingError,
  InputProvider,
  defineSetting,
  useGamepad,
  useGamepads,
  useSetting,
} from 'react-game-input';
import { getStoryPad, withGameInput } from 'react-game-input/storybook';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const Decorated = ({ Story, context }) => withGameInput(Story, context);
const contextOf = (gameInput?, id = 'game--story') => ({ id, parameters: { gameInput } });

function show(Story, context = contextOf()) {
  const view = render(<Decorated Story={Story} context={context} />, { wrapper: StrictMode });
  const showNext = (next) => view.rerender(<Decorated Story={Story} context={next} />);
  return { ...view, showNext, context };
}

const shown = () => screen.getByRole('status').textContent;

describe('what a story changes', () => {
  const subtitles = defineSetting('subtitles', { default: true });
  function Options() {
    const [isOn, setOn] = useSetting(subtitles);
    return (
      <button onClick={() => setOn(false)}>
        <output>{String(isOn)}</output>
      </button>
    );
  }
  const WithOwnProvider = () => (
    <InputProvider storageKey="my-game">
      <Options />
    </InputProvider>
  );

  test.each([
    ['the story’s manager', Options],
    ['a provider of the game’s own', WithOwnProvider],
  ])('in %s outlasts a render, but is neither stored nor in the next story', (_where, Story) => {
    const read = vi.spyOn(Storage.prototype, 'getItem');
    onTestFinished(() => read.mockRestore());
    const { showNext, unmount } = show(Story);
    fireEvent.click(screen.getByRole('button'));
    showNext(contextOf());
    expect(shown()).toBe('false');
    showNext(contextOf(undefined, 'game--next'));
    expect(shown()).toBe('true');
    unmount();
    expect([localStorage.length, read.mock.calls]).toEqual([0, []]);
  });

  test.each([
    ['the story’s manager', Options],
    ['a provider of the game’s own', WithOwnProvider],
  ])('in %s is there on the next visit, if the story saves', async (_where, Story) => {
    onTestFinished(() => localStorage.clear());
    const { unmount } = show(Story, contextOf({ saves: true }));
    fireEvent.click(screen.getByRole('button'));
    await expect.poll(() => localStorage.length).toBeGreaterThan(0);
    unmount();
    show(Story, contextOf({ saves: true }));
    await expect.poll(shown).toBe('false');
  });

  test('goes to a storage that the game gave its provider', async () => {
    const storage = { getItem: () => null, setItem: vi.fn() };
    show(() => (
      <InputProvider storage={storage}>
        <Options />
      </InputProvider>
    ));
    fireEvent.click(screen.getByRole('button'));
    await expect.poll(() => storage.setItem.mock.lastCall?.[1]).toContain('game.subtitles');
  });
});

describe('the pads', () => {
  const Pads = () => <output>{useGamepads().map(({ family }) => `${family};`)}</output>;
  const docks = () => document.querySelectorAll('rgi-story-pads').length;

  test('are those of the parameter, and follow it', async () => {
    const { showNext } = show(Pads);
    expect([shown(), docks()]).toEqual(['', 0]);
    showNext(contextOf({ pad: ['nintendo', 'xbox', 'generic'], connected: [true, false, true] }));
    await expect.poll(shown).toBe('nintendo;generic;');
    expect(docks()).toBe(1);
  });

  test('are drawn once when the decorator is listed twice', async () => {
    const context = contextOf({ pad: 'xbox' });
    show(() => <Decorated Story={Pads} context={context} />, context);
    await expect.poll(shown).toBe('xbox;');
    expect(docks()).toBe(1);
  });

  test('have shown their effect when a play function’s call resolves', async () => {
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
    onTestFinished(() => void vi.unstubAllGlobals());
    const Stick = () => <output>{useGamepad(1, ({ leftStick }) => leftStick.x)}</output>;
    const { context } = show(Stick, contextOf({ pad: ['xbox', 'playstation'] }));
    await getStoryPad(context, 0).move('Pad.LeftStick', 1, 0);
    expect(shown()).toBe('0');
    await getStoryPad(context, 1).press('Pad.LeftStickLeft');
    expect(shown()).toBe('-1');
    await getStoryPad(context, 1).disconnect();
    await getStoryPad(context, 1).connect();
    expect(shown()).toBe('0');
  });
});

describe('a mistake is named, with its remedy', () => {
  const Empty = () => null;

  test.each([
    ['xbox', /gameInput is "xbox". Make it an object, such as \{ pad: 'xbox' \}/],
    [['xbox'], /gameInput is \["xbox"\]. Make it an object/],
    [{ pad: 'ps5' }, /gameInput.pad is "ps5". Make it one of xbox, playstation, nintendo, generic/],
    [{ pad: ['xbox', 2] }, /gameInput.pad is 2/],
    [{ pads: 'xbox' }, /no key "pads". Did you mean "pad"\?/],
    [{ pad: 'xbox', connected: [true, true] }, /gameInput.connected .* one for each pad/],
    [{ saves: 1 }, /gameInput.saves is 1. Make it a boolean/],
    [{ pad: 'xbox', folded: 'yes' }, /gameInput.folded is "yes". Make it a boolean/],
  ])('in the parameter %j', (gameInput, message) => {
    const decorate = () => withGameInput(Empty, contextOf(gameInput));
    expect(decorate).toThrow(message);
    expect(decorate).toThrow(BindingError);
  });

  test('in the parameter’s name', () => {
    const context = { id: 'a', parameters: { gameinput: { pad: 'xbox' } } };
    expect(() => withGameInput(Empty, context)).toThrow(/"gameinput" should be spelt "gameInput"/);
  });

  test('in a play function', async () => {
    expect(() => getStoryPad(contextOf())).toThrow(/shows no pad. Give it the decorator/);
    expect(() => getStoryPad(undefined)).toThrow(/needs the whole context/);
    const { context } = show(Empty, contextOf({ pad: 'xbox', connected: false }));
    expect(() => getStoryPad(context, 1)).toThrow(/has no pad 1. Pads count from 0/);
    const pad = getStoryPad(context);
    await expect(pad.tap('Pad.South')).rejects.toThrow(/unplugged. Call connect\(\)/);
    await act(pad.connect);
    await act(() => expect(pad.tap('Space' as never)).rejects.toThrow(/is no control of a pad/));
  });
});
