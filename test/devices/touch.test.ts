import fc from 'fast-check';
import {
  button,
  delta,
  getFingers,
  getLastDevice,
  point,
  touchDevice,
} from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import {
  activate,
  addToPage,
  createRig,
  keyDown,
  mouse,
  play,
  pointer,
  wheel,
} from '../core/helpers.js';
import { fingersOn } from './helpers.js';

const GESTURES = [
  'Tap',
  'DoubleTap',
  'LongPress',
  'SwipeUp',
  'SwipeDown',
  'SwipeLeft',
  'SwipeRight',
];

function playByTouch(target?) {
  const rig = createRig(target && { target });
  const remove = rig.manager.addDevice(touchDevice);
  const game = activate(rig, {
    ...Object.fromEntries(GESTURES.map((name) => [name, button(`Touch.${name}`)])),
    click: button('Mouse.Left'),
    at: point('Touch.Position'),
    drag: delta('Touch.Drag'),
    pan: delta('Touch.Pan'),
    pinch: delta('Touch.Pinch'),
    rotate: delta('Touch.Rotate'),
  });
  const presses = () =>
    game.log.filter((line) => line.startsWith('press')).map((line) => line.slice(6));
  const finger = fingersOn(target);
  const tap = (x, y) => (finger.down(1, x, y), finger.up(1, x, y));
  return { rig, remove, presses, finger, tap, ...game };
}

describe('one finger', () => {
  it('taps where it landed, and clicks no mouse button', () => {
    const { tap, presses, read } = playByTouch();
    tap(30, 40);
    mouse('mousedown');
    mouse('mouseup');
    expect(presses()).toEqual(['Tap']);
    expect(read().at).toMatchObject({ x: 30, y: 40 });
  });

  it("tells a tap's handler where the finger was", () => {
    const { rig, tap } = playByTouch();
    const onTap = vi.fn();
    activate(rig, { poke: button('Touch.Tap') }, { onPress: { poke: onTap } });
    tap(30, 40);
    expect(onTap.mock.calls[0][0].pointer).toEqual({ x: 30, y: 40 });
  });

  it('counts as the device in use on a button of the page, before anyone has asked', () => {
    const rig = createRig();
    rig.tap('KeyA');
    pointer('pointerdown', { pointerType: 'touch' }, addToPage('<button>Start</button>'));
    expect(getLastDevice(rig.manager).device).toBe('touch');
  });

  it('is the device in use from the moment it lands', () => {
    const { rig, finger } = playByTouch();
    rig.tap('KeyA');
    finger.down(1);
    expect(getLastDevice(rig.manager).device).toBe('touch');
  });

  it('double-taps once in three taps, without delaying a tap', () => {
    const { tap, presses } = playByTouch();
    for (let i = 0; i < 3; i++) tap(30, 40);
    expect(presses()).toEqual(['Tap', 'Tap', 'DoubleTap', 'Tap']);
  });

  it('makes no double tap of taps that are far apart in time or place', () => {
    const { rig, tap, presses } = playByTouch();
    tap(0, 0);
    tap(100, 0);
    rig.advance(301);
    tap(100, 0);
    expect(presses()).toEqual(['Tap', 'Tap', 'Tap']);
  });

  it('holds a long press from 500 ms until it lifts, through a tremble and a drag', () => {
    const { rig, finger, log, read } = playByTouch();
    finger.down(1, 0, 0);
    finger.move(1, 5, 5);
    rig.advance(499);
    expect(log).toEqual([]);
    rig.advance(1);
    finger.move(1, 200, 0);
    expect(read()).toMatchObject({ LongPress: { held: true }, drag: { x: 200, y: 0 } });
    finger.up(1, 200, 0);
    expect(log).toEqual(['press LongPress', 'release LongPress']);
  });

  it('long-presses even when no frame ran meanwhile', () => {
    const { rig, finger, log } = playByTouch();
    finger.down(1);
    rig.stall(600);
    finger.up(1);
    expect(log).toEqual(['press LongPress', 'release LongPress']);
  });

  it.each([
    [0, -60, 20, ['SwipeUp']],
    [20, 60, 20, ['SwipeDown']],
    [-60, 20, 20, ['SwipeLeft']],
    [60, 0, 20, ['SwipeRight']],
    [30, 0, 20, []],
    [60, 0, 600, []],
  ])('moved by %d, %d in %d ms presses %j', (x, y, ms, expected) => {
    const { rig, finger, presses } = playByTouch();
    finger.down(1, 100, 100);
    finger.move(1, 100 + x, 100 + y);
    rig.advance(ms);
    finger.up(1, 100 + x, 100 + y);
    expect(presses()).toEqual(expected);
  });

  it.each([
    ['pointercancel', ({ finger }) => finger.cancel(1)],
    ['a switch of apps', ({ rig }) => rig.blur()],
  ])('is canceled by %s', (_, interrupt) => {
    const game = playByTouch();
    game.finger.down(1);
    game.rig.advance(500);
    interrupt(game);
    game.finger.up(1);
    expect(game.log).toEqual(['press LongPress', 'cancel LongPress']);
    expect(getFingers(game.rig.manager)).toEqual([]);
  });

  it("makes no gesture on the page's own button", () => {
    const { presses } = playByTouch();
    const finger = fingersOn(addToPage('<button>Menu</button>'));
    finger.down(1);
    finger.up(1);
    expect(presses()).toEqual([]);
  });
});

