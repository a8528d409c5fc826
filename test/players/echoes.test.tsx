import { fireEvent, screen } from '@testing-library/react';
import { useRef, useState } from 'react';
import { InputLayer, useChord, useLastDevice, useMenuNavigation } from 'react-game-input';
import {
  addSequence,
  button,
  createLobby,
  createRemapper,
  defineActionMap,
} from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, createRig } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';

const RAW = { id: 'Raw pad', mapping: '' };

/** Taps one control and then its copy, `gap` ms apart, and lets the echo die away. */
function echo(rig, [first, control], [second, copy = control], gap = 16) {
  first.press(control);
  rig.advance(gap);
  second.press(copy);
  rig.advance(60);
  first.release(control);
  rig.advance(gap);
  second.release(copy);
  rig.advance(300);
}

function tapAndWait(rig, pad, control, ms) {
  pad.tap(control);
  rig.advance(ms);
}

function PauseMenu({ onClose }) {
  useChord(['Escape', 'KeyP', 'Pad.Start'], onClose);
  return <p>Paused</p>;
}

function Game() {
  const [isPaused, setPaused] = useState(false);
  useChord(['Escape', 'KeyP', 'Pad.Start'], () => setPaused(true));
  return (
    isPaused && (
      <InputLayer modal>
        <PauseMenu onClose={() => setPaused(false)} />
      </InputLayer>
    )
  );
}

describe.each([
  [60, 16],
  [10, 100],
])('at %i frames a second, Start pauses once and resumes once', (fps, gap) => {
  it.each([
    ['with a twin a poll late', (pad, twin) => [[pad, 'Pad.Start'], [twin]]],
    [
      'with a key after it',
      (pad, _, rig) => [
        [pad, 'Pad.Start'],
        [rig, 'Escape'],
      ],
    ],
    [
      'with a key before it',
      (pad, _, rig) => [
        [rig, 'Escape'],
        [pad, 'Pad.Start'],
      ],
    ],
    [
      'with a key of the same action',
      (pad, _, rig) => [
        [rig, 'KeyP'],
        [pad, 'Pad.Start'],
      ],
    ],
  ])('%s', (_, reportsOf) => {
    const { rig } = renderGame(<Game />, { fps });
    const reports = reportsOf(rig.connectGamepad(), rig.connectGamepad(), rig);
    rig.advance(300);
    const paused = [1, 2, 3].map(() => {
      echo(rig, reports[0], reports[1], gap);
      return !!screen.queryByText('Paused');
    });
    expect(paused).toEqual([true, false, true]);
  });
});

it('a twin is known in the next frame, although the pause menu made that frame slow', () => {
  const { rig } = renderGame(<Game />);
  const [pad, twin] = [rig.connectGamepad(), rig.connectGamepad()];
  rig.advance(100);
  pad.press('Pad.Start');
  rig.stall(200);
  rig.advance(16);
  twin.press('Pad.Start');
  expect(screen.getByText('Paused')).toBeVisible();
});

describe('a pad and its twin', () => {
  function twins(options, twinOptions, fps = 60) {
    const rig = createRig({ fps });
    const actions = { jump: button(['Pad.South', 'Pad.Button2'], { tap: 400 }) };
    const { log } = activate(rig, actions, options);
    const jumps = () => log.filter((entry) => entry === 'press jump').length;
    return { rig, jumps, pad: rig.connectGamepad(), twin: rig.connectGamepad(twinOptions) };
  }

  it.each([
    ['for anyone', {}, 60],
    ['for their player', { player: 0 }, 60],
    ['in a slow game', {}, 10],
  ])('press once in a map %s, whichever leads, and take one seat', (_, options, fps) => {
    const { rig, jumps, pad, twin } = twins(options, {}, fps);
    rig.advance(300);
    const counts = [
      [pad, twin],
      [twin, pad],
      [pad, twin],
    ].map(([first, second]) => (echo(rig, [first, 'Pad.South'], [second], 1000 / fps), jumps()));
    expect(counts).toEqual([1, 2, 3]);
    expect(createLobby(rig.manager).players).toHaveLength(1);
  });

  it('press once where the twin has another layout', () => {
    const { rig, jumps, pad, twin } = twins({}, RAW);
    pad.tap('Pad.South');
    rig.advance(16);
    twin.tap('Pad.Button2');
    expect(jumps()).toBe(1);
  });

  it('are still one after a copy that came too late', () => {
    const { rig, jumps, pad, twin } = twins();
    for (const gap of [16, 100, 16]) echo(rig, [pad, 'Pad.South'], [twin], gap);
    const before = jumps();
    pad.tap('Pad.South');
    rig.advance(16);
    twin.tap('Pad.South');
    expect(jumps()).toBe(before + 1);
  });

  it('lose no press of a player who mashes', () => {
    const { rig, jumps, pad, twin } = twins();
    for (let i = 0; i < 20; i++)
      for (const each of [pad, twin]) tapAndWait(rig, each, 'Pad.South', 17);
    expect(jumps()).toBe(20);
  });

  it('make one step of a sequence', () => {
    const { rig, pad, twin } = twins();
    const onMatch = vi.fn();
    addSequence(rig.manager, ['Pad.North', 'Pad.North', 'Pad.East'], onMatch);
    for (const control of ['Pad.North', 'Pad.North', 'Pad.East']) echo(rig, [pad, control], [twin]);
    expect(onMatch).toHaveBeenCalledOnce();
  });
});

