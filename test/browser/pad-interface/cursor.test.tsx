import { act, screen } from '@testing-library/react';
import { Profiler, createRef, useState } from 'react';
import {
  InputLayer,
  OnScreenKeyboard,
  PlayerScope,
  VirtualCursor,
  button,
  defineActionMap,
  point,
  useActionMap,
  useActionPrompt,
  useInputMask,
  useLastDevice,
  usePointer,
  useRemap,
} from 'react-game-input';
import { createRemapper } from 'react-game-input/core';
import { beforeEach, expect, it, vi } from 'vitest';
import { page } from 'vitest/browser';
import { keyboard, mouse } from '../../support/driver.js';
import { Menu, board, play } from './helpers.js';
import { cursor, cursorPoint, playWithCursor } from './steer.js';

beforeEach(() => page.viewport(1000, 700));

const at = (left, top, width = 120, height = 60) => ({
  position: 'fixed',
  left,
  top,
  width,
  height,
});
const withCursor = (ui, props = {}) => (
  <>
    {ui}
    <VirtualCursor {...props} />
  </>
);

const gun = defineActionMap('gun', {
  aim: point('Mouse.Position'),
  fire: button('Mouse.Left'),
  reload: button(['KeyR', 'Pad.West']),
});

function Gun({ readers = [], ...options }) {
  readers.push(useActionMap(gun, options));
  return null;
}

it('stands still for a worn stick inside the player’s dead zone', () => {
  const { rig, pad } = playWithCursor(withCursor(null));
  pad.move('Pad.LeftStick', 0.25, 0);
  const creep = () => {
    const { x } = cursorPoint();
    rig.advance(1000);
    return cursorPoint().x - x;
  };
  expect(creep()).toBeGreaterThan(5);
  act(() => createRemapper(rig.manager, { maps: [] }).setSettings({ leftStickDeadZone: 0.3 }));
  expect(creep()).toBe(0);
});

it('shows in the centre once a pad is used, and hides for the keyboard and an unplugged pad', async () => {
  const { rig, pad, tap } = play(withCursor(null));
  const isShown = () => (rig.advance(16), cursor().checkVisibility());
  expect(isShown()).toBe(false);
  tap('North');
  expect(isShown()).toBe(true);
  expect(cursorPoint()).toEqual({ x: 500, y: 350 });
  await keyboard.tap('KeyA');
  expect(isShown()).toBe(false);
  expect(document.querySelector('[data-cursor-hover]')).toBeNull();
  tap('North');
  expect(isShown()).toBe(true);
  pad.disconnect();
  expect(isShown()).toBe(false);
});

it.each([
  ['a click', () => {}],
  ['a captured drag', (event) => event.currentTarget.setPointerCapture(event.pointerId)],
  ['a prevented pointerdown', (event) => event.preventDefault()],
])('sends the events that a real mouse does, for %s', async (_, onPointerDown) => {
  const game = playWithCursor(
    withCursor(
      <div id="both">
        <button id="a" style={at(100, 100)} onPointerDown={onPointerDown}>
          A
        </button>
        <button id="b" style={at(220, 100)}>
          B
        </button>
      </div>,
    ),
  );
  const [a, b] = screen.getAllByRole('button');
  let log = [];
  const types = ['over', 'enter', 'out', 'leave', 'down', 'up'].flatMap((it) => [
    `pointer${it}`,
    `mouse${it}`,
  ]);
  for (const type of [...types, 'click', 'focus', 'gotpointercapture', 'lostpointercapture'])
    a.parentElement.addEventListener(
      type,
      ({ target, buttons }) => log.push(`${type} ${target.id} ${buttons}`),
      true,
    );
  async function record(moveTo, down, up) {
    await moveTo({ x: 160, y: 300 });
    document.activeElement.blur();
    log = [];
    for (const step of [
      () => moveTo(a),
      down,
      up,
      down,
      () => moveTo(b),
      up,
      () => moveTo({ x: 280, y: 300 }),
    ])
      await step();
    return log;
  }
  const { pad } = game;
  const emulated = await record(
    game.moveTo,
    () => pad.press('Pad.South'),
    () => pad.release('Pad.South'),
  );
  const real = await record(
    (where) => mouse.move(where),
    () => mouse.down(),
    () => mouse.up(),
  );
  expect(real.length).toBeGreaterThan(20);
  expect(emulated).toEqual(real);
});

