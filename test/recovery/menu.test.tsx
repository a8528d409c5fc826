import { screen } from '@testing-library/react';
import { StrictMode, useRef, useState } from 'react';
import { InputLayer, useChord, useMenuNavigation } from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { keyDown, keyUp } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';

function Menu({ children, ...options }) {
  const ref = useRef(null);
  useMenuNavigation(ref, options);
  return <div ref={ref}>{children}</div>;
}

const buttons = (names, onClick?) =>
  Array.from(names, (name: string) => (
    <button key={name} onClick={() => onClick?.(name)}>
      {name}
    </button>
  ));
const focused = () => document.activeElement.textContent;
const tap = (pad, ...controls) => controls.forEach((one) => (pad.press(one), pad.release(one)));

function open(ui) {
  const game = renderGame(<StrictMode>{ui}</StrictMode>);
  return { ...game, pad: game.rig.connectGamepad() };
}

it('moves, confirms and goes back by key and by pad', () => {
  const log = vi.fn();
  const { rig, pad } = open(<Menu onBack={() => log('back')}>{buttons('abc', log)}</Menu>);
  rig.tap('ArrowDown');
  rig.tap('Enter');
  tap(pad, 'Pad.DPadDown', 'Pad.South', 'Pad.LeftStickUp', 'Pad.South', 'Pad.East');
  expect(log.mock.calls.flat()).toEqual(['b', 'c', 'b', 'back']);
});

it('repeats while held, and wraps only on a fresh press', () => {
  const { rig } = open(<Menu wrap>{buttons('abcd')}</Menu>);
  rig.press('ArrowDown');
  rig.advance(390);
  expect(focused()).toBe('b');
  rig.advance(20);
  expect(focused()).toBe('c');
  rig.advance(1000);
  expect(focused()).toBe('d');
  rig.release('ArrowDown');
  rig.tap('ArrowDown');
  expect(focused()).toBe('a');
});

it('repeats a real key only while the browser does', () => {
  const { rig } = open(<Menu>{buttons('abcdefgh')}</Menu>);
  keyDown('ArrowDown');
  rig.advance(650);
  expect(focused()).toBe('b');
  for (let sent = 0; sent < 6; sent++) {
    keyDown('ArrowDown', { repeat: true });
    rig.advance(33);
  }
  expect(focused()).toBe('d');
  keyDown('ShiftLeft');
  rig.advance(100);
  const last = focused();
  rig.advance(2000);
  expect([focused(), last]).toEqual([last, expect.stringMatching(/d|e/)]);
});

it('takes one step for each press whose key-up a screen reader has kept', () => {
  const { rig } = open(<Menu>{buttons('abcdefgh')}</Menu>);
  const seen = ['ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowDown'].map((code) => {
    keyDown(code);
    const atOnce = focused();
    rig.advance(2000);
    return atOnce + focused();
  });
  keyUp('ArrowDown');
  expect(seen).toEqual(['bb', 'cc', 'bb', 'cc']);
});

it('takes one step for a diagonal stick', () => {
  open(<Menu>{buttons('abc')}</Menu>).pad.move('Pad.LeftStick', 0.7, 0.7);
  expect(focused()).toBe('b');
});

it('starts at data-autofocus, and skips what cannot be used', () => {
  const { rig } = open(
    <Menu>
      <button>a</button>
      <button data-autofocus>b</button>
      <button disabled>c</button>
      <p hidden>{buttons('d')}</p>
      <p data-menu-skip>{buttons('e')}</p>
      <button>f</button>
    </Menu>,
  );
  rig.tap('ArrowDown');
  expect(focused()).toBe('f');
});

it('steps controlled sliders and selects, and ticks boxes', () => {
  function Settings() {
    const [volume, setVolume] = useState('8');
    const [quality, setQuality] = useState('low');
    return (
      <Menu>
        <input type="range" max={10} value={volume} onChange={(e) => setVolume(e.target.value)} />
        <select value={quality} onChange={(e) => setQuality(e.target.value)}>
          <option>low</option>
          <option disabled>mid</option>
          <option>high</option>
        </select>
        <input type="checkbox" />
        <output>{`${volume} ${quality}`}</output>
      </Menu>
    );
  }
  const { pad } = open(<Settings />);
  tap(pad, 'Pad.DPadRight', 'Pad.DPadRight', 'Pad.DPadRight', 'Pad.DPadDown');
  tap(pad, 'Pad.South', 'Pad.DPadDown', 'Pad.South');
  expect(screen.getByRole('status')).toHaveTextContent('10 high');
  tap(pad, 'Pad.South', 'Pad.DPadUp', 'Pad.South', 'Pad.DPadDown', 'Pad.South');
  expect(screen.getByRole('status')).toHaveTextContent('10 low');
  expect(screen.getByRole('checkbox')).toBeChecked();
});

