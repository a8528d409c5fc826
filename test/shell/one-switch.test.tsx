import { screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { fileOf } from '../remap/helpers.js';
import { createGame, focused, isPaused, openShell } from './helpers.js';

describe.each(['Space', 'Pad.South'])('one switch that sends %s', (control) => {
  function open({ scanning = 'off', ...props } = {}) {
    let text = fileOf({ settings: [{ name: 'scanning', value: scanning }] });
    const storage = { getItem: () => text, setItem: (_, next) => void (text = next) };
    const game = openShell({ ...props, storage });
    const { rig } = game;
    const device = control === 'Space' ? rig : rig.connectGamepad();
    function press(ms = 100) {
      device.press(control);
      rig.advance(ms);
      device.release(control);
      rig.advance(20);
    }
    function choose(text) {
      for (let beats = 0; focused() !== text && beats < 60; beats++) rig.advance(1500);
      expect(focused()).toBe(text);
      press();
    }
    return {
      ...game,
      press,
      choose,
      scanning: () => JSON.parse(text).players[0].settings[0]?.value,
    };
  }

  it('turns scanning on with its first press, and works the pause menu and the controls', () => {
    const { press, choose, scanning, seen, rig } = open();
    press(5600);
    expect([isPaused(), scanning()]).toEqual([true, 'timer']);
    rig.advance(600);
    choose('Controls');
    expect(screen.getByText('Menus')).toBeInTheDocument();
    choose('Done');
    choose('Resume');
    const { shots } = seen;
    press();
    expect([isPaused(), seen.shots - shots]).toEqual([false, 1]);
    press(5100);
    expect([isPaused(), scanning()]).toEqual([true, 'timer']);
  });

  it('stays on Resume for a whole beat after the hold that paused has ended', () => {
    const { press, rig } = open({ scanning: 'timer' });
    press(9000);
    rig.advance(1400);
    expect(focused()).toBe('Resume');
  });

  it('leaves a long hold in play to the game, for a player who does not scan', () => {
    const { press, scanning } = open();
    press();
    press(9000);
    expect([isPaused(), scanning()]).toEqual([false, 'off']);
  });

  it.each(['off', 'timer'])(
    'is never stranded by holding on Resume, with scanning %s',
    (before) => {
      const { press, keys, scanning } = open({ scanning: before });
      keys('Escape');
      press(5100);
      expect([isPaused(), scanning()]).toEqual([true, 'timer']);
    },
  );

  it('works a title screen of plain buttons, while the maps are active', () => {
    const { Game, seen } = createGame();
    const onPlay = vi.fn();
    const children = (
      <>
        <Game />
        <button>Credits</button>
        <button onClick={onPlay}>Play</button>
      </>
    );
    const { press, choose } = open({ playing: false, children });
    press(5100);
    const { shots } = seen;
    choose('Play');
    expect([onPlay.mock.calls.length, seen.shots - shots]).toEqual([1, 0]);
  });
});