it('marks what it hovers and its ancestors, and React hears it enter and leave', async () => {
  const [onEnter, onLeave] = [vi.fn(), vi.fn()];
  const { moveTo } = playWithCursor(
    withCursor(
      <button style={at(100, 100)} onMouseEnter={onEnter} onPointerLeave={onLeave}>
        <b>Buy</b>
      </button>,
    ),
  );
  await moveTo(screen.getByText('Buy'));
  expect(screen.getByRole('button')).toHaveAttribute('data-cursor-hover');
  await moveTo({ x: 500, y: 400 });
  expect(screen.getByRole('button')).not.toHaveAttribute('data-cursor-hover');
  expect([onEnter.mock.calls.length, onLeave.mock.calls.length]).toEqual([1, 1]);
});

it('renders nothing as it moves, and stops at the edge', () => {
  const onRender = vi.fn();
  const { rig, pad } = playWithCursor(
    <Profiler id="" onRender={onRender}>
      {withCursor(<Gun />)}
    </Profiler>,
  );
  onRender.mockClear();
  pad.move('Pad.LeftStick', 1, 0);
  rig.advance(2000);
  expect(cursorPoint()).toEqual({ x: 999, y: 350 });
  expect(onRender).not.toHaveBeenCalled();
});

it.each([30, 144])('keeps its speed at %i frames a second, and slows over a target', (fps) => {
  const ui = withCursor(<button style={at(0, 0, 1000, 300)}>Wide</button>, { speed: 200 });
  const { rig, pad } = playWithCursor(ui, { fps });
  const travel = (x, y) => {
    const from = cursorPoint();
    pad.move('Pad.LeftStick', x, y);
    rig.advance(1000);
    return Math.abs(cursorPoint().x - from.x);
  };
  expect(Math.abs(travel(1, 0) - 200)).toBeLessThan(8);
  travel(0, -1);
  expect(Math.abs(travel(-1, 0) - 90)).toBeLessThan(8);
});

it("moves Mouse.Position and Mouse.Left as the pad's input", async () => {
  const [readers, fire] = [[], vi.fn()];
  function Hud() {
    const { device, family } = useLastDevice();
    const { client, buttons } = usePointer();
    return (
      <output>
        {[device, family, useActionPrompt(gun, 'reload'), client.x, buttons.left].join()}
      </output>
    );
  }
  const { rig, pad, moveTo, click } = playWithCursor(
    withCursor(
      <>
        <Gun readers={readers} onPress={{ fire }} />
        <Hud />
        <button style={at(600, 500)}>Menu</button>
      </>,
    ),
  );
  await moveTo({ x: 200, y: 200 });
  pad.press('Pad.South');
  rig.advance(16);
  expect(readers.at(-1).read()).toMatchObject({ aim: cursorPoint(), fire: { held: true } });
  expect(fire.mock.calls).toMatchObject([[{ device: 'gamepad', pointer: cursorPoint() }]]);
  expect(screen.getByRole('status').textContent).toBe(`gamepad,xbox,X,${cursorPoint().x},true`);
  pad.release('Pad.South');
  expect(readers.at(-1).read().fire).toMatchObject({ held: false, released: true });
  await click(screen.getByRole('button'));
  expect(fire).toHaveBeenCalledOnce();
});

