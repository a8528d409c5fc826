import { screen } from '@testing-library/react';
import { useEffect, useState } from 'react';
import {
  EngineErrorBoundary,
  InputLayer,
  PlayerScope,
  button,
  defineActionMap,
  useChord,
  useGameShell,
  useInputMask,
  useRumble,
} from 'react-game-input';
import { describe, expect, test, vi } from 'vitest';
import { click, createGame, focused, isPaused, openShell, play } from './helpers.js';

const withAction = (id, bindings) =>
  defineActionMap(id, { ...play.actions, halt: button(bindings) });

describe('a game in play', () => {
  test.each([
    ['Escape', 'Escape'],
    ['Escape', 'Enter'],
    ['Pad.Start', 'Pad.Start'],
    ['Pad.Start', 'Pad.East'],
    ['Pad.Start', 'Pad.South'],
  ])('is paused by %s and resumed by %s, and hears neither', (first, second) => {
    const calls = [];
    const { rig, seen, tapOn } = openShell({
      onPause: () => calls.push('pause'),
      onResume: () => calls.push('resume'),
    });
    const tap = tapOn(first.startsWith('Pad') ? rig.connectGamepad() : rig);
    tap(first);
    expect([isPaused(), seen.steps, focused()]).toEqual([true, 0, 'Resume']);
    tap(second);
    expect([isPaused(), seen.shots, calls]).toEqual([false, 0, ['pause', 'resume']]);
    expect(seen.steps).toBeGreaterThan(30);
  });

  test('pauses when the window is left, and waits for the player afterwards', () => {
    const { rig, seen } = openShell();
    rig.press('KeyD');
    rig.advance(50);
    rig.blur();
    expect(screen.getByRole('dialog')).toHaveTextContent('Click or tap the game to play.');
    rig.focus();
    rig.advance(1000);
    expect([isPaused(), seen.x]).toEqual([true, 3]);
    expect(screen.getByRole('dialog')).not.toHaveTextContent('Click');
  });

  test('waits at the pause menu after a lost pad has returned', () => {
    const { rig, seen, tapOn } = openShell({ onError() {} });
    const pad = rig.connectGamepad();
    tapOn(pad)('Pad.South');
    pad.disconnect();
    rig.advance(1000);
    const { steps } = seen;
    expect(screen.getByRole('alertdialog')).toHaveTextContent('Controller disconnected');
    expect(isPaused()).toBe(false);
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.West');
    expect([isPaused(), focused(), seen.steps]).toEqual([true, 'Resume', steps]);
    tap('Pad.South', 'Pad.South');
    expect([isPaused(), seen.shots]).toEqual([false, 2]);
  });

  test('is not resumed by a player who was mashing fire', () => {
    const { rig } = openShell();
    const pad = rig.connectGamepad();
    for (const control of ['South', 'South', 'Start', 'South', 'South']) {
      pad.tap(`Pad.${control}`);
      rig.advance(120);
    }
    expect(isPaused()).toBe(true);
  });

  test('stops loops under a boundary of its own, and rumble, but not global shortcuts', () => {
    const { Game, seen } = createGame();
    const onMute = vi.fn();
    function Extras() {
      const { rumble } = useRumble();
      useChord('Pad.North', () => void rumble({ duration: 5000 }));
      useChord('KeyM', onMute, { global: true });
      return null;
    }
    const children = (
      <EngineErrorBoundary>
        <Game />
        <Extras />
      </EngineErrorBoundary>
    );
    const { rig, keys, tapOn } = openShell({ children });
    const pad = rig.connectGamepad();
    tapOn(pad)('Pad.North');
    expect(pad.isRumbling).toBe(true);
    const { steps } = seen;
    keys('Escape', 'KeyM');
    expect([pad.isRumbling, seen.steps, onMute.mock.calls.length]).toEqual([false, steps, 1]);
  });

  test('stays paused when the game switches its map off for the pause', () => {
    const { Game } = createGame();
    const Careful = () => <Game enabled={!useGameShell().isPaused} />;
    const { keys } = openShell({ children: <Careful /> });
    keys('Escape');
    expect(isPaused()).toBe(true);
    keys('Escape', 'Escape');
    expect(isPaused()).toBe(true);
  });

  test('goes on unpaused after a crash and a retry, by pad alone', () => {
    const calls = [];
    const { rig, seen, tapOn } = openShell({
      onError() {},
      onPause: () => calls.push('pause'),
      onResume: () => calls.push('resume'),
      boundaryProps: { onReset: () => calls.push('reset') },
    });
    const tap = tapOn(rig.connectGamepad());
    seen.failsNext = true;
    rig.advance(50);
    expect(focused()).toBe('Try again');
    tap('Pad.South', 'Pad.South');
    expect([isPaused(), seen.shots, calls]).toEqual([false, 1, ['pause', 'resume', 'reset']]);
  });

  test('an advertisement keeps it paused whatever is pressed', () => {
    function AdBreak() {
      const { pause } = useGameShell();
      useInputMask();
      useEffect(pause, [pause]);
      return null;
    }
    const { rig, update, tapOn } = openShell({ playing: true, children: <AdBreak /> });
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.Start', 'Pad.South');
    update({ children: <p>Game</p> });
    expect(isPaused()).toBe(true);
    tap('Pad.Start');
    expect(isPaused()).toBe(false);
  });
});