it.each([
  ['a twin', (twin) => [twin]],
  ['a key', (_, rig) => [rig, 'Enter']],
])('confirm clicks a menu’s button once, although %s repeats it', (_, copyOf) => {
  const onClick = vi.fn();
  function Menu() {
    const menu = useRef(null);
    useMenuNavigation(menu);
    return (
      <div ref={menu}>
        <button onClick={onClick}>Play</button>
      </div>
    );
  }
  const { rig } = renderGame(<Menu />);
  screen.getByRole('button').focus();
  echo(rig, [rig.connectGamepad(), 'Pad.South'], copyOf(rig.connectGamepad(), rig));
  expect(onClick).toHaveBeenCalledOnce();
});

describe('a pad that also sends keys', () => {
  it('has the default of its key prevented, so that no focused button is clicked', () => {
    const rig = createRig();
    activate(rig, { jump: button('Pad.South') });
    rig.connectGamepad().press('Pad.South');
    rig.advance(16);
    expect(fireEvent.keyDown(document.body, { code: 'Enter' })).toBe(false);
  });

  it('still plays a game that binds only the keys', () => {
    const rig = createRig();
    const { log } = activate(rig, { left: button('ArrowLeft') });
    echo(rig, [rig.connectGamepad(), 'Pad.DPadLeft'], [rig, 'ArrowLeft']);
    expect(log).toEqual(['press left', 'release left']);
  });

  it('does not bind its key in the capture that it has just opened', () => {
    const rig = createRig();
    const map = defineActionMap('hero', { jump: button('Space') });
    const remapper = createRemapper(rig.manager, { maps: [map] });
    const open = () =>
      remapper.startCapture({ map: 'hero', action: 'jump', device: 'keyboard', slot: 0 });
    activate(rig, { open: button('Pad.South') }, { onPress: { open } });
    const pad = rig.connectGamepad();
    pad.tap('Pad.South');
    rig.advance(16);
    rig.tap('Enter');
    expect(remapper.getState().capture).toMatchObject({ status: 'listening' });
  });

  it.each([0, 1])('keeps its prompts and takes one seat, with report %i from the pad', (index) => {
    const { rig, results } = renderResults(() => useLastDevice().device);
    const lobby = createLobby(rig.manager, { max: 4 });
    const reports = [[rig, 'Enter']];
    reports.splice(index, 0, [rig.connectGamepad(), 'Pad.South']);
    echo(rig, reports[0], reports[1]);
    expect([results.at(-1), lobby.players.length]).toEqual(['gamepad', 1]);
  });
});

describe('nothing is lost', () => {
  it('by two seated players who press together', () => {
    const rig = createRig();
    const { log } = activate(rig, { jump: button('Pad.South', { tap: true }) });
    const pads = [rig.connectGamepad(), rig.connectGamepad()];
    for (const pad of pads) tapAndWait(rig, pad, 'Pad.Select', 300);
    for (const pad of pads) tapAndWait(rig, pad, 'Pad.South', 16);
    expect(log.filter((entry) => entry === 'press jump')).toHaveLength(2);
  });

  it.each([0, 1])('by a second player on the keyboard, with report %i from the pad', (index) => {
    const rig = createRig();
    const players = [{}, { up: 'ArrowUp' }];
    const map = defineActionMap('duel', { up: button('Pad.DPadUp') }, { players });
    const logs = [0, 1].map((player) => activate(rig, map, { player }).log);
    const reports = [[rig, 'ArrowUp']];
    reports.splice(index, 0, [rig.connectGamepad(), 'Pad.DPadUp']);
    echo(rig, reports[0], reports[1]);
    expect(logs.map((log) => log[0])).toEqual(['press up', 'press up']);
  });

  it('by one player who presses a key and a button for two actions', () => {
    const rig = createRig();
    const { log } = activate(rig, { jump: button('Pad.South'), dash: button('KeyD') });
    echo(rig, [rig.connectGamepad(), 'Pad.South'], [rig, 'KeyD']);
    expect(log.slice(0, 2)).toEqual(['press jump', 'press dash']);
  });
});
