import { WASD, button, vector } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { addToPage, keyDown, keyUp, mouse, play, pointer, stub } from './helpers.js';

describe('stuck keys', () => {
  it.each([
    ['the window blurs', () => window.dispatchEvent(new Event('blur'))],
    ['a context menu opens', () => mouse('contextmenu')],
    [
      'the page is hidden',
      () => (
        stub(document, 'visibilityState', 'hidden'),
        document.dispatchEvent(new Event('visibilitychange'))
      ),
    ],
    [
      'pointer lock is lost',
      () => {
        for (const element of [document.body, null]) {
          stub(document, 'pointerLockElement', element);
          document.dispatchEvent(new Event('pointerlockchange'));
        }
      },
    ],
  ])('cancels when %s, and the next press is fresh', (_, lose) => {
    const { log } = play({ walk: button('KeyW') });
    keyDown('KeyW');
    lose();
    keyDown('KeyW');
    expect(log).toEqual(['press walk', 'cancel walk', 'press walk']);
  });

  it('resumes a vector, but no button, from the repeats of a key held through a blur', () => {
    const { log } = play({ move: vector(WASD), fire: button('KeyW') });
    keyDown('KeyW', { repeat: true });
    expect(log).toEqual(['press move']);
  });

  it("corrects modifiers from later events' flags", () => {
    const { rig, log } = play({
      alt: button('Alt+KeyA'),
      save: button('Control+KeyS'),
      sprint: button('Control'),
    });
    keyDown('AltLeft', { altKey: true });
    pointer('pointerdown', { buttons: 1 });
    expect(rig.manager.keyboard.isHeld('Alt')).toBe(false);
    keyDown('KeyA');
    keyDown('KeyS', { ctrlKey: true });
    expect(log).toEqual(['press save']);
  });

  it('ends a key pressed under Meta when Meta lifts, and fires a second Meta+B', () => {
    const { rig, log } = play({ bold: button('Meta+KeyB') });
    keyDown('MetaLeft', { metaKey: true });
    keyDown('KeyB', { metaKey: true });
    keyDown('KeyB', { metaKey: true });
    keyUp('MetaLeft');
    expect(log).toEqual(['press bold', 'release bold', 'press bold', 'release bold']);
    expect(rig.manager.keyboard.isHeld('KeyB')).toBe(false);
  });

  it('releases a key whose character changed while it was down', () => {
    const { log } = play({ code: button('KeyW'), char: button('Char.w') });
    keyDown('KeyW', { key: 'w' });
    keyUp('KeyW', { key: 'W' });
    expect(log).toEqual(['press code', 'press char', 'release code', 'release char']);
  });

  it('releases both Shifts on the one key-up that Windows sends', () => {
    const { log } = play({ run: button('Shift') });
    keyDown('ShiftLeft', { shiftKey: true });
    keyDown('ShiftRight', { shiftKey: true });
    keyUp('ShiftRight');
    expect(log).toEqual(['press run', 'release run']);
  });

  it.each([
    ['Caps Lock switched on, on macOS', 'CapsLock', () => keyDown('CapsLock')],
    ['Caps Lock switched off, on macOS', 'CapsLock', () => keyUp('CapsLock')],
    ['PrintScreen, which has only a key-up', 'PrintScreen', () => keyUp('PrintScreen')],
    ['an IME mode key', 'Backquote', () => keyDown('Backquote', { key: 'Zenkaku' })],
    ['a virtual key with no code', 'KeyQ', () => keyDown('', { key: 'q' })],
  ])('treats %s as a tap', (_, control, send) => {
    stub(navigator, 'platform', 'MacIntel');
    const { log } = play({ key: button(control) });
    send();
    expect(log).toEqual(['press key', 'release key']);
  });
});

describe('layouts', () => {
  it('binds by position and by character on AZERTY', () => {
    const { log } = play({
      walk: button('KeyW'),
      zoom: button('Char.z'),
      wrong: button(['KeyZ', 'Char.w']),
    });
    keyDown('KeyW', { key: 'z' });
    expect(log).toEqual(['press walk', 'press zoom']);
  });

  it('lets a chord on a character own the key', () => {
    const { log } = play({ walk: button('KeyW'), undo: button('Control+Char.z') });
    keyDown('KeyW', { key: 'z', ctrlKey: true });
    expect(log).toEqual(['press undo']);
  });

  it('binds shifted characters, dead keys and old Meta names', () => {
    const { log } = play({
      help: button('Char.?'),
      more: button('Char.Plus'),
      dead: button('BracketLeft'),
      meta: button('MetaLeft'),
    });
    keyDown('Slash', { key: '?', shiftKey: true });
    keyDown('Equal', { key: '+', shiftKey: true });
    keyDown('BracketLeft', { key: 'Dead' });
    keyDown('OSLeft', { metaKey: true });
    expect(log).toEqual(['press help', 'press more', 'press dead', 'press meta']);
  });

  it('fires no Control chord for AltGr+C on Windows', () => {
    const { log } = play({ copy: button('Control+KeyC') });
    const altGraph = { ctrlKey: true, altKey: true, modifierAltGraph: true };
    for (const repeat of [false, true]) {
      keyDown('ControlLeft', { key: 'Control', ctrlKey: true, repeat });
      keyDown('AltRight', { key: 'AltGraph', ...altGraph, repeat });
    }
    keyDown('KeyC', { key: 'ć', ...altGraph });
    expect(log).toEqual([]);
  });

  it('survives events with no key or code, as autofill sends', () => {
    const { log } = play({ fire: button('Space') });
    for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'wheel'])
      document.body.dispatchEvent(new Event(type, { bubbles: true }));
    keyDown('Space');
    expect(log).toEqual(['press fire']);
  });
});

