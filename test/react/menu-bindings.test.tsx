import { act, screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import {
  InputLayer,
  OnScreenKeyboard,
  PlayerScope,
  RemapPanel,
  TouchButton,
  TouchDPad,
  WASD,
  axis,
  button,
  defineActionMap,
  useActionMap,
  useInputMask,
  useMenuBindings,
  useRemap,
  vector,
} from 'react-game-input';
import { expect, it, vi } from 'vitest';
import { Menu } from '../browser/pad-interface/helpers.js';
import { fingersOn } from '../devices/helpers.js';
import { renderGame } from './helpers.js';

const hero = defineActionMap('hero', {
  walk: vector([WASD, 'Pad.RightStick']),
  talk: button(['KeyE', 'Pad.West', 'Mouse.Left']),
  leave: button('KeyQ'),
  attack: button('KeyF'),
  pause: button('Pad.Start'),
});
const NAMES = { move: 'walk', confirm: 'talk', back: 'leave' };

const Lend = ({ map = hero, names = NAMES }) => (useMenuBindings(map, names), null);
const focused = () => document.activeElement.textContent;
const control = (name) => screen.getByRole('button', { name });

function Choices({ log, names = ['a', 'b', 'c'], ...options }) {
  return (
    <Menu onBack={() => log('back')} {...options}>
      {names.map((name) => (
        <button key={name} onClick={() => log(name)}>
          {name}
        </button>
      ))}
    </Menu>
  );
}

function start(draw) {
  const log = vi.fn();
  const remaps = new Map();
  const keep = (player, remap) => void remaps.set(player, remap);
  const Probe = ({ player }) => (keep(player, useRemap({ maps: [hero], player })), null);
  const wrap = (ui) => (
    <StrictMode>
      <Probe player={0} />
      <Probe player={1} />
      {ui}
    </StrictMode>
  );
  const { rig, rerender } = renderGame(wrap(draw(log)));
  const tap = (...keys) => keys.forEach((key) => act(() => rig.tap(key)));
  const rebind = (player, action, device, binding) =>
    act(() => void remaps.get(player).bind({ map: hero.id, action, device, slot: 0 }, binding));
  const heard = () => log.mock.calls.flat();
  return { rig, tap, rebind, heard, redraw: (next) => rerender(wrap(next(log))) };
}

const openMenu = (lend = {}, menu = {}) =>
  start((log) => (
    <>
      <Choices log={log} {...menu} />
      <Lend {...lend} />
    </>
  ));

function Rpg({ log }) {
  const [isTalking, setTalking] = useState(false);
  useActionMap(hero, { onPress: { talk: () => setTalking(true) } });
  useMenuBindings(hero, NAMES);
  return (
    <>
      <TouchDPad map={hero} action="walk" size={100} />
      <TouchButton map={hero} action="talk" />
      <TouchButton map={hero} action="attack" />
      {isTalking && (
        <InputLayer modal>
          <Choices log={log} onBack={() => setTalking(false)} />
        </InputLayer>
      )}
    </>
  );
}

it("works a dialog with the game's keys, though not with the press that opened it", () => {
  const { tap, heard } = start((log) => <Rpg log={log} />);
  tap('KeyE', 'KeyS', 'KeyS', 'KeyW', 'KeyE', 'ArrowUp', 'Enter', 'Mouse.Left', 'KeyQ');
  expect(heard()).toEqual(['b', 'a']);
  expect(screen.queryByText('a')).toBeNull();
});

it('works a dialog with the on-screen controls, one step for a diagonal', () => {
  const { heard } = start((log) => <Rpg log={log} />);
  const touch = (name, x, y) => {
    const finger = fingersOn(control(name));
    finger.down(1, x, y);
    finger.up(1);
  };
  touch('Talk');
  touch('Walk', 30, 40);
  touch('Talk');
  touch('Walk', 0, -40);
  touch('Talk');
  expect(heard()).toEqual(['b', 'a']);
});

it('shows the on-screen controls that cannot act as off', () => {
  const Mask = () => (useInputMask({ devices: ['touch'] }), null);
  const { tap, redraw } = start((log) => <Rpg log={log} />);
  const off = () =>
    [...document.querySelectorAll('[data-off][aria-disabled=true]')].map((it) =>
      it.getAttribute('aria-label'),
    );
  expect(off()).toEqual([]);
  tap('KeyE');
  expect(off()).toEqual(['Attack']);
  tap('KeyQ');
  expect(off()).toEqual([]);
  redraw((log) => [<Rpg key="game" log={log} />, <Mask key="mask" />]);
  expect(off()).toEqual(['Walk', 'Talk', 'Attack']);
});

it("follows each player's rebinding, in a menu that hears everyone", () => {
  const { rig, tap, rebind, heard } = openMenu();
  const pads = [rig.connectGamepad(), rig.connectGamepad()];
  rebind(0, 'talk', 'keyboard', 'KeyR');
  rebind(1, 'talk', 'gamepad', 'Pad.North');
  tap('KeyE', 'KeyS', 'KeyR');
  pads[0].tap('Pad.North');
  pads[1].tap('Pad.West');
  pads[1].move('Pad.RightStick', 0, 1);
  pads[1].tap('Pad.North');
  expect(heard()).toEqual(['b', 'c']);
});

it('lends nothing once it is gone', () => {
  const { tap, heard, redraw } = openMenu();
  redraw((log) => (
    <>
      <Choices log={log} />
    </>
  ));
  tap('KeyS', 'KeyE', 'Enter');
  expect(heard()).toEqual(['a']);
});

it('leaves back to the game in a menu that has no way back', () => {
  const Game = ({ log }) => (useActionMap(hero, { onPress: { leave: () => log('game') } }), null);
  const { tap, heard } = start((log) => (
    <>
      <Game log={log} />
      <InputLayer>
        <Choices log={log} onBack={undefined} />
      </InputLayer>
      <Lend />
    </>
  ));
  tap('KeyQ');
  expect(heard()).toEqual(['game']);
});

it.each([
  [{ confirm: 'yes', back: 'no' }, ['back', 'a']],
  [{ confirm: 'yes' }, ['a', 'back']],
])('gives South and East one meaning each, and keeps a way back, with %o', (names, expected) => {
  const map = defineActionMap('swapped', { yes: button('Pad.East'), no: button('Pad.South') });
  const { rig, heard } = openMenu({ map, names });
  const pad = rig.connectGamepad();
  pad.tap('Pad.South');
  pad.tap('Pad.East');
  expect(heard()).toEqual(expected);
});

it('takes left and right from an axis', () => {
  const map = defineActionMap('side', {
    run: axis([{ negative: 'KeyA', positive: 'KeyD' }, 'Pad.RightStickX']),
  });
  const { rig, tap } = openMenu({ map, names: { move: 'run' } });
  tap('KeyD');
  expect(focused()).toBe('b');
  rig.connectGamepad().move('Pad.RightStick', -1, 0);
  expect(focused()).toBe('a');
});

it.each([
  ['their own keys', { players: [{}, { use: ['KeyO'] }] }, ['1']],
  ['no keys', {}, []],
])("keeps the first player's keys out of the menu of a second with %s", (_, options, expected) => {
  const map = defineActionMap('duel', { use: button('KeyE') }, options);
  const { tap, heard } = start((log) => (
    <>
      <Lend map={map} names={{ confirm: 'use' }} />
      <PlayerScope player={1}>
        <Choices log={log} names={['1']} />
      </PlayerScope>
    </>
  ));
  tap('KeyE', 'Escape', 'KeyO');
  expect(heard()).toEqual(expected);
});

it("leaves the on-screen keyboard's buttons alone", () => {
  const { rig } = start(() => (
    <Menu>
      <Lend />
      <input defaultValue="ab" />
      <OnScreenKeyboard />
    </Menu>
  ));
  const pad = rig.connectGamepad();
  act(() => pad.tap('Pad.West'));
  act(() => pad.tap('Pad.West'));
  expect(screen.getByRole('textbox').value).toBe('a');
});

it('names the actions that would fit', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => openMenu({ names: { move: 'talk' } })).toThrow('a vector or axis action: walk');
});

it("keeps a modal layer's excepted pause button from closing the controls screen", () => {
  const Game = ({ log }) => (useActionMap(hero, { onPress: { pause: () => log('pause') } }), null);
  const paused = (isInControls) => (log) => (
    <>
      <Game log={log} />
      <InputLayer modal except={{ actions: ['pause'] }}>
        {isInControls ? (
          <RemapPanel maps={[hero]} onClose={() => log('closed')} />
        ) : (
          <Choices log={log} />
        )}
      </InputLayer>
    </>
  );
  const { rig, heard, redraw } = start(paused(true));
  const pad = rig.connectGamepad();
  act(() => pad.tap('Pad.Start'));
  act(() => pad.tap('Pad.East'));
  redraw(paused(false));
  act(() => pad.tap('Pad.Start'));
  expect(heard()).toEqual(['closed', 'pause']);
});