it("gives each player a cursor, whose clicks are that player's", async () => {
  const shots = [];
  const fire = ({ player, pointer }) => shots.push([player, pointer.x]);
  const { rig, pad, tap } = playWithCursor(
    [0, 1].map((player) => (
      <PlayerScope key={player} player={player}>
        {withCursor(<Gun onPress={{ fire }} />)}
      </PlayerScope>
    )),
  );
  const second = rig.connectGamepad();
  second.move('Pad.LeftStick', 1, 0);
  pad.move('Pad.LeftStick', -1, 0);
  rig.advance(2000);
  second.tap('Pad.South');
  tap('South');
  expect(shots).toEqual([
    [1, 999],
    [0, 0],
  ]);
});

it.each([
  ['gamepad', 0],
  ['mouse', 1],
])('under a mask of the %s, fires %i times', (device, count) => {
  const fire = vi.fn();
  const Mask = () => (useInputMask({ devices: [device] }), null);
  const { tap } = playWithCursor(
    withCursor(
      <>
        <Mask />
        <Gun onPress={{ fire }} />
      </>,
    ),
  );
  tap('South');
  expect(fire).toHaveBeenCalledTimes(count);
});

it.each([
  ['its own layer', (menu) => withCursor(menu), false],
  ['a higher layer', (menu) => withCursor(<InputLayer>{menu}</InputLayer>), false],
  [
    'a lower layer',
    (menu) => (
      <>
        {menu}
        <InputLayer>
          <VirtualCursor />
        </InputLayer>
      </>
    ),
    true,
  ],
])('shares the pad rightly with a menu in %s', (_, arrange, hasPad) => {
  const [onItem, onGround] = [vi.fn(), vi.fn()];
  const scene = (hasMenu) => (
    <>
      <button style={at(400, 300, 200, 100)} onClick={onGround}>
        Ground
      </button>
      {arrange(
        hasMenu && (
          <Menu>
            <button onClick={onItem}>Item</button>
          </Menu>
        ),
      )}
    </>
  );
  const { rig, tap, rerender } = playWithCursor(scene(true));
  tap('South');
  expect([!cursor().hidden, onGround.mock.calls.length, onItem.mock.calls.length]).toEqual([
    hasPad,
    +hasPad,
    +!hasPad,
  ]);
  rerender(scene(false));
  rig.advance(16);
  expect(cursor()).toBeVisible();
});

it.each([
  ['the window blurs', ({ rig }) => rig.blur()],
  ['the pad is unplugged', ({ pad }) => pad.disconnect()],
  ['it is disabled', ({ rerender }, ui) => rerender(withCursor(ui, { enabled: false }))],
  [
    'it is unmounted',
    ({ rerender }, ui) =>
      rerender(
        <>
          {ui}
          {null}
        </>,
      ),
  ],
])('cancels a press, with no click, when %s', (_, interrupt) => {
  const [onClick, onCancel, fire] = [vi.fn(), vi.fn(), vi.fn()];
  const ui = (
    <div
      role="presentation"
      style={at(400, 300, 200, 100)}
      onClick={onClick}
      onPointerCancel={onCancel}
    >
      <Gun onCancel={{ fire }} />
    </div>
  );
  const game = playWithCursor(withCursor(ui));
  game.pad.press('Pad.South');
  interrupt(game, ui);
  game.rig.advance(16);
  expect([onClick, onCancel, fire].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 1]);
});

it('scrolls what is under it with the right stick, unless the wheel is prevented', () => {
  const { rig, pad } = playWithCursor(
    withCursor(
      <ul style={{ ...at(400, 250, 200, 200), overflow: 'auto' }}>
        <li style={{ height: 3000 }} />
      </ul>,
    ),
  );
  const list = screen.getByRole('list');
  pad.move('Pad.RightStick', 0, 1);
  rig.advance(500);
  const { scrollTop } = list;
  expect(scrollTop).toBeGreaterThan(550);
  list.addEventListener('wheel', (event) => event.preventDefault());
  rig.advance(500);
  expect(list.scrollTop).toBe(scrollTop);
});

