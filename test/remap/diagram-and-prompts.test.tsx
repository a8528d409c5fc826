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
    'L2: Zoom (Less)',
    'Left stick: Move',
    'R2: Zoom (More)',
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

it('a prompt tells a screen reader to hold or to repeat a press', () => {
  const timed = defineActionMap('timed', {
    reload: button('KeyR', { hold: true }),
    dodge: button('KeyD', { tapCount: 2 }),
    unbound: button([], { hold: true }),
  });
  const actions = ['reload', 'dodge', 'unbound'] as const;
  renderGame(actions.map((action) => <ActionPrompt key={action} map={timed} action={action} />));
  expect(screen.getAllByRole('img').map((prompt) => prompt.getAttribute('aria-label'))).toEqual([
    'Hold R',
    'Press D 2 times',
    'Unbound',
  ]);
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

it('on touch, useActionPrompt names the on-screen button', () => {
  const Text = () => useActionPrompt(hero, 'open', { device: 'touch' });
  expect(renderGame(<Text />).container.textContent).toBe('“Open” button');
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

it.each([
  ['Create', 'Options', 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 0ce6)'],
  ['Create', 'Options', '54c-df2-Wireless Controller'],
  ['Create', 'Options', 'DualSense Wireless Controller Extended Gamepad'],
  ['Create', 'Options', 'Razer Wolverine V2 Pro (Vendor: 1532 Product: 100b)'],
  ['Share', 'Options', 'Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)'],
  ['Share', 'Options', 'DUALSHOCK 4 Wireless Controller Extended Gamepad'],
  ['Share', 'Options', 'Fight Stick PS3/PS4'],
  ['Select', 'Start', 'Afterglow Gamepad for PS3 (Vendor: 0e6f Product: 0111)'],
  ['Select', 'Start', 'PLAYSTATION(R)3 Controller Extended Gamepad'],
  ['View', 'Menu', 'Xbox Wireless Controller Extended Gamepad'],
])('prompts and the diagram say %s and %s for %s', (select, start, id) => {
  const map = defineActionMap('game', { map: button('Pad.Select'), pause: button('Pad.Start') });
  const Hint = () => <output>{useActionPrompt(map, 'map')}</output>;
  const { rig } = renderGame(
    <>
      <Hint />
      <ControllerDiagram maps={[map]} />
    </>,
  );
  rig.connectGamepad({ id: '054c-0ce6-The pad used before' }).tap('Pad.South');
  rig.advance(1000);
  rig.connectGamepad({ id }).tap('Pad.South');
  expect(screen.getByRole('status').textContent).toBe(select);
  expect(textForm()).toEqual([`${select}: Map`, `${start}: Pause`]);
});
