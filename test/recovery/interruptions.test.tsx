import { act, fireEvent } from '@testing-library/react';
import { useEffect } from 'react';
import {
  EngineError,
  EngineErrorBoundary,
  InputProvider,
  useWatchAudio,
  useWatchCanvas,
  useWatchGpuDevice,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { addToPage } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { choices, dialog, play, score, thrower, title } from './helpers.js';

const send = (target, type) => fireEvent(target, new Event(type, { cancelable: true }));
const tap = (pad, control) => (pad.press(control), pad.release(control));

function playOnCanvas(options?) {
  const canvas = addToPage('<canvas></canvas>');
  return { canvas, ...play({}, () => useWatchCanvas(canvas, options)) };
}

it('keeps the state, pauses the loop, blocks the input, and resumes with no jump', () => {
  const { rig, game, canvas, onError } = playOnCanvas();
  rig.press('KeyF');
  expect(send(canvas, 'webglcontextlost')).toBe(false);
  rig.release('KeyF');
  rig.tap('KeyF');
  rig.advance(5000);
  expect([title(), game.log, game.steps]).toEqual(['Graphics were interrupted', ['cancel'], []]);
  send(canvas, 'webglcontextrestored');
  rig.advance(16);
  expect([dialog(), score(), game.steps]).toEqual([null, '1', [0.016]]);
  expect(onError).toHaveBeenCalledTimes(1);
});

it('does not let a mashed button restart a game that is only waiting', () => {
  const { rig, canvas } = playOnCanvas();
  rig.tap('KeyF');
  send(canvas, 'webglcontextlost');
  rig.tap('Space');
  expect(score()).toBe('1');
  rig.tap('ArrowDown');
  rig.tap('Space');
  expect([dialog(), score()]).toEqual([null, '0']);
});

it('waits for the game to rebuild its graphics before it resumes', async () => {
  let finish;
  const { canvas } = playOnCanvas({ onRestored: () => new Promise((done) => (finish = done)) });
  send(canvas, 'webglcontextlost');
  await act(async () => send(canvas, 'webglcontextrestored'));
  expect(dialog()).not.toBeNull();
  await act(async () => finish());
  expect(dialog()).toBeNull();
});

it('restarts a loop that threw over the lost context before the event came', () => {
  const { rig, game, canvas } = playOnCanvas();
  game.onStep = thrower(new Error('WebGL context lost'));
  rig.advance(100);
  game.onStep = () => {};
  send(canvas, 'webglcontextlost');
  send(canvas, 'webglcontextrestored');
  rig.advance(16);
  expect([dialog(), game.steps.length]).toEqual([null, 2]);
});

it('skips a guarded callback until every interruption is over', () => {
  const { game } = play();
  const frame = game.errors.guard(() => 'ran');
  const ends = [];
  act(() => void ends.push(...['a', 'b'].map((m) => game.errors.interrupt(new EngineError(m)))));
  act(ends[1]);
  expect([frame(), !!dialog()]).toEqual([undefined, true]);
  act(ends[0]);
  expect([frame(), dialog()]).toEqual(['ran', null]);
});

it('keeps the game through a failed save, and through being offline', () => {
  const { rig, report } = play();
  rig.tap('KeyF');
  report(new DOMException('Full', 'QuotaExceededError'));
  expect([title(), choices()]).toEqual(['No room to save', ['Continue', 'Restart']]);
  rig.tap('Escape');
  report(new EngineError('No network', { code: 'offline' }));
  expect(title()).toBe('You are offline');
  send(window, 'online');
  expect([dialog(), score()]).toEqual([null, '1']);
});

it('waits for a new GPU device, and ignores one that was destroyed', async () => {
  const onLost = vi.fn();
  const lostFor = (reason) => ({ lost: Promise.resolve({ reason, message: 'Reset' }) });
  const { rerender } = play({}, ({ device }) => useWatchGpuDevice(device, { onLost }));
  await act(async () => rerender({}, { device: lostFor('destroyed') }));
  expect(dialog()).toBeNull();
  await act(async () => rerender({}, { device: lostFor('unknown') }));
  expect([dialog().dataset.code, onLost.mock.calls.length]).toEqual(['webgpu-device-lost', 1]);
  rerender({}, { device: { lost: new Promise(() => {}) } });
  expect(dialog()).toBeNull();
});

describe('sound', () => {
  /** A context that the browser lets run only once `isAllowed` is set. */
  function createAudio(state, currentTime = 0) {
    const audio = Object.assign(new EventTarget(), {
      state,
      currentTime,
      isAllowed: false,
      become: (next) => send(Object.assign(audio, { state: next }), 'statechange'),
      suspend: async () => audio.state !== 'suspended' && audio.become('suspended'),
      resume: async () => audio.isAllowed && audio.become('running'),
    });
    return audio;
  }
  const request = () => dialog().querySelector('[role=alert]')?.textContent;

  it('is given time to start', () => {
    const audio = createAudio('suspended');
    const { rig } = play({}, () => useWatchAudio(audio));
    rig.advance(400);
    audio.become('running');
    rig.advance(1000);
    expect(dialog()).toBeNull();
  });

  it.each([
    ['a click', () => fireEvent.click(document.body)],
    ['a key', () => fireEvent.keyUp(document.body, { code: 'KeyQ' })],
  ])('that a pad cannot turn on keeps the game paused, and asks for %s', (_, gesture) => {
    const audio = createAudio('suspended');
    const onResume = vi.fn();
    const { rig, game } = play({ onResume }, () => useWatchAudio(audio));
    const pad = rig.connectGamepad();
    rig.advance(1500);
    expect([choices(), request()]).toEqual([['Turn on sound'], undefined]);
    game.steps.length = 0;
    for (const control of ['Pad.South', 'Pad.East', 'Pad.South']) {
      tap(pad, control);
      rig.advance(1000);
      expect(request()).toMatch(/^Click, tap or press a key/);
    }
    expect([game.steps, onResume.mock.calls]).toEqual([[], []]);
    audio.isAllowed = true;
    gesture();
    expect([dialog(), audio.state, onResume.mock.calls.length]).toEqual([null, 'running', 1]);
  });

  it('that a media element was refused also waits for a click or key', () => {
    const userActivation = { isActive: false };
    Object.assign(navigator, { userActivation });
    onTestFinished(() => void Reflect.deleteProperty(navigator, 'userActivation'));
    const { rig, report } = play();
    report(new DOMException('play() failed without a gesture', 'NotAllowedError'));
    rig.advance(1000);
    tap(rig.connectGamepad(), 'Pad.South');
    expect(request()).toMatch(/^Click/);
    userActivation.isActive = true;
    fireEvent.keyUp(document.body, { code: 'KeyQ' });
    expect(dialog()).toBeNull();
  });

  it('that the game suspends stays off, and is watched again from its `resume()`', () => {
    const audio = createAudio('running');
    const { rig } = play({}, () => useWatchAudio(audio));
    audio.isAllowed = true;
    void audio.suspend();
    rig.advance(2000);
    fireEvent.click(document.body);
    expect([dialog(), audio.state]).toEqual([null, 'suspended']);
    audio.isAllowed = false;
    // A game that asks on each frame must not put the screen off for ever.
    for (let i = 0; i < 6; i++) {
      void audio.resume();
      rig.advance(100);
    }
    expect(title()).toBe('Sound is paused');
    void audio.suspend();
    expect(title()).toBe('Sound is paused');
  });

  it('that the game suspended before the watch began stays off', () => {
    const [played, muted] = [createAudio('suspended', 3), createAudio('suspended')];
    const { rig } = play({}, () => {
      useEffect(() => void muted.suspend(), []);
      useWatchAudio(muted);
      useWatchAudio(played);
    });
    rig.advance(2000);
    expect(dialog()).toBeNull();
  });
});

function playOnPad(...args) {
  const played = play(...args);
  const pad = played.rig.connectGamepad();
  tap(pad, 'Pad.West');
  return { ...played, pad };
}

it('pauses when the pad in use is unplugged, until it returns at any index', () => {
  const { rig, pad, onError } = playOnPad();
  pad.disconnect();
  expect([title(), onError.mock.calls.length]).toEqual(['Controller disconnected', 1]);
  tap(rig.connectGamepad({ index: 2 }), 'Pad.West');
  expect([dialog(), score()]).toEqual([null, '2']);
});

it('lets another model of pad stand in, with a press that does not reach the game', () => {
  const { rig, pad } = playOnPad();
  pad.disconnect();
  const spare = rig.connectGamepad({ id: 'Other' });
  expect(dialog()).not.toBeNull();
  tap(spare, 'Pad.West');
  expect([dialog(), score()]).toEqual([null, '1']);
});

it('lets the player go on with the keyboard', () => {
  const { rig, pad } = playOnPad();
  pad.disconnect();
  rig.tap('Enter');
  rig.tap('KeyF');
  expect([dialog(), score()]).toEqual([null, '2']);
});

it('ignores an idle spare, and a pad that was put down for the keyboard', () => {
  const { rig, pad, onError } = playOnPad();
  rig.connectGamepad().disconnect();
  rig.tap('KeyF');
  pad.disconnect();
  expect([dialog(), onError.mock.calls]).toEqual([null, []]);
});

it('waits for a lost pad in the outermost boundary only', () => {
  const inner = vi.fn();
  const { rig, game } = playOnPad({ onError: inner }, undefined, (ui) => (
    <EngineErrorBoundary>{ui}</EngineErrorBoundary>
  ));
  const second = rig.connectGamepad();
  tap(second, 'Pad.West');
  second.disconnect();
  rig.advance(100);
  expect(title()).toBe('Controller disconnected');
  expect([game.steps, inner.mock.calls]).toEqual([[], []]);
});

it('leaves pads alone when it is told to', () => {
  playOnPad({ watchControllers: false }).pad.disconnect();
  expect(dialog()).toBeNull();
});

it('does not take a manager that moves to another target for an unplugged pad', () => {
  const onError = vi.fn();
  const ui = (target) => (
    <InputProvider target={target} storageKey={null}>
      <EngineErrorBoundary onError={onError} />
    </InputProvider>
  );
  const { rig, rerender } = renderGame(ui(window));
  tap(rig.connectGamepad(), 'Pad.West');
  rerender(ui(addToPage('<div></div>')));
  expect(onError).not.toHaveBeenCalled();
});
