import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import {
  ARROWS,
  GameMenu,
  GameShell,
  PadNavigation,
  WASD,
  axis,
  button,
  defineActionMap,
  delta,
  useChord,
  useKeyBridge,
  useLastDevice,
  vector,
} from 'react-game-input';
import { addKeyBridge, createInputManager, createRemapper } from 'react-game-input/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { activate, addToPage, createRig, keyDown, keyUp, mapOf } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { slot } from '../remap/helpers.js';
import { listenAsEngine } from './helpers.js';

const platformer = defineActionMap('platformer', {
  jump: button(['KeyZ', 'Pad.South']),
  fire: button(['KeyX', 'Pad.West']),
  move: vector([WASD, 'Pad.LeftStick']),
});
const KEYS = { jump: 'KeyZ', fire: 'KeyX', move: ARROWS } as const;

function Bridge({ keys = KEYS, ...options }) {
  useKeyBridge(platformer, keys, options);
  return <output>{useLastDevice().device}</output>;
}

const page = (more = null, props = {}) => (
  <StrictMode>
    <Bridge {...props} />
    {more}
  </StrictMode>
);

function bridge(actions, keys, options?) {
  const rig = createRig();
  addKeyBridge(rig.manager, mapOf(actions), keys, options);
  return { rig, engine: listenAsEngine(window) };
}

describe.each(['window', 'document', 'canvas'])('an engine on the %s', (where) => {
  test.each(['before', 'after'])('added %s the bridge gets only the swapped keys', async (when) => {
    const canvas = addToPage('<canvas tabindex="0"></canvas>') as HTMLElement;
    const listen = () =>
      listenAsEngine({ window, document, canvas }[where], ['keydown', 'keypress', 'keyup']);
    const early = when === 'before' && listen();
    const { rig } = renderGame(page());
    const engine = early || listen();
    swapKeys(rig);

    for (const focused of [document.body, canvas]) {
      focused.focus();
      await userEvent.keyboard('z[ArrowUp]');
      expect(engine.splice(0)).toEqual(['keydown KeyX', 'keypress KeyX', 'keyup KeyX']);
    }
    // A key that is neither bound nor sent is the engine's as before.
    await userEvent.keyboard('q');
    expect(engine).toEqual(['keydown KeyQ', 'keypress KeyQ', 'keyup KeyQ']);
  });
});

function swapKeys({ manager }) {
  const { bind, resolveConflict } = createRemapper(manager, { maps: [platformer] });
  bind(slot('jump', 'keyboard', 0, 'platformer'), 'KeyX');
  resolveConflict('swap');
}

test('a capturing listener on the window that came later gets only the sent keys', async () => {
  renderGame(page());
  const engine = listenAsEngine(window, undefined, { capture: true });
  await userEvent.keyboard('w');
  expect(engine).toEqual(['keydown ArrowUp', 'keyup ArrowUp']);
});

test.each([
  ['on the body', () => listenAsEngine(document.body)],
  ['that captures on the document', () => listenAsEngine(document, undefined, { capture: true })],
])("an engine %s gets only the sent keys after the shell's pause", async (_, listen) => {
  const engine = listen();
  renderGame(
    <GameShell name="old" maps={[platformer]}>
      <Bridge />
    </GameShell>,
  );
  await userEvent.keyboard('[Escape]');
  await screen.findByRole('dialog');
  await userEvent.keyboard('[Enter]');
  expect(screen.queryByRole('dialog')).toBeNull();
  engine.length = 0;
  await userEvent.keyboard('w');
  expect(engine).toEqual(['keydown ArrowUp', 'keyup ArrowUp']);
});

test('an engine on a focused element around its canvas gets only the sent keys', async () => {
  const box = addToPage('<div tabindex="0"><canvas></canvas></div>');
  const engine = listenAsEngine(box);
  renderGame(page());
  await userEvent.tab();
  expect(document.activeElement).toBe(box);
  engine.length = 0;
  await userEvent.keyboard('w');
  expect(engine).toEqual(['keydown ArrowUp', 'keyup ArrowUp']);
});