describe('two fingers', () => {
  it('pan, pinch and rotate, and neither drag nor tap', () => {
    const { rig, finger, read, presses } = playByTouch();
    finger.down(1, 100, 100);
    finger.down(2, 200, 100);
    finger.move(2, 100, 300);
    const { pan, pinch, rotate, drag } = read();
    expect([pan.x, pan.y, drag.x, drag.y]).toEqual([-50, 100, 0, 0]);
    expect(Math.exp(pinch.x)).toBeCloseTo(2);
    expect(rotate.x).toBeCloseTo(Math.PI / 2);
    expect(getFingers(rig.manager)).toMatchObject([
      { id: 1, x: 100, y: 100 },
      { id: 2, x: 100, y: 300 },
    ]);
    rig.advance(600);
    finger.up(1, 100, 100);
    finger.up(2, 100, 300);
    expect(presses()).toEqual([]);
  });

  it('never jump, in whatever order fingers land and lift', () => {
    const { finger, read } = playByTouch();
    const step = fc.tuple(fc.nat(3), fc.boolean());
    const check = (steps) => {
      const xs = new Map();
      for (const [id, toggles] of steps) {
        const before = read().at.x;
        const isFirst = !xs.size;
        if (!xs.has(id)) finger.down(id, xs.set(id, id * 200).get(id));
        else if (!toggles) finger.move(id, xs.set(id, xs.get(id) + 1).get(id));
        else if (xs.delete(id)) finger.up(id);
        const { pan, drag, pinch, at } = read();
        expect(Math.abs(pan.x) + Math.abs(drag.x)).toBeLessThanOrEqual(1);
        expect(Math.abs(pinch.x)).toBeLessThan(0.01);
        expect(isFirst ? 0 : Math.abs(at.x - before)).toBeLessThanOrEqual(1);
      }
      for (const id of xs.keys()) finger.up(id);
    };
    fc.assert(fc.property(fc.array(step, { minLength: 10, maxLength: 30 }), check), {
      seed: 6,
      numRuns: 40,
    });
  });

  it('stay finite on one pixel', () => {
    const { finger, read } = playByTouch();
    finger.down(1, 5, 5);
    finger.down(2, 5, 5);
    finger.move(2, 15, 5);
    expect(read()).toMatchObject({ pinch: { x: 0 }, pan: { x: 5 } });
  });
});

describe('the page', () => {
  it('gives up a trackpad pinch over a canvas, but not Control and the wheel', () => {
    const { read } = playByTouch();
    const canvas = addToPage('<canvas></canvas>');
    expect(wheel({ deltaY: -10, ctrlKey: true }, canvas).defaultPrevented).toBe(true);
    expect(wheel({ deltaY: -10, ctrlKey: true }).defaultPrevented).toBe(false);
    expect(read().pinch.x).toBeCloseTo(0.2);
    keyDown('ControlLeft', { ctrlKey: true });
    wheel({ deltaY: -10, ctrlKey: true }, canvas);
    expect(read().pinch.x).toBe(0);
  });

  it("opens no context menu under a long press, and gets the element's scrolling back", () => {
    const target = addToPage('<div></div>');
    const { rig, finger, read, remove, input } = playByTouch(target);
    finger.down(1);
    rig.advance(500);
    expect(mouse('contextmenu', {}, target).defaultPrevented).toBe(true);
    expect(read().LongPress.held).toBe(true);
    expect(target.style.touchAction).toBe('none');
    remove();
    expect(target.style.touchAction).toBe('');
    input.dispose();
  });

  it('warns of a gesture whose device was never added', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    play({ jump: button('Touch.Tap') });
    await Promise.resolve();
    expect(warn.mock.calls).toEqual([[expect.stringContaining('no device "Touch" was added')]]);
    warn.mockRestore();
  });
});
