import { WASD, addGamepadPolling, button, createInputManager, vector } from 'react-game-input/core';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate, keyDown, keyUp, pointer, stub } from './helpers.js';

/** A manager on the real clock's code, in a browser whose frames, timers and pads the test runs. */
function playInBrowser(actions, { frameMs = 16, padCount = 2 } = {}) {
  let now = 1000;
  const frames = new Map();
  let handles = 0;
  const pads = Array.from({ length: padCount }, (_, index) => ({
    id: `Pad ${index}`,
    index,
    mapping: 'standard',
    timestamp: 0,
    axes: [0, 0, 0, 0],
    buttons: [{ value: 0 }, { value: 0 }],
  }));
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  stub(performance, 'now', () => now);
  stub(navigator, 'getGamepads', () => pads);
  stub(globalThis, 'requestAnimationFrame', (run) => (frames.set(++handles, run), handles));
  stub(globalThis, 'cancelAnimationFrame', (handle) => frames.delete(handle));
  const manager = createInputManager({ storageKey: null });
  const stop = manager.start();
  const game = activate({ manager }, actions);
  onTestFinished(() => (game.input.dispose(), stop()));

  function frame() {
    const due = [...frames.values()];
    frames.clear();
    for (const run of due) run(now);
  }
  function idle(ms) {
    for (let i = 0; i < ms; i++) {
      now++;
      vi.advanceTimersByTime(1);
      if (now % frameMs === 0) frame();
    }
  }
  /** Delivers an event that was queued some time ago. */
  function queued(msAgo, send) {
    now -= msAgo;
    send();
    now += msAgo;
  }
  idle(200);
  const stall = (ms) => (now += ms);
  return { ...game, manager, stop, pads, frame, idle, stall, queued, now: () => now };
}

const actions = {
  step: button(['KeyD', 'Pad.South'], { repeat: { delay: 200, interval: 100 } }),
  erase: button(['KeyD', 'Pad.South'], { hold: 400 }),
  walk: vector([WASD, 'Pad.LeftStick'], { repeat: { delay: 200, interval: 100 } }),
};
const countsOf = ({ read }) => {
  const { step, erase } = read();
  return [step.presses, erase.presses];
};

describe('a pad tap before a stall is one tap', () => {
  it.each([
    ['with its own timestamp', (pad, at) => (pad.timestamp = at)],
    ['with no timestamp', () => {}],
    ['stamped when the stall ends', (pad, at) => (pad.timestamp = at + 1199)],
    [
      'beside a stick that trembles',
      (pad, at) => ((pad.axes[2] = 0.02), (pad.timestamp = at + 900)),
    ],
    ['beside another pad that moves', (_, __, game) => (game.pads[0].axes[2] = 1)],
  ])('%s', (_, stamp) => {
    const game = playInBrowser(actions);
    const pad = game.pads[1];
    pad.buttons[0].value = 1;
    game.idle(100);
    pad.buttons[0].value = 0;
    stamp(pad, game.now(), game);
    game.stall(1200);
    keyDown('KeyX');
    game.idle(100);
    expect(countsOf(game)).toEqual([1, 0]);
  });

  it('when the first poll still shows it held', () => {
    const game = playInBrowser(actions);
    game.pads[0].buttons[0].value = 1;
    game.idle(100);
    game.stall(1200);
    game.frame();
    game.pads[0].buttons[0].value = 0;
    game.idle(100);
    expect(countsOf(game)).toEqual([1, 0]);
  });

  it.each([
    [0.04, 1],
    [-1, 2],
  ])('of a stick that ends at %d', (x, presses) => {
    const game = playInBrowser(actions);
    game.pads[0].axes[0] = 1;
    game.idle(100);
    game.pads[0].axes[0] = x;
    game.stall(1200);
    game.idle(100);
    expect(game.read().walk.presses).toBe(presses);
  });
});

it.each([
  ['a read', (game) => game.input.read()],
  ['a read that finds a stick moved', (game) => ((game.pads[0].axes[2] = 1), game.input.read())],
  ['a frame', (game) => game.frame()],
  ['a new map', (game) => activate(game, { other: button('KeyO') }).input.dispose()],
  ['a merged mouse move', () => pointer('pointermove', { clientX: 5 })],
])('a key tap in a slow frame is one tap, though %s comes before its key-up', (_, overtake) => {
  const game = playInBrowser(actions);
  keyDown('KeyD');
  game.read();
  game.stall(700);
  overtake(game);
  game.queued(600, () => keyUp('KeyD'));
  game.idle(100);
  expect(game.log.filter((line) => !line.includes('walk'))).toEqual(['press step', 'release step']);
  expect(countsOf(game)).toEqual([0, 0]);
});

describe('a real hold in a stall counts', () => {
  it('for a key that is let go in it', () => {
    const game = playInBrowser(actions);
    keyDown('KeyD');
    game.stall(700);
    game.queued(250, () => keyUp('KeyD'));
    expect(countsOf(game)).toEqual([4, 1]);
  });

  it('for a pad that tells when it was let go', () => {
    const game = playInBrowser(actions);
    const [pad] = game.pads;
    pad.buttons[0].value = 1;
    game.idle(16);
    pad.buttons[0].value = 0;
    pad.timestamp = game.now() + 450;
    game.stall(2000);
    game.frame();
    expect(countsOf(game)).toEqual([4, 1]);
  });

  it.each([0, 2])('just after it, with %i pads connected', (padCount) => {
    const game = playInBrowser(actions, { padCount, frameMs: 5000 });
    keyDown('KeyD');
    game.stall(450);
    game.frame();
    game.idle(4);
    expect(countsOf(game)).toEqual([4, 1]);
  });

  it('when every frame is a stall', () => {
    const game = playInBrowser(actions);
    keyDown('KeyD');
    for (let i = 0; i < 3; i++) {
      game.stall(300);
      game.frame();
    }
    expect(game.log).toContain('press erase');
  });
});

describe('polling between frames', () => {
  function countTaps(game) {
    for (let i = 0; i < 50; i++) {
      game.pads[0].buttons[0].value = 1;
      game.idle(10);
      game.pads[0].buttons[0].value = 0;
      game.idle(37);
    }
    return game.read().step.presses;
  }

  it.each([25, 33, 100])('sees every 10 ms tap between frames of %i ms', (frameMs) => {
    expect(countTaps(playInBrowser(actions, { frameMs }))).toBe(50);
  });

  it.each([
    ['frames are fast', { frameMs: 16 }, () => {}],
    ['no pad is connected', { frameMs: 33, padCount: 0 }, () => {}],
    ['the pads are unplugged', { frameMs: 33 }, (game) => (game.pads.length = 0)],
    ['the player is away', { frameMs: 33 }, () => dispatchEvent(new Event('blur'))],
    ['the manager has stopped', { frameMs: 33 }, (game) => (game.input.dispose(), game.stop())],
  ])('runs no timer when %s', (_, options, change) => {
    const game = playInBrowser(actions, options);
    change(game);
    game.idle(50);
    expect(vi.getTimerCount()).toBe(0);
  });

  it('keeps to a rate that the game chose', () => {
    const game = playInBrowser(actions, { frameMs: 33 });
    onTestFinished(addGamepadPolling(game.manager, { hz: 10 }));
    expect(countTaps(game)).toBeLessThan(30);
  });
});