test("two players' bridges send their own keys, and share one until both let go", () => {
  const rig = createRig();
  const map = mapOf({ jump: button('Pad.South'), start: button('Pad.North') });
  const pads = [0, 1].map(() => rig.connectGamepad());
  addKeyBridge(rig.manager, map, { jump: 'KeyZ', start: 'Enter' }, { player: 0 });
  addKeyBridge(rig.manager, map, { jump: 'KeyM', start: 'Enter' }, { player: 1 });
  const engine = listenAsEngine(window);
  for (const pad of pads) pad.press('Pad.South');
  for (const pad of pads) pad.press('Pad.North');
  pads[0].release('Pad.North');
  expect(engine.splice(0)).toEqual(['keydown KeyZ', 'keydown KeyM', 'keydown Enter']);
  pads[1].release('Pad.North');
  expect(engine).toEqual(['keyup Enter']);
});

test('actions never hear what is sent, and the pad stays the device in use', () => {
  const { rig } = renderGame(page());
  const { log } = activate(rig, { up: button('ArrowUp'), z: button('KeyZ') });
  const engine = listenAsEngine(window);
  const pad = rig.connectGamepad();
  pad.tap('Pad.South');
  pad.move('Pad.LeftStick', 0, -1);
  pad.move('Pad.LeftStick', 0, 0);
  rig.advance(50);
  expect(engine).toEqual(['keydown KeyZ', 'keyup KeyZ', 'keydown ArrowUp', 'keyup ArrowUp']);
  expect(log).toEqual([]);
  expect(screen.getByRole('status').textContent).toBe('gamepad');
});

test.each([
  ['KeyZ', 'z', 90, 0],
  ['Digit1', '1', 49, 0],
  ['Space', ' ', 32, 0],
  ['F10', 'F10', 121, 0],
  ['Fn', 'Fn', 0, 0],
  ['ShiftRight', 'Shift', 16, 2],
  ['Numpad4', '4', 100, 3],
  ['NumpadEnter', 'Enter', 13, 3],
  ['BracketLeft', '[', 219, 0],
  ['ArrowLeft', 'ArrowLeft', 37, 0],
])('%s is sent with its key, keyCode and location', (code, key, keyCode, location) => {
  const { rig } = bridge({ act: button('Pad.South') }, { act: code });
  let heard;
  window.addEventListener('keydown', (event) => (heard = event), { once: true });
  rig.connectGamepad().tap('Pad.South');
  expect(heard).toMatchObject({ code, key, keyCode, which: keyCode, location });
});

test('a stick presses in eight directions, and does not flutter on a border', () => {
  const { rig, engine } = bridge({ move: vector('Pad.LeftStick') }, { move: ARROWS });
  const pad = rig.connectGamepad();
  const turnTo = (degrees: number, length = 1) => {
    const angle = (degrees * Math.PI) / 180;
    pad.move('Pad.LeftStick', Math.cos(angle) * length, Math.sin(angle) * length);
    return engine.splice(0);
  };
  expect(turnTo(0, 0.3)).toEqual([]);
  expect(turnTo(10)).toEqual(['keydown ArrowRight']);
  expect([24, 21, 24, 20].flatMap((degrees) => turnTo(degrees))).toEqual(['keydown ArrowDown']);
  expect(turnTo(180)).toEqual(['keyup ArrowRight', 'keyup ArrowDown', 'keydown ArrowLeft']);
});

test('a key that two actions share is down until both let go', () => {
  const { rig, engine } = bridge(
    { steer: axis({ negative: 'KeyA', positive: 'KeyD' }), dash: button('KeyE') },
    { steer: { negative: 'ArrowLeft', positive: 'ArrowRight' }, dash: 'ArrowLeft' },
  );
  rig.press('KeyA');
  rig.tap('KeyE');
  expect(engine).toEqual(['keydown ArrowLeft']);
  rig.release('KeyA');
  expect(engine).toEqual(['keydown ArrowLeft', 'keyup ArrowLeft']);
});

test('a press that takes no time lasts long enough for an engine that polls', () => {
  const { rig, engine } = bridge({ roll: button('KeyR', { tap: true }) }, { roll: 'KeyC' });
  rig.tap('KeyR');
  rig.advance(34);
  expect(engine).toEqual(['keydown KeyC']);
  rig.tap('KeyR');
  rig.advance(100);
  expect(engine).toEqual(['keydown KeyC', 'keyup KeyC', 'keydown KeyC', 'keyup KeyC']);
});

