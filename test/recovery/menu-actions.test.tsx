import { fireEvent, screen } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import {
  RemapPanel,
  menuActions,
  useActionPrompt,
  useChord,
  useMenuNavigation,
  useRemap,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { renderGame } from '../react/helpers.js';

const tap = (pad, ...controls) => controls.forEach((one) => (pad.press(one), pad.release(one)));
const slot = (action, device) => ({ map: menuActions.id, action, device, slot: 0 });

function Menu({ log, ...options }) {
  const ref = useRef(null);
  useMenuNavigation(ref, { onBack: () => log('back'), ...options });
  return (
    <div ref={ref}>
      <button onClick={() => log('a')}>a</button>
      <button onClick={() => log('b')}>b</button>
    </div>
  );
}

function open(options = {}) {
  const log = vi.fn();
  const seen = {};
  const keep = (values) => Object.assign(seen, values);
  function Probe() {
    useChord('Mouse.Left', () => log('mouse'));
    keep({
      remap: useRemap({ maps: [menuActions] }),
      confirm: useActionPrompt(menuActions, 'confirm', { device: 'gamepad' }),
    });
    return null;
  }
  const { rig } = renderGame(
    <StrictMode>
      <Probe />
      <Menu log={log} {...options} />
    </StrictMode>,
  );
  const edit = (change) => (change(seen.remap), rig.advance(20));
  return { rig, seen, edit, pad: rig.connectGamepad(), heard: () => log.mock.calls.flat() };
}

it('tells of moves that go somewhere, and of confirms', () => {
  const sounds = [];
  const play = ({ action }, control) => sounds.push(`${action} ${control.textContent}`);
  const { pad, heard } = open({ onMove: play, onConfirm: play });
  tap(pad, 'Pad.DPadDown', 'Pad.DPadDown', 'Pad.South');
  expect([sounds, heard()]).toEqual([['down b', 'confirm b'], ['b']]);
});

it('obeys the player’s own bindings', () => {
  const { rig, pad, edit, heard } = open();
  edit((remap) => remap.bind(slot('down', 'keyboard'), 'KeyS'));
  edit((remap) => remap.bind(slot('confirm', 'gamepad'), 'Pad.North'));
  rig.tap('ArrowDown');
  tap(pad, 'Pad.South', 'Pad.North');
  rig.tap('KeyS');
  tap(pad, 'Pad.North');
  expect(heard()).toEqual(['a', 'b']);
});

it('swaps confirm and back on the pad only, and the prompts follow', async () => {
  const { rig, pad, seen, edit, heard } = open();
  const before = seen.confirm;
  edit((remap) => remap.setSettings({ swapConfirm: true }));
  tap(pad, 'Pad.East', 'Pad.South');
  rig.tap('Enter');
  expect(heard()).toEqual(['a', 'back', 'a']);
  await expect.poll(() => [before, seen.confirm]).toEqual(['A', 'B']);
});

it('binds the button that was pressed while they are swapped', () => {
  const { pad, edit, heard } = open();
  edit((remap) => remap.setSettings({ swapConfirm: true }));
  edit((remap) => remap.bind(slot('back', 'gamepad'), 'Pad.North'));
  edit((remap) => remap.bind(slot('down', 'gamepad'), 'Pad.South'));
  tap(pad, 'Pad.South', 'Pad.East', 'Pad.North');
  expect(heard()).toEqual(['b', 'back']);
});

it('has a field in the panel, whose hints and capture follow it', () => {
  const { rig, container } = renderGame(<RemapPanel maps={[menuActions]} />);
  const pad = rig.connectGamepad();
  const hint = () => container.querySelector('.rgi-remap-hints .rgi-prompt').textContent;
  tap(pad, 'Pad.DPadUp');
  expect(hint()).toBe('A');
  fireEvent.click(screen.getByRole('tab', { name: 'Settings' }));
  fireEvent.click(screen.getByRole('switch', { name: 'Swap confirm and back in menus' }));
  fireEvent.click(screen.getByRole('tab', { name: 'Gamepad' }));
  expect(hint()).toBe('B');
  screen.getByRole('button', { name: 'Confirm, Primary: B' }).focus();
  tap(pad, 'Pad.East');
  expect(screen.getByRole('alertdialog')).toHaveTextContent('Tap A to cancel');
  tap(pad, 'Pad.South');
  expect(screen.getByRole('status')).toHaveTextContent('Nothing was changed');
});