describe('living in a page', () => {
  it('leaves typing alone, also inside a shadow root', () => {
    const { log } = play({
      jump: button('Space'),
      close: button('Escape'),
      send: button('Enter', { whileTyping: true }),
    });
    const host = addToPage('<div></div>');
    host.attachShadow({ mode: 'open' }).innerHTML = '<input>';
    const field = host.shadowRoot.firstChild;
    expect(keyDown('Space', { key: ' ' }, field).defaultPrevented).toBe(false);
    keyDown('Escape', {}, field);
    keyDown('Enter', {}, field);
    expect(log).toEqual(['press close', 'press send']);
  });

  it('counts a release inside a text field, even if the page stops it', () => {
    const { log } = play({ walk: button('KeyW') });
    const field = addToPage('<textarea></textarea>');
    field.addEventListener('keyup', (event) => event.stopPropagation());
    keyDown('KeyW');
    keyUp('KeyW', {}, field);
    expect(log).toEqual(['press walk', 'release walk']);
  });

  it('presses nothing during IME composition', () => {
    const { log } = play({ close: button('Escape'), send: button('Enter', { whileTyping: true }) });
    keyDown('Escape', { isComposing: true });
    keyDown('Enter', { keyCode: 229 });
    expect(log).toEqual([]);
  });

  it('leaves Space to a button focused by keyboard, but not to one focused by a click', () => {
    const { log } = play({
      jump: button('Space'),
      walk: button('KeyW'),
      fire: button('Mouse.Left'),
    });
    const control = addToPage('<button>Menu</button>');
    keyDown('Tab');
    control.focus();
    expect(keyDown('Space', {}, control).defaultPrevented).toBe(false);
    keyUp('Space', {}, control);
    keyDown('KeyW', {}, control);
    pointer('pointerdown', { buttons: 1 }, control);
    expect(log).toEqual(['press walk']);
    expect(keyDown('Space', {}, control).defaultPrevented).toBe(true);
    expect(keyUp('Space', {}, control).defaultPrevented).toBe(true);
    expect(log).toEqual(['press walk', 'press jump', 'release jump']);
  });

  it('prevents a bound key and its repeats, and presses once', () => {
    const { log } = play({ jump: button('Space') });
    const events = [
      keyDown('Space'),
      keyDown('Space', { repeat: true }),
      keyDown('Space'),
      keyDown('ArrowDown'),
    ];
    expect(events.map((event) => event.defaultPrevented)).toEqual([true, true, true, false]);
    expect(log).toEqual(['press jump']);
  });

  it.each([
    ['a shortcut that only contains a bound key', 'KeyR', {}, 'KeyR', { ctrlKey: true }, false],
    ['a shortcut that is itself bound', 'Control+KeyS', {}, 'KeyS', { ctrlKey: true }, true],
    [
      'a longer shortcut than the bound one',
      'Control+KeyR',
      {},
      'KeyR',
      { ctrlKey: true, shiftKey: true },
      false,
    ],
    ['Tab', 'Tab', {}, 'Tab', {}, false],
    ['Tab, on request', 'Tab', { preventDefault: true }, 'Tab', {}, true],
    ['a key that opts out', 'Space', { preventDefault: false }, 'Space', {}, false],
  ])('decides on the default of %s', (_, binding, options, code, flags, isPrevented) => {
    const { log } = play({ act: button(binding, options) });
    expect(keyDown(code, flags).defaultPrevented).toBe(isPrevented);
    expect(log).toEqual(['press act']);
  });

  it('prevents nothing for a masked binding', () => {
    play({ jump: button('Space') }).rig.manager.mask();
    expect(keyDown('Space').defaultPrevented).toBe(false);
  });

  it('warns when Control sprints and W walks', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    play({ move: vector(WASD), sprint: button('Control') });
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('close the tab'));
    warn.mockRestore();
  });
});
