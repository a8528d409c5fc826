import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Profiler, StrictMode, createRef } from 'react';
import { renderToString } from 'react-dom/server';
import {
  InputLayer,
  TouchButton,
  TouchDPad,
  TouchStick,
  axis,
  button,
  defineActionMap,
  useChord,
  useInputMask,
  vector,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { activate } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { fingersOn } from './helpers.js';

const map = defineActionMap('on+screen', {
  move: vector([]),
  steer: axis([]),
  fire: button('Space'),
  click: button('Mouse.Left'),
});

function show(ui, options?) {
  const game = renderGame(ui);
  return { ...game, ...activate(game.rig, map, options) };
}
const control = (name) => screen.getByRole('button', { name });
const fire = <TouchButton map={map} action="fire" />;
const stick = <TouchStick map={map} action="move" size={100} />;

it('follows a thumb as far as the rim, and renders nothing', () => {
  const onRender = vi.fn();
  const { read } = show(
    <StrictMode>
      <Profiler id="stick" onRender={onRender}>
        {stick}
      </Profiler>
    </StrictMode>,
  );
  const finger = fingersOn(control('Move'));
  onRender.mockClear();
  finger.down(1, 25, 0);
  expect(read().move).toMatchObject({ x: 0.5, y: 0, pressed: true });
  finger.move(1, 0, -300);
  expect(read().move).toMatchObject({ x: 0, y: -1 });
  expect(control('Move').style.getPropertyValue('--rgi-y')).toBe('-1.000');
  finger.up(1);
  expect(read().move).toMatchObject({ x: 0, y: 0, released: true });
  expect(onRender).not.toHaveBeenCalled();
});

it('ignores a second finger on a control that is held', () => {
  const { read } = show(stick);
  const finger = fingersOn(control('Move'));
  finger.down(1, 50, 0);
  finger.down(2, -50, 0);
  finger.up(2);
  expect(read().move.x).toBe(1);
});

it('drives an axis with left and right only', () => {
  const { read } = show(<TouchStick map={map} action="steer" size={100} />);
  fingersOn(control('Steer')).down(1, -25, 500);
  expect(read().steer.value).toBe(-0.5);
});

it.each([
  [true, 5, 5, 0, 0],
  [true, 40, 10, 1, 0],
  [true, -40, 30, -Math.SQRT1_2, Math.SQRT1_2],
  [false, -40, 30, -1, 0],
  [false, 30, -30, 0, -1],
])('a d-pad with diagonals=%s turns %d, %d into %d, %d', (diagonals, atX, atY, x, y) => {
  const { read } = show(<TouchDPad map={map} action="move" size={100} diagonals={diagonals} />);
  fingersOn(control('Move')).down(1, atX, atY);
  expect(read().move).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
});

it('is pressed once by a mouse or a screen reader, as touch and as no mouse button', async () => {
  const devices = [];
  const onPress = {
    fire: (event) => devices.push(event.device),
    click: () => devices.push('click'),
  };
  show(fire, { onPress });
  await userEvent.click(control('Fire'));
  expect(devices).toEqual(['touch']);
  expect(document.activeElement).toBe(document.body);
  control('Fire').click();
  expect(devices).toEqual(['touch', 'touch']);
});

it('holds an action until its last button or key lets go', () => {
  const { rig, log } = show(
    <>
      {fire}
      <TouchButton map={map} action="fire">
        B
      </TouchButton>
    </>,
  );
  fingersOn(control('Fire')).down(1);
  fingersOn(control('B')).down(2);
  rig.press('Space');
  fingersOn().up(1);
  rig.release('Space');
  expect(log).toEqual(['press fire']);
  fingersOn().up(2);
  expect(log).toEqual(['press fire', 'release fire']);
});

const Mask = (filter) => (useInputMask(filter), null);
const Menu = () => (useChord('Escape', () => {}), null);

it.each([
  ['a mask', <Mask key="mask" />, true],
  ['a mask of touch', <Mask key="mask" devices={['touch']} />, true],
  ['a mask of its action', <Mask key="mask" actions={['move']} />, true],
  ['a mask of pads', <Mask key="mask" devices={['gamepad']} />, false],
  [
    'a modal layer',
    <InputLayer key="menu" modal>
      <Menu />
    </InputLayer>,
    true,
  ],
])('obeys %s like any input', (_, cover, isCovered) => {
  const { read, rerender } = show(
    <>
      {stick}
      {null}
    </>,
  );
  fingersOn(control('Move')).down(1, 50, 0);
  read();
  rerender(
    <>
      {stick}
      {cover}
    </>,
  );
  expect(read().move).toMatchObject({ x: isCovered ? 0 : 1, canceled: isCovered });
  rerender(
    <>
      {stick}
      {null}
    </>,
  );
  expect(read().move.x).toBe(1);
});

it.each([
  ['pointercancel', () => fingersOn().cancel(1)],
  ['a switch of apps', ({ rig }) => rig.blur()],
  ['unmounting', ({ rerender }) => rerender(null)],
  ['disabling', ({ rerender }) => rerender(<TouchStick map={map} action="move" disabled />)],
])('is canceled and centred by %s', (_, interrupt) => {
  const game = show(stick);
  const element = control('Move');
  fingersOn(element).down(1, 50, 0);
  expect(element.hasAttribute('data-held')).toBe(true);
  interrupt(game);
  expect(game.log).toEqual(['press move', 'cancel move']);
  expect(game.read().move.x).toBe(0);
  expect(element.hasAttribute('data-held')).toBe(false);
});

it('serves only its own player', () => {
  const { rig, log } = show(<TouchButton map={map} action="fire" player={1} />, { player: 0 });
  const second = activate(rig, map, { player: 1 });
  fingersOn(control('Fire')).down(1);
  expect([log, second.log]).toEqual([[], ['press fire']]);
});

it('can show only while touch is in use', () => {
  const { rig } = show(<TouchButton map={map} action="fire" show="touch" />);
  const isShown = () => !!screen.queryByRole('button');
  expect(isShown()).toBe(false);
  fingersOn().down(1);
  expect(isShown()).toBe(true);
  fingersOn(control('Fire')).down(2);
  expect(isShown()).toBe(true);
  act(() => rig.tap('KeyA'));
  expect(isShown()).toBe(false);
});

it('passes its ref and DOM props on, and renders on a server', () => {
  const ref = createRef<HTMLButtonElement>();
  show(<TouchButton map={map} action="fire" ref={ref} className="big" style={{ opacity: 0.5 }} />);
  expect([ref.current.classList.contains('big'), ref.current.style.opacity]).toEqual([true, '0.5']);
  expect(renderToString(<TouchStick map={map} action="move" show="touch" />)).toContain('hidden');
});

it('names the actions that would fit', () => {
  expect(() => renderToString(<TouchStick map={map} action="fire" />)).toThrow(
    'Choose from: move, steer.',
  );
});
