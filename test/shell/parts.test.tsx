import { act, render, screen } from '@testing-library/react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { GameShell, InputLocale, useGameShell } from 'react-game-input';
import { fr } from 'react-game-input/locales/fr';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createRig, stub } from '../core/helpers.js';
import { touch } from '../recipes/genre-helpers.js';
import { click, createGame, isPaused, openShell, play } from './helpers.js';

afterEach(() => {
  localStorage.clear();
  document.documentElement.lang = '';
});

describe('the controls screen', () => {
  test('rebinds the game, whose choices go to a slow storage under its name', async () => {
    const files = new Map();
    const storage = {
      getItem: async (key) => files.get(key) ?? null,
      setItem: async (key, text) => void files.set(key, text),
    };
    const first = openShell({ storage });
    await act(async () => {});
    first.keys('Escape');
    click('Controls');
    click('Fire, Primary: Space');
    first.keys('KeyK');
    await vi.waitFor(() => expect([...files.keys()]).toEqual(['test-game']));
    first.unmount();

    const { keys, seen } = openShell({ storage });
    await act(async () => {});
    keys('Space', 'KeyK');
    expect(seen.shots).toBe(1);
  });

  test('rebinds the pause, and a rig keeps that from the next test', () => {
    const { keys } = openShell();
    keys('Escape');
    click('Controls');
    click(/^Pause, Alternative/);
    keys('KeyP', 'Escape', 'KeyP');
    expect(isPaused()).toBe(false);
    keys('KeyP');
    expect([isPaused(), localStorage.length]).toEqual([true, 0]);
  });

  test('asks before an action takes the pause button', () => {
    const { rig, tapOn } = openShell();
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.Start', 'Pad.DPadDown', 'Pad.South');
    click(/^Fire, Primary/);
    tap('Pad.Start');
    expect(screen.getByRole('alertdialog')).toHaveTextContent('Pause');
  });
});

describe('touch', () => {
  test('controls and a pause button show for a finger, in play only', () => {
    const { rig, seen, update } = openShell({ hints: true });
    const names = () => screen.queryAllByRole('button').map((it) => it.ariaLabel ?? it.textContent);
    expect(document.querySelector('.rgi-hints')).toHaveTextContent('Fire');
    expect(names()).toEqual([]);
    touch('Fire').lift();
    rig.advance(50);
    expect([seen.shots, document.querySelector('.rgi-hints')]).toEqual([1, null]);
    click('Pause');
    expect(names()).toEqual(['Resume', 'Controls']);
    click('Resume');
    update({ touchControls: false });
    expect(names()).toEqual(['Pause']);
    update({ playing: false });
    expect(names()).toEqual([]);
  });
});

describe('a phone', () => {
  test('stays awake only while the game runs', async () => {
    let locks = 0;
    const request = async () => (locks++, { release: async () => (locks -= 1) });
    stub(navigator, 'wakeLock', { request });
    const { keys, unmount } = openShell();
    await vi.waitFor(() => expect(locks).toBe(1));
    keys('Escape');
    await vi.waitFor(() => expect(locks).toBe(0));
    keys('Escape');
    await vi.waitFor(() => expect(locks).toBe(1));
    unmount();
    await vi.waitFor(() => expect(locks).toBe(0));
  });
});

describe('the language', () => {
  const title = () => screen.getByRole('heading').textContent;

  test.each([
    ['de-AT', 'Pausiert'],
    ['pt', 'Pausado'],
    ['zh_CN', '已暂停'],
    ['zh-TW', 'Paused'],
    ['nl', 'Paused'],
    ['constructor', 'Paused'],
  ])('follows <html lang="%s">, also when that changes', async (lang, expected) => {
    const { keys } = openShell();
    keys('Escape');
    await act(async () => void (document.documentElement.lang = lang));
    expect(title()).toBe(expected);
  });

  test('is the one that the game gives, with its own labels', () => {
    document.documentElement.lang = 'ja';
    const { keys } = openShell({ locale: 'de', labels: { play: { fire: 'Feuer' } } });
    keys('Escape');
    click('Steuerung');
    expect(screen.getByRole('dialog')).toHaveTextContent(/Feuer.*Menü.*Pause/);
  });

  test('is that of an <InputLocale> around the shell', () => {
    const rig = createRig();
    render(
      <InputLocale locale={fr}>
        <GameShell name="test-game" maps={[]} playing manager={rig.manager} />
      </InputLocale>,
    );
    rig.tap('Escape');
    expect(title()).toBe('En pause');
  });
});

test('it renders on a server, and hydrates with no warning', async () => {
  document.documentElement.lang = 'de';
  const error = vi.spyOn(console, 'error');
  onTestFinished(() => error.mockRestore());
  const rig = createRig();
  const { Game } = createGame();
  const tree = (
    <GameShell name="test-game" maps={[play]} playing hints manager={rig.manager}>
      <Game />
      <p>Score</p>
    </GameShell>
  );
  const host = document.body.appendChild(document.createElement('div'));
  host.innerHTML = renderToString(tree);
  expect(host.textContent).toBe('Score');
  const onRecoverableError = vi.fn();
  const root = await act(async () => hydrateRoot(host, tree, { onRecoverableError }));
  onTestFinished(() => (act(() => root.unmount()), host.remove()));
  rig.tap('Escape');
  expect(screen.getByRole('heading')).toHaveTextContent('Pausiert');
  expect([onRecoverableError.mock.calls, error.mock.calls]).toEqual([[], []]);
});

test.each([
  [<GameShell key="" maps={[play]} />, /needs the game's name/],
  [<GameShell key="" name="a" maps={play} />, /a list of its maps/],
  [<GameShell key="" name="a" maps={[play]} pauseAction="move" />, /no button in `maps`/],
  [<GameShell key="" name="a" maps={[]} orientation="wide" />, /"portrait" or "landscape"/],
])('bad props get an error with the remedy: %#', (tree, message) => {
  expect(() => renderToString(tree)).toThrow(message);
});

test('useGameShell outside a shell says where to call it', () => {
  const Lost = () => (useGameShell(), null);
  expect(() => renderToString(<Lost />)).toThrow(/inside the shell/);
});