it.each([
  { max: 484, early: 4, late: 417 },
  { max: 50, early: 4, late: 38 },
])('speeds up on a slider of $max steps only as far as it is long', ({ max, early, late }) => {
  const { pad, rig } = open(
    <Menu>
      <input type="range" max={max} defaultValue={0} />
    </Menu>,
  );
  const slider = screen.getByRole('slider');
  pad.press('Pad.DPadRight');
  rig.advance(650);
  expect(slider.valueAsNumber).toBe(early);
  rig.advance(3400);
  expect(slider.valueAsNumber).toBe(late);
  pad.release('Pad.DPadRight');
  tap(pad, 'Pad.DPadLeft');
  expect(slider.valueAsNumber).toBe(late - 1);
});

it('switches tabs with the bumpers, and with the d-pad along the row', () => {
  function Tabs() {
    const [tab, setTab] = useState('b');
    return (
      <Menu>
        <div role="tablist">
          {['a', 'b', 'c'].map((name) => (
            <button key={name} role="tab" aria-selected={name === tab} onClick={() => setTab(name)}>
              {name}
            </button>
          ))}
        </div>
      </Menu>
    );
  }
  const { pad } = open(<Tabs />);
  const after = (control) => (tap(pad, control), screen.getByRole('tab', { selected: true }));
  const controls = ['Pad.DPadRight', 'Pad.RightBumper', 'Pad.LeftBumper'];
  expect(controls.map((control) => after(control).textContent)).toEqual(['c', 'a', 'c']);
});

it('does not act on the press that opened it, and gives the focus back', () => {
  const log = vi.fn();
  function Screens() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Menu>{buttons('ab', () => setOpen(true))}</Menu>
        {isOpen && (
          <InputLayer modal>
            <Menu onBack={() => setOpen(false)}>{buttons('xy', log)}</Menu>
          </InputLayer>
        )}
      </>
    );
  }
  const { rig, pad } = open(<Screens />);
  tap(pad, 'Pad.DPadDown');
  pad.press('Pad.South');
  rig.advance(1000);
  tap(pad, 'Pad.DPadDown');
  expect([focused(), log.mock.calls]).toEqual(['y', []]);
  tap(pad, 'Pad.East');
  expect(focused()).toBe('b');
});

it('lets only the inner of two nested menus act', () => {
  const [outer, inner] = [vi.fn(), vi.fn()];
  const { rig } = open(
    <Menu onBack={outer}>
      {buttons('a')}
      <Menu onBack={inner}>{buttons('xyz')}</Menu>
    </Menu>,
  );
  rig.tap('ArrowDown');
  rig.tap('Escape');
  expect([focused(), outer.mock.calls.length, inner.mock.calls.length]).toEqual(['y', 0, 1]);
});

it('hears nothing while disabled, and leaves Escape to the game without onBack', () => {
  const pause = vi.fn();
  const Game = () => (useChord('Escape', pause), null);
  const ui = (enabled) => (
    <>
      <Game />
      <InputLayer>
        <Menu enabled={enabled}>{buttons('ab')}</Menu>
      </InputLayer>
    </>
  );
  const { rig, rerender } = renderGame(ui(true));
  rig.tap('Escape');
  rerender(ui(false));
  rig.tap('ArrowDown');
  expect([focused(), pause.mock.calls.length]).toEqual(['a', 1]);
});

it('keeps each player’s place in their own menu', () => {
  const log = vi.fn();
  const { rig, pad } = open(
    <>
      <Menu player={0}>{buttons('abc', log)}</Menu>
      <Menu player={1}>{buttons('xyz', log)}</Menu>
    </>,
  );
  const second = rig.connectGamepad();
  tap(pad, 'Pad.DPadDown');
  tap(second, 'Pad.DPadDown', 'Pad.DPadDown');
  tap(pad, 'Pad.South');
  tap(second, 'Pad.South');
  expect(log.mock.calls.flat()).toEqual(['b', 'z']);
});
