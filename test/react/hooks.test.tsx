import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  WASD,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useActionSelector,
  useChord,
  useChordHeld,
  useGamepad,
  useGamepads,
  useInputFocus,
  useInputManager,
  useInputMask,
  useKeyboard,
  usePointer,
  vector,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { keyDown } from '../core/helpers.js';
import { renderResults } from './helpers.js';

const flight = defineActionMap('flight', {
  move: vector([WASD, 'Pad.LeftStick']),
  look: delta('Mouse.Move'),
  fire: button(['Space', 'Pad.South', 'Mouse.Left']),
  zoom: button('Mouse.Right'),
  save: button('Control+Space'),
});

function wiggle(rig, pad, frames) {
  for (let frame = 0; frame < frames; frame++) {
    pad.move('Pad.LeftStick', Math.cos(frame), Math.sin(frame));
    rig.advance(16);
  }
}

describe('render counts', () => {
  it('are nil for useActionMap and useChord', () => {
    const handler = vi.fn();
    const { rig, results } = renderResults(
      () => (useChord('Space', handler), useActionMap(flight, { onPress: { fire: handler } })),
    );
    wiggle(rig, rig.connectGamepad(), 20);
    rig.tap('Space');
    expect([results.length, handler.mock.calls.length]).toEqual([1, 2]);
  });

  it('follow only the selected button while the stick moves', () => {
    const { rig, results } = renderResults(() => useGamepad((pad) => pad.buttons.South.held));
    const pad = rig.connectGamepad();
    wiggle(rig, pad, 20);
    pad.press('Pad.South');
    wiggle(rig, pad, 20);
    pad.release('Pad.South');
    expect(results).toEqual([false, true, false]);
  });

  it('are at most one a frame for analog input, and end on the last value', () => {
    const { rig, results } = renderResults(() => usePointer((pointer) => pointer.client.x));
    for (let x = 1; x <= 50; x++) {
      rig.move('Mouse.Position', x, 0);
      if (x % 10 === 0) rig.advance(16);
    }
    expect(results).toEqual([0, 1, 10, 20, 30, 40, 50]);
    rig.advance(16);
    expect(rig.needsFrame).toBe(false);
  });

  it('compare selector results shallowly', () => {
    const { rig, results } = renderResults(() =>
      useActionSelector(flight, ({ fire }) => ({ firing: fire.held })),
    );
    rig.tap('KeyW');
    rig.tap('Space');
    expect(results).toEqual([{ firing: false }, { firing: true }, { firing: false }]);
  });
});

describe('useActionMap', () => {
  it("calls the latest render's handler, and keeps its reader and what is held", () => {
    const log = [];
    const { rig, results, rerender } = renderResults(({ name = 'old' }) =>
      useActionMap(defineActionMap('inline', { fire: button('Space') }), {
        onRelease: { fire: () => log.push(name) },
        onCancel: { fire: () => log.push('cancel') },
      }),
    );
    rig.press('Space');
    rerender({ name: 'new' });
    rig.release('Space');
    expect(log).toEqual(['new']);
    expect(results[1]).toBe(results[0]);
  });

  it('cancels on disabling and on unmount, and is neutral meanwhile', () => {
    const onCancel = vi.fn();
    const { rig, results, rerender, unmount } = renderResults(({ enabled }) =>
      useActionMap(flight, { enabled, onCancel: { move: onCancel } }),
    );
    rig.press('KeyW');
    rerender({ enabled: false });
    rig.tap('Space');
    expect(results[0].read()).toMatchObject({
      move: { canceled: true, y: 0 },
      fire: { pressed: false },
    });
    rerender({ enabled: true });
    expect(results[0].read().move.y).toBe(-1);
    unmount();
    expect(onCancel).toHaveBeenCalledTimes(2);
  });

  it('takes an edited map with the same id, as in a fast refresh', () => {
    const edited = defineActionMap('flight', { fire: button('Enter') });
    const { rig, results, rerender } = renderResults(
      ({ map = flight }) => (useActionMap(flight), useActionMap(map)),
    );
    rerender({ map: edited });
    rig.press('Enter');
    expect(results.at(-1).read().fire.held).toBe(true);
  });
});