test.each([undefined, 'halt'])("Steam's copy of a press acts once, with pauseAction %s", (name) => {
  const maps = [name ? withAction('twins', ['Escape', 'Pad.Start']) : play];
  const { rig } = openShell({ maps, pauseAction: name });
  const pad = rig.connectGamepad();
  const states = [1, 2, 3, 4].map(() => {
    pad.press('Pad.Start');
    rig.advance(10);
    rig.tap('Escape');
    pad.release('Pad.Start');
    rig.advance(600);
    return isPaused();
  });
  expect(states).toEqual([true, false, true, false]);
});

describe('the pause menu', () => {
  test("has the game's items, and Quit ends the pause before it leaves", () => {
    const calls = [];
    const { keys } = openShell({
      menu: <button onClick={() => calls.push('save')}>Save</button>,
      onResume: () => calls.push('resume'),
      onQuit: () => calls.push('quit'),
    });
    keys('Escape', 'ArrowDown', 'ArrowDown', 'Enter', 'ArrowDown', 'Enter');
    expect([calls, isPaused()]).toEqual([['save', 'resume', 'quit'], false]);
  });

  test('closes when the game says that it is out of play', () => {
    const { keys, update } = openShell({ playing: true });
    keys('Escape');
    update({ playing: false });
    expect(isPaused()).toBe(false);
  });

  test("has a controls screen for each player, and either's pad pauses", () => {
    const { Game } = createGame();
    const children = [0, 1].map((player) => (
      <PlayerScope key={player} player={player}>
        <Game />
      </PlayerScope>
    ));
    const { rig, tapOn } = openShell({ children });
    tapOn(rig.connectGamepad())('Pad.West');
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.West', 'Pad.Start', 'Pad.DPadDown', 'Pad.DPadDown', 'Pad.South');
    expect(screen.getByRole('heading', { name: 'Controls Player 2' })).toBeVisible();
    tap('Pad.East');
    expect(focused()).toBe('Controls: player 2');
  });
});

describe("the game's own use of Escape and Start", () => {
  test('wins, and development says so', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { rig, keys, tapOn } = openShell({ maps: [withAction('rival', 'Escape')] });
    keys('Escape');
    expect(isPaused()).toBe(false);
    tapOn(rig.connectGamepad())('Pad.Start');
    expect(isPaused()).toBe(true);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('pauseAction="halt"')]]);
    warn.mockRestore();
  });

  test.each(['KeyP', 'Escape'])('pauseAction on %s pauses and resumes, in a layer too', (key) => {
    const map = withAction(`own-${key}`, key);
    const { Game } = createGame(map);
    const children = (
      <InputLayer>
        <Game />
      </InputLayer>
    );
    const { rig, keys, tapOn } = openShell({ maps: [map], pauseAction: 'halt', children });
    const states = [1, 2, 3, 4].map(() => (keys(key), isPaused()));
    expect(states).toEqual([true, false, true, false]);
    tapOn(rig.connectGamepad())('Pad.Start');
    expect(isPaused()).toBe(false);
  });
});

describe('out of play', () => {
  function Title({ onPlay }) {
    const { openControls } = useGameShell();
    return (
      <>
        <button onClick={onPlay}>Play</button>
        <button onClick={openControls}>Controls</button>
      </>
    );
  }

  test('nothing pauses, and a pad starts the game without firing', () => {
    const { Game, seen } = createGame();
    function App() {
      const [isPlaying, setPlaying] = useState(false);
      return isPlaying ? <Game /> : <Title onPlay={() => setPlaying(true)} />;
    }
    const { rig, keys, tapOn } = openShell({ children: <App /> });
    keys('Escape');
    rig.blur();
    rig.focus();
    expect(isPaused()).toBe(false);
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.DPadDown', 'Pad.South', 'Pad.Start');
    expect([isPaused(), seen.shots]).toEqual([true, 0]);
  });

  test('a map that is still active leaves the pad to the page, also from a layer', () => {
    const { Game, seen } = createGame();
    const onPlay = vi.fn();
    const children = (
      <InputLayer>
        <Game />
        <Title onPlay={onPlay} />
      </InputLayer>
    );
    const { rig, update, tapOn } = openShell({ playing: false, children });
    const tap = tapOn(rig.connectGamepad());
    tap('Pad.LeftStickRight', 'Pad.South');
    expect([onPlay.mock.calls.length, seen.shots, seen.x]).toEqual([1, 0, 0]);
    update({ playing: true });
    tap('Pad.South');
    expect([onPlay.mock.calls.length, seen.shots]).toEqual([1, 1]);
  });

  test('a player who mashes fire into game over starts no new game', () => {
    const onPlay = vi.fn();
    const { rig, update, tapOn } = openShell();
    const pad = rig.connectGamepad();
    const mash = () => [1, 2, 3, 4].forEach(() => (pad.tap('Pad.South'), rig.advance(120)));
    mash();
    const takeFocus = (element) => element?.focus();
    update({
      children: (
        <button ref={takeFocus} onClick={() => onPlay()}>
          Again
        </button>
      ),
    });
    mash();
    expect(onPlay).not.toHaveBeenCalled();
    rig.advance(600);
    tapOn(pad)('Pad.South');
    expect(onPlay).toHaveBeenCalledOnce();
  });

  test('the controls screen opens from the title, and closes back to it', () => {
    const onPause = vi.fn();
    const { keys } = openShell({ onPause, children: <Title /> });
    click('Controls');
    expect(screen.getByRole('dialog', { name: 'Controls' })).toHaveTextContent('Fire');
    keys('Escape');
    expect([screen.queryByRole('dialog'), onPause.mock.calls]).toEqual([null, []]);
  });
});
