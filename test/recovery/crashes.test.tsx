import { act, render, screen } from '@testing-library/react';
import { useEffect } from 'react';
import { renderToString } from 'react-dom/server';
import {
  EngineErrorBoundary,
  GraphicsError,
  InputLocale,
  InputProvider,
  useChord,
  useEngineError,
  useGameLoop,
} from 'react-game-input';
import { beforeEach, expect, it, vi } from 'vitest';
import { stub } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';
import { choices, choose, dialog, play, score, silenceConsole, thrower, title } from './helpers.js';

beforeEach(() => void silenceConsole());

const boom = new Error('Boom');
const rejecter = () => Promise.reject(boom);

it.each([
  ['a loop', ({ game, rig }) => ((game.onStep = thrower(boom)), rig.advance(100))],
  ['an async loop', ({ game, rig }) => ((game.onStep = rejecter), rig.advance(16))],
  ['a handler', ({ game, rig }) => ((game.onFire = thrower(boom)), rig.tap('KeyF'))],
  ['an async handler', ({ game, rig }) => ((game.onFire = rejecter), rig.tap('KeyF'))],
  ['report', ({ game }) => game.errors.report(boom)],
  ['a guarded callback', ({ game }) => game.errors.guard(thrower(boom))()],
  ['a guarded async callback', ({ game }) => game.errors.guard(rejecter)()],
  ['a guarded promise', ({ game }) => game.errors.guard(rejecter())],
])('shows a screen for an error from %s, tells of it once, and retries', async (_, fail) => {
  const [onError, onReset] = [vi.fn(), vi.fn()];
  const played = play({ onError, onReset });
  played.rig.tap('KeyF');
  await act(async () => fail(played));
  expect([title(), score()]).toEqual(['Something went wrong', undefined]);
  for (const listener of [onError, played.onError])
    expect(listener.mock.calls.map(([error]) => error.cause)).toEqual([boom]);

  Object.assign(played.game, { onStep() {}, steps: [] });
  choose('Try again');
  played.rig.advance(50);
  expect([dialog(), score(), played.game.steps.length]).toEqual([null, '0', 3]);
  expect(onReset.mock.calls).toEqual([[{ reason: 'retry' }]]);
});

it('tells of a render error once, with the component stack', () => {
  const onError = vi.fn();
  const played = play({ onError }, thrower(boom));
  expect(played.onError).toHaveBeenCalledTimes(1);
  expect(onError.mock.calls).toEqual([
    [played.onError.mock.calls[0][0], { componentStack: expect.stringContaining('Game') }],
  ]);
});

it('lets a provider’s onError hear an error in the very first render', () => {
  const [onError, Broken] = [vi.fn(), thrower()];
  render(
    <InputProvider onError={onError} storageKey={null}>
      <EngineErrorBoundary>
        <Broken />
      </EngineErrorBoundary>
    </InputProvider>,
  );
  expect(onError).toHaveBeenCalledTimes(1);
});

it('keeps the first error on the screen when the game’s cleanup throws too', () => {
  const engine = { dispose() {} };
  const { report, onError } = play({}, () => useEffect(() => () => engine.dispose(), []));
  engine.dispose = thrower();
  report(new GraphicsError('No shader'));
  engine.dispose = () => {};
  expect([title(), onError.mock.calls.length]).toEqual(['The game could not be drawn', 2]);
  choose('Try again');
  expect(score()).toBe('0');
});

it('backs off in a crash loop, and ends in a screen that stays', () => {
  const { rig, onError } = play({}, thrower());
  choose('Try again');
  for (const delay of [1000, 2000]) {
    const before = onError.mock.calls.length;
    choose('Try again');
    choose('Trying again…');
    rig.advance(delay - 50);
    expect(onError).toHaveBeenCalledTimes(before);
    rig.advance(50);
    expect(onError).toHaveBeenCalledTimes(before + 1);
  }
  rig.advance(20_000);
  expect([title(), choices()]).toEqual(['The game keeps stopping', ['Reload page']]);
  expect(onError).toHaveBeenCalledTimes(4);
});

it('bounds a screen that retries by itself', () => {
  function Eager({ resetErrorBoundary }) {
    useEffect(() => resetErrorBoundary(), [resetErrorBoundary]);
    return null;
  }
  const { rig, onError } = play({ screens: [['unknown', Eager]] }, thrower());
  rig.advance(20_000);
  expect(onError).toHaveBeenCalledTimes(4);
});

