import { act, screen } from '@testing-library/react';
import { Profiler, StrictMode } from 'react';
import {
  ActionPrompt,
  ControllerDiagram,
  RemapPanel,
  TouchButton,
  TouchDPad,
  axis,
  button,
  defineActionMap,
  useActionPrompt,
  vector,
} from 'react-game-input';
import { createRemapper } from 'react-game-input/core';
import { expect, it, vi } from 'vitest';
import { fingersOn } from '../devices/helpers.js';
import { renderGame } from '../react/helpers.js';

const hero = defineActionMap('hero', {
  move: vector('Pad.LeftStick'),
  open: button(['KeyE', 'Pad.West']),
  dash: button(['Touch.SwipeUp', 'Pad.LeftBumper+Pad.South']),
  zoom: axis({ negative: 'Pad.LeftTrigger', positive: 'Pad.RightTrigger' }),
});
const textForm = () =>
  screen
    .getAllByRole('term')
    .map((term) => `${term.lastChild.textContent}: ${term.nextSibling.textContent}`);
const lit = () =>
  [...document.querySelectorAll('[data-pressed][data-chords]')].map((one) =>
    one.getAttribute('data-chords'),
  );

it('the diagram lists each control with its actions, and follows rebinding', () => {
  const { rig } = renderGame(<ControllerDiagram maps={[hero]} family="playstation" />);
  expect(textForm()).toEqual([
    'L2: Zoom −',
    'Left stick: Move',
    'R2: Zoom +',
    'Square: Open',
    'L1 + Cross: Dash',
  ]);
  const slot = { map: 'hero', action: 'open', device: 'gamepad', slot: 0 };
  act(() => createRemapper(rig.manager, { maps: [hero] }).bind(slot, 'Pad.North'));
  expect(textForm()).toContain('Triangle: Open');
  expect(textForm()).not.toContain('Square: Open');
});

it('the diagram lights what is pressed, with no render', () => {
  const onRender = vi.fn();
  const { rig } = renderGame(
    <StrictMode>
      <Profiler id="pad" onRender={onRender}>
        <ControllerDiagram maps={[hero]} />
      </Profiler>
    </StrictMode>,
  );
  const pad = rig.connectGamepad();
  act(() => pad.press('Pad.South'));
  expect(lit()).toEqual(['Pad.South']);
  onRender.mockClear();
  act(() => pad.press('Pad.LeftBumper'));
  expect(lit()).toContain('Pad.LeftBumper+Pad.South');
  act(() => pad.release('Pad.South'));
  expect(lit()).toEqual(['Pad.LeftBumper']);
  expect(onRender).not.toHaveBeenCalled();
  act(() => pad.disconnect());
  expect(lit()).toEqual([]);
});

it('a prompt shows the family that it is given', () => {
  renderGame(<ActionPrompt map={hero} action="open" device="gamepad" family="nintendo" />);
  expect(screen.getByRole('img').getAttribute('aria-label')).toBe('Y');
});

it.each([
  ['open', null, 'On-screen button', ''],
  [
    'open',
    <TouchButton key="" map={hero} action="open">
      A
    </TouchButton>,
    'On-screen button A',
    'A',
  ],
  ['move', <TouchDPad key="" map={hero} action="move" />, 'On-screen d-pad', ''],
  ['dash', null, 'Swipe up', ''],
])('on touch, a prompt for %s is a picture (%#)', (action, controls, name, text) => {
  renderGame(
    <>
      <ActionPrompt map={hero} action={action} device="touch" />
      {controls}
    </>,
  );
  expect(screen.getByRole('img', { name }).textContent).toBe(text);
});

it('on touch, useActionPrompt gives the label', () => {
  const Text = () => useActionPrompt(hero, 'open', { device: 'touch' });
  expect(renderGame(<Text />).container.textContent).toBe('Open');
});

it.each([undefined, 0])(
  'the panel of player %s opens on Touch for a finger, and says when there is nothing to edit',
  (player) => {
    const { rerender } = renderGame(<ActionPrompt map={hero} action="open" />);
    fingersOn().down(1);
    rerender(<RemapPanel maps={[hero]} player={player} />);
    expect(screen.getByRole('tabpanel', { name: 'Touch' }).textContent).toContain(
      'no touch controls',
    );
  },
);
