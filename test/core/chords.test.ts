import { WASD, button, delta, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, play, stub } from './helpers.js';

describe('a chord', () => {
  it('owns the key that completes it until that key is released', () => {
    const { rig, log } = play({
      save: button('Control+KeyS'),
      duck: button('KeyS'),
      move: vector({ ...WASD, up: 'KeyI' }),
    });
    rig.press('Control+KeyS');
    rig.release('Control');
    expect(log.splice(0)).toEqual(['press save', 'release save']);
    rig.release('KeyS');
    rig.press('KeyS');
    expect(log).toEqual(['press duck', 'press move']);
  });

  it('leaves earlier parts their own actions, and takes pad buttons in any order', () => {
    const { rig, log } = play({
      bomb: button('Pad.LeftBumper+Pad.RightBumper'),
      left: button('Pad.LeftBumper'),
      right: button('Pad.RightBumper'),
    });
    const pad = rig.connectGamepad();
    pad.press('Pad.RightBumper+Pad.LeftBumper');
    pad.release('Pad.RightBumper');
    pad.release('Pad.LeftBumper');
    expect(log).toEqual(['press right', 'press bomb', 'release right', 'release bomb']);
  });

  it('is never made by two pads', () => {
    const { rig, log } = play({ bomb: button('Pad.LeftBumper+Pad.RightBumper') });
    rig.connectGamepad().press('Pad.LeftBumper');
    rig.connectGamepad().press('Pad.RightBumper');
    expect(log).toEqual([]);
  });

  it('needs its modifier first', () => {
    const { rig, log } = play({ bomb: button('Shift+KeyB') });
    rig.press('KeyB');
    rig.press('ShiftRight');
    expect(log).toEqual([]);
    rig.release('KeyB');
    rig.press('KeyB');
    expect(log).toEqual(['press bomb']);
  });

  it('blocks nothing with a modifier that makes no bound chord', () => {
    const { rig, read } = play({ move: vector(WASD), bomb: button('Shift+KeyB') });
    rig.press('Shift+KeyW');
    expect(read().move.y).toBe(-1);
  });

  it('wins by length, and fires beside its equals', () => {
    const { rig, log } = play({
      undo: button('Control+KeyZ'),
      redo: button('Control+Shift+KeyZ'),
      also: button('Shift+Control+KeyZ'),
    });
    rig.press('Control+Shift+KeyZ');
    expect(log).toEqual(['press redo', 'press also']);
  });

  it('loses to a single key on a higher layer, and hides nothing while it does not match', () => {
    const { rig, log } = play({ save: button('Control+KeyS'), quit: button('KeyQ') });
    const upper = activate(
      rig,
      { down: button('KeyS'), exit: button('Control+KeyQ') },
      { layer: rig.manager.addLayer() },
    );
    rig.tap('Control+KeyS');
    rig.tap('KeyQ');
    expect(upper.log).toEqual(['press down', 'release down']);
    expect(log).toEqual(['press quit', 'release quit']);
  });

  it('is hidden by a higher priority, also beside a global one that is not', () => {
    const { rig, log } = play({ save: button('Control+KeyS') });
    const always = activate(rig, { save: button('Control+KeyS') }, { global: true });
    const upper = activate(rig, { save: button('Control+KeyS') }, { priority: 1 });
    rig.press('Control+KeyS');
    expect([log, always.log, upper.log]).toEqual([[], ['press save'], ['press save']]);
  });

  it('can gate motion and sticks', () => {
    const { rig, read } = play({
      orbit: delta('Mouse.Right+Mouse.Move'),
      look: delta('Mouse.Move'),
      pick: vector('Pad.LeftBumper+Pad.LeftStick'),
      walk: vector('Pad.LeftStick'),
    });
    const pad = rig.connectGamepad();
    rig.move('Mouse.Move', 1, 0);
    rig.press('Mouse.Right');
    rig.move('Mouse.Move', 10, 0);
    pad.move('Pad.LeftStick', 1, 0);
    pad.press('Pad.LeftBumper');
    expect(read()).toMatchObject({
      look: { x: 1 },
      orbit: { x: 10 },
      pick: { x: 1 },
      walk: { x: 0, canceled: true },
    });
    pad.release('Pad.LeftBumper');
    expect(read()).toMatchObject({ pick: { x: 0, released: true }, walk: { x: 1 } });
  });

  it.each([
    ['MacIntel', 'Meta'],
    ['Win32', 'Control'],
  ])('reads Mod on %s as %s', (platform, modifier) => {
    stub(navigator, 'platform', platform);
    const { rig, log } = play({ save: button('Mod+KeyS') });
    rig.tap(`${modifier === 'Meta' ? 'Control' : 'Meta'}+KeyS`);
    rig.press(`${modifier}+KeyS`);
    expect(log).toEqual(['press save']);
  });
});

describe('a chord with `within`', () => {
  const fighter = () =>
    play({
      throw: button('KeyJ+KeyK', { within: 50 }),
      punch: button('KeyJ'),
      kick: button('KeyK'),
      jump: button('Space'),
    });

  it.each([
    ['KeyJ', 'KeyK'],
    ['KeyK', 'KeyJ'],
  ])('fires alone for %s then %s', (first, second) => {
    const { rig, log } = fighter();
    rig.press(first);
    rig.advance(50);
    rig.press(second);
    rig.advance(200);
    rig.release(first);
    rig.release(second);
    expect(log).toEqual(['press throw', 'release throw']);
  });

  it('gives way to the single actions when the second comes late', () => {
    const { rig, log } = fighter();
    rig.press('KeyJ');
    rig.advance(60);
    rig.press('KeyK');
    rig.advance(60);
    expect(log).toEqual(['press punch', 'press kick']);
  });

  it('delays only its own controls, and loses no quick tap', () => {
    const { rig, log } = fighter();
    rig.press('KeyJ');
    rig.press('Space');
    expect(log).toEqual(['press jump']);
    rig.release('KeyJ');
    expect(log).toEqual(['press jump', 'press punch', 'release punch']);
  });
});