it('forgets earlier crashes after ten seconds of play', () => {
  const { rig, report } = play({ maxRetries: 1 });
  report(boom);
  choose('Try again');
  rig.advance(10_100);
  report(boom);
  choose('Try again');
  expect(score()).toBe('0');
  report(boom);
  expect(title()).toBe('The game keeps stopping');
});

it('resets when a key changes, but not for the change that crashed it', () => {
  const onReset = vi.fn();
  const { rerender } = play({ onReset, resetKeys: [1] }, ({ isBroken }) => isBroken && thrower()());
  rerender({ resetKeys: [2] }, { isBroken: true });
  rerender({ resetKeys: [2] });
  expect(dialog()).not.toBeNull();
  rerender({ resetKeys: [3] });
  expect([dialog(), onReset.mock.calls]).toEqual([null, [[{ reason: 'keys' }]]]);
});

it('offers lower quality only where it can help, and quitting where the game can', () => {
  const [onFallBack, onQuit] = [vi.fn(), vi.fn()];
  const { report } = play({ onFallBack, onQuit });
  report(boom);
  expect(choices()).toEqual(['Try again', 'Quit']);
  choose('Quit');
  const error = new GraphicsError('No shader');
  report(error);
  choose('Use lower quality');
  expect([onQuit.mock.calls.length, onFallBack.mock.calls, score()]).toEqual([1, [[error]], '0']);
});

const inOuter = (props) => (ui) => (
  <InputLocale texts={{ recovery: { 'unknown.title': 'Outer' } }}>
    <EngineErrorBoundary {...props}>
      {' '}
      <p>Outside</p>
      {ui}
    </EngineErrorBoundary>
  </InputLocale>
);

it('stops at the nearest boundary until the player passes it on', () => {
  const outerError = vi.fn();
  const { report, onError } = play({}, undefined, inOuter({ onError: outerError }));
  report(boom);
  expect([!!screen.queryByText('Outside'), outerError.mock.calls.length]).toEqual([true, 0]);
  choose('More options');
  expect([screen.queryByText('Outside'), choices()]).toEqual([null, ['Try again']]);
  expect([onError.mock.calls.length, outerError.mock.calls.length]).toEqual([1, 1]);
});

it.each([
  ['an error of its own', thrower(new Error('Bad screen')), ['Boom', 'Bad screen']],
  ['the same error', ({ error }) => thrower(error)(), ['Boom']],
])('goes outward when a screen throws %s', (_, fallbackRender, heard) => {
  const { report, onError } = play({ fallbackRender }, undefined, inOuter({}));
  report(boom);
  expect([title(), screen.queryByText('Outside')]).toEqual(['Outer', null]);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual(heard);
});

it('hands the host an error that has no boundary left and no handler', () => {
  const reportError = vi.fn();
  stub(globalThis, 'reportError', reportError);
  const reports = [];
  function Game() {
    reports.push(useEngineError().report);
    return null;
  }
  const { unmount } = renderGame(
    <EngineErrorBoundary>
      <Game />
    </EngineErrorBoundary>,
  );
  unmount();
  reports[0](boom);
  expect(reportError.mock.calls).toEqual([[boom]]);
});

it('keeps a guarded callback stopped after it threw, with no boundary', () => {
  const onError = vi.fn();
  const { guard } = renderResults(useEngineError, { onError }).results[0];
  const frame = guard((time) => (time ? thrower()() : 'drawn'));
  expect([frame(0), frame(1), frame(1), frame(0)]).toEqual(['drawn', ...Array(3).fill(undefined)]);
  expect(onError).toHaveBeenCalledTimes(1);
});

it('leaves the loops and input outside the boundary running', () => {
  const [step, mute] = [vi.fn(), vi.fn()];
  const Outside = () => (useGameLoop(step), useChord('KeyM', mute), null);
  const { rig, report } = play({}, undefined, (ui) => (
    <>
      <Outside />
      {ui}
    </>
  ));
  report(boom);
  rig.advance(50);
  rig.tap('KeyM');
  expect([step.mock.calls.length, mute.mock.calls.length]).toEqual([3, 1]);
});

it('renders its children on a server', () => {
  expect(renderToString(<EngineErrorBoundary>Game</EngineErrorBoundary>)).toBe('Game');
});

it('names the remedy for a prop that it does not take', () => {
  expect(() => play({ screens: { offline: () => null } })).toThrow(/list of pairs/);
  expect(() => play({ FallbackComponent: () => null })).toThrow(/fallbackRender/);
});