it("works the browser's own controls, and leaves a disabled one alone", async () => {
  const [onOff, onDouble] = [vi.fn(), vi.fn()];
  function Form() {
    const [volume, setVolume] = useState('0');
    return (
      <div style={at(300, 200, 400, 300)}>
        <input type="range" value={volume} onChange={({ target }) => setVolume(target.value)} />
        <label>
          <input type="checkbox" /> <span>Music</span>
        </label>
        <select>
          <option>Easy</option>
          <option>Hard</option>
        </select>
        <button disabled onMouseDown={onOff} onClick={onOff}>
          Off
        </button>
        <button onDoubleClick={onDouble}>Twice</button>
      </div>
    );
  }
  const { pad, tap, moveTo, click } = playWithCursor(withCursor(<Form />));
  await moveTo(screen.getByRole('slider'));
  pad.press('Pad.South');
  await moveTo({ x: 800, y: 100 });
  pad.release('Pad.South');
  for (const text of ['Music', 'Off']) await click(screen.getByText(text));
  await click(screen.getByRole('combobox'));
  await click(screen.getByText('Twice'));
  tap('South');
  expect(screen.getByRole('slider')).toHaveValue('100');
  expect(screen.getByRole('checkbox')).toBeChecked();
  expect(screen.getByRole('combobox')).toHaveValue('Hard');
  expect([onOff.mock.calls.length, onDouble.mock.calls.length]).toEqual([0, 1]);
});

it('clicks inside a shadow root', async () => {
  const { click } = playWithCursor(withCursor(<p style={at(200, 200)} />));
  const inner = Object.assign(document.createElement('button'), {
    textContent: 'In',
    onclick: vi.fn(),
  });
  screen.getByRole('paragraph').attachShadow({ mode: 'open' }).append(inner);
  await click(inner);
  expect(inner.onclick).toHaveBeenCalledOnce();
});

it('opens the keyboard on a field, and comes back when that closes', async () => {
  const { rig, tap, click } = playWithCursor(
    withCursor(
      <>
        <input style={at(100, 100)} />
        <OnScreenKeyboard />
      </>,
    ),
  );
  await click(screen.getByRole('textbox'));
  rig.advance(16);
  expect([!!board(), cursor().hidden]).toEqual([true, true]);
  tap('South', 'East');
  rig.advance(16);
  expect([!!board(), cursor().hidden]).toEqual([false, false]);
  expect(screen.getByRole('textbox')).toHaveValue('g');
});

it('starts in the centre of an embedded game, stays inside, and aims in its pixels', () => {
  const [target, readers] = [createRef(), []];
  const { rig, pad, tap } = play(
    <div ref={target} style={{ ...at(100, 100, 300, 200), transform: 'scale(1)' }}>
      {withCursor(<Gun readers={readers} />)}
    </div>,
    { target },
  );
  act(() => void target.current.dispatchEvent(new Event('pointerover', { bubbles: true })));
  act(() => void target.current.focus());
  rig.advance(16);
  tap('North');
  rig.advance(16);
  expect(cursorPoint()).toEqual({ x: 250, y: 200 });
  pad.move('Pad.LeftStick', 1, 0);
  rig.advance(3000);
  expect(readers.at(-1).read().aim).toMatchObject({ x: 299, y: 100 });
});

it('clicks and types with East for a player who has swapped confirm and back', () => {
  const remaps = [];
  const Options = () => (remaps.push(useRemap({ maps: [gun] })), null);
  const { tap } = playWithCursor(
    withCursor(
      <>
        <Options />
        <input style={at(450, 320)} />
        <OnScreenKeyboard />
      </>,
    ),
  );
  act(() => void remaps.at(-1).setSettings({ swapConfirm: true }));
  tap('South');
  expect(board()).toBeNull();
  tap('East', 'East');
  expect(board().querySelector('.rgi-prompt')).toHaveAccessibleName('B');
  tap('South');
  expect([board(), screen.getByRole('textbox').value]).toEqual([null, 'g']);
});