describe('useActionSelector', () => {
  it('works alone, chords included, and prevents nothing', () => {
    const { rig, results } = renderResults(() =>
      useActionSelector(flight, ({ fire, save }) => [fire.held, save.held]),
    );
    rig.tap('Control+Space');
    expect(results).toEqual([
      [false, false],
      [false, true],
      [false, false],
    ]);
    rig.manager.on('control', ({ taken }) => results.push(taken));
    rig.press('Space');
    expect(results).toContain(false);
  });

  it('follows its map at a higher priority', () => {
    const { rig, results } = renderResults(
      () => (useActionMap(flight, { priority: 5 }), useActionSelector(flight, ({ move }) => move)),
    );
    rig.press('KeyD');
    expect(results.at(-1)).toEqual({ held: true, x: 1, y: 0 });
    expect(Object.isFrozen(results.at(-1))).toBe(true);
  });
});

describe('the device hooks', () => {
  it('show the keyboard whatever the masks', () => {
    const { rig, results } = renderResults(() => (useInputMask(), useKeyboard()));
    rig.press('Shift+KeyA');
    const { held, isHeld, modifiers } = results.at(-1);
    rig.blur();
    expect([[...held], isHeld('Shift'), isHeld('Char.a'), isHeld('KeyB'), modifiers.shift]).toEqual(
      [['ShiftLeft', 'KeyA'], true, true, false, true],
    );
    expect(results.at(-1).held.size).toBe(0);
  });

  it('show the pad used last, and a pad at rest when there is none', async () => {
    const { rig, results } = renderResults(() => useGamepad());
    expect(results[0]).toMatchObject({ connected: false, leftStick: { x: 0, y: 0 } });
    expect(await results[0].rumble()).toBe('unsupported');
    const first = rig.connectGamepad();
    rig.connectGamepad({ id: '54c-ce6-DualSense Wireless Controller' }).press('Pad.North');
    first.move('Pad.LeftStick', 0.1, 0);
    rig.advance(16);
    expect(results.at(-1)).toMatchObject({
      index: 1,
      family: 'playstation',
      buttons: { North: { held: true, value: 1 } },
    });
  });

  it('list the pads, and render only on connect and disconnect', () => {
    const { rig, results } = renderResults(() => useGamepads().map(({ index }) => index));
    const pad = rig.connectGamepad({ index: 2 });
    wiggle(rig, pad, 5);
    pad.disconnect();
    expect(results).toEqual([[], [2], []]);
  });

  it('follow a held chord, the focus and the manager', () => {
    const { rig, results } = renderResults(() => [
      useChordHeld(['Shift+KeyB', 'Pad.West']),
      useInputFocus(),
      useInputManager(),
    ]);
    rig.press('Shift+KeyB');
    rig.blur();
    expect(results.map(([held, focus]) => [held, focus])).toEqual([
      [false, true],
      [true, true],
      [false, false],
    ]);
    expect(results[0][2]).toBe(rig.manager);
  });
});

describe('with no provider', () => {
  function Status() {
    const held = useActionSelector(flight, (actions) =>
      Object.keys(actions).filter((name) => actions[name].held),
    );
    return <p>{held.join() || 'idle'}</p>;
  }

  it("works with user-event's keyboard and pointer", async () => {
    const user = userEvent.setup();
    render(<Status />);
    const status = screen.getByText('idle');
    await user.keyboard('{w>}{Control>}[Space>]');
    expect(status).toHaveTextContent('move,save');
    await user.keyboard('[/Space]{/Control}{/w}');
    await user.pointer({ keys: '[MouseLeft>]', target: status });
    expect(status).toHaveTextContent('fire');
    await user.pointer('[/MouseLeft]');
    expect(status).toHaveTextContent('idle');
  });

  it("adds up user-event's pointer moves", async () => {
    const seen = [];
    const Look = () =>
      void useActionMap(flight, { onChange: { look: ({ x, y }) => seen.push([x, y]) } });
    render(<Look />);
    await userEvent
      .setup()
      .pointer([{ coords: { clientX: 10, clientY: 10 } }, { coords: { clientX: 15, clientY: 8 } }]);
    expect(seen.at(-1)).toEqual([5, -2]);
  });

  it('runs a handler inside the DOM event', () => {
    const types = [];
    const Shortcut = () => {
      useChord('ctrl + s', () => types.push(window.event?.type));
    };
    render(<Shortcut />);
    keyDown('KeyS', { ctrlKey: true });
    expect(types).toEqual(['keydown']);
  });
});