test.each([
  [true, true],
  [false, false],
])("with repeat %s, a pad's held button repeats: %s", (repeat, repeats) => {
  const { rig, engine } = bridge({ drop: button('Pad.South') }, { drop: 'KeyC' }, { repeat });
  const pad = rig.connectGamepad();
  pad.press('Pad.South');
  rig.advance(480);
  expect(engine).toHaveLength(1);
  rig.advance(200);
  expect(engine.length > 4).toBe(repeats);
  pad.release('Pad.South');
  rig.advance(200);
  expect(engine.at(-1)).toBe('keyup KeyC');
});

test.each([
  ['a blur', ({ rig }) => rig.blur()],
  ['a menu', ({ rerender }) => rerender(page(<GameMenu modal isolate />))],
  ['an unmount', ({ unmount }) => unmount()],
  ['being disabled', ({ rerender }) => rerender(page(null, { enabled: false }))],
  ['the loss of its keys', ({ rerender }) => rerender(page(null, { keys: {} }))],
  ['the removal of the canvas', ({ canvas, unmount }) => (canvas.remove(), unmount())],
])('nothing stays held after %s', async (_, happen) => {
  const canvas = addToPage('<canvas></canvas>');
  const engine = listenAsEngine(window);
  const game = renderGame(page());
  game.rig.connectGamepad().press('Pad.South');
  act(() => void keyDown('KeyD'));
  await act(async () => happen({ ...game, canvas }));
  game.rig.advance(1000);
  expect(engine.slice(2).sort()).toEqual(['keyup ArrowRight', 'keyup KeyZ']);
});

test('the release of a key that the engine saw before the bridge came reaches it', () => {
  const engine = listenAsEngine(window);
  keyDown('ArrowLeft');
  renderGame(page());
  keyUp('ArrowLeft');
  expect(engine).toEqual(['keydown ArrowLeft', 'keyup ArrowLeft']);
});

test('menus and fields get the withheld keys, and an engine on the document does not', async () => {
  const engine = listenAsEngine(document, undefined, { prevents: true });
  renderGame(
    page(
      <GameMenu modal isolate>
        <button>Resume</button>
        <input />
      </GameMenu>,
    ),
  );
  await userEvent.keyboard('[ArrowDown]wasz');
  expect(screen.getByRole<HTMLInputElement>('textbox').value).toBe('wasz');
  expect(engine).toEqual([]);
});

test('the key that opens and closes a menu does not also act in the engine', async () => {
  function Pause() {
    const [isOpen, setOpen] = useState(false);
    useChord('Escape', () => setOpen(true));
    const menu = (
      <GameMenu modal onBack={() => setOpen(false)}>
        <button>Resume</button>
      </GameMenu>
    );
    return isOpen ? menu : <PadNavigation />;
  }
  const engine = listenAsEngine(document);
  renderGame(page(<Pause />));
  await userEvent.keyboard('[Escape]');
  expect(screen.queryByText('Resume')).not.toBeNull();
  await userEvent.keyboard('[Escape][Enter]');
  expect(screen.queryByText('Resume')).toBeNull();
  expect(engine).toEqual(['keydown Enter', 'keyup Enter']);
});

test('a key is let go although the keyboard began to listen after the bridge', () => {
  const canvas = addToPage('<canvas tabindex="0"></canvas>') as HTMLElement;
  const manager = createInputManager({ target: canvas });
  onTestFinished(addKeyBridge(manager, platformer, KEYS));
  onTestFinished(manager.start());
  const engine = listenAsEngine(canvas);
  canvas.focus();
  keyDown('KeyW', {}, canvas);
  keyUp('KeyW', {}, canvas);
  expect(engine).toEqual(['keydown ArrowUp', 'keyup ArrowUp']);
});

test.each([
  [{ jmup: 'KeyZ' }, 'Did you mean "jump"?'],
  [{ jump: 'z' }, 'Did you mean "KeyZ"?'],
  [{ jump: 'Shift' }, 'Did you mean "ShiftLeft"?'],
  [{ jump: ARROWS }, 'Give it one key'],
  [{ move: 'KeyZ' }, 'Give it four keys'],
  [{ look: ARROWS }, 'Keys cannot stand for it'],
  [undefined, 'needs the keys to send'],
])('%j is refused with the remedy', (keys, message) => {
  const actions = { ...platformer.actions, look: delta('Mouse.Move') };
  expect(() => bridge(actions, keys)).toThrow(message);
});
