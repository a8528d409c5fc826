import { ARROWS, WASD, axis, button, delta, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, mapOf, play, wheel } from './helpers.js';

describe('a layer', () => {
  it('hides only the physical controls that it binds', () => {
    const { rig, log } = play({
      run: button('ShiftLeft'),
      fire: button('Space'),
      tilt: axis('Pad.LeftStickY'),
      turn: axis('Pad.LeftStickX'),
    });
    const upper = activate(
      rig,
      { more: button('Shift'), pan: axis('Pad.LeftStickX') },
      { layer: rig.manager.addLayer() },
    );
    rig.press('ShiftLeft');
    rig.press('Space');
    rig.connectGamepad().move('Pad.LeftStick', 1, 1);
    expect(upper.log).toEqual(['press more', 'press pan']);
    expect(log).toEqual(['press fire', 'press tilt']);
  });

  it.each([
    ['Mouse.Wheel', 'Mouse.WheelDown'],
    ['Mouse.WheelDown', 'Mouse.Wheel'],
  ])('that binds %s hides %s', (upper, lower) => {
    const on = (control) => ({
      turn: control === 'Mouse.Wheel' ? delta(control) : button(control),
    });
    const { rig, read } = play(on(lower));
    activate(rig, on(upper), { layer: rig.manager.addLayer() });
    wheel({ deltaY: 100 });
    const { presses, y = 0 } = read().turn;
    expect([presses, y]).toEqual([0, 0]);
  });

  it('hides everything when modal, except global maps', () => {
    const { rig, log } = play({ pause: button('Escape'), fire: button('Space') });
    const always = activate(rig, { mute: button('KeyM') }, { global: true });
    const menu = activate(
      rig,
      { close: button('Escape'), map: button('KeyM') },
      { layer: rig.manager.addLayer({ modal: true }) },
    );
    for (const key of ['Escape', 'Space', 'KeyM']) rig.press(key);
    expect([log, menu.log, always.log]).toEqual([[], ['press close', 'press map'], ['press mute']]);
  });

  it('stands above an earlier one, unless that holds a modal', () => {
    const rig = createRig();
    const first = rig.manager.addLayer();
    const early = activate(rig, { use: button('KeyE') }, { layer: first });
    const late = activate(rig, { use: button('KeyE') }, { layer: rig.manager.addLayer() });
    rig.tap('KeyE');
    const dialog = activate(
      rig,
      { use: button('KeyE') },
      { layer: rig.manager.addLayer({ modal: true, parent: first }) },
    );
    rig.tap('KeyE');
    expect([early.log.length, late.log.length, dialog.log.length]).toEqual([0, 2, 2]);
  });

  it('lets a higher priority hide, and equals share', () => {
    const rig = createRig();
    const [talk, take, also] = [2, 1, 1].map((priority) =>
      activate(rig, { use: button('KeyE') }, { priority }),
    );
    rig.tap('KeyE');
    talk.input.dispose();
    rig.tap('KeyE');
    expect([talk.log.length, take.log.length, also.log.length]).toEqual([2, 2, 2]);
  });
});

describe('a mask', () => {
  it('with no filter spares global maps, and nests', () => {
    const { rig, log } = play({ fire: button('Space') });
    const always = activate(rig, { skip: button('Space') }, { global: true });
    const [outer, inner] = [rig.manager.mask(), rig.manager.mask()];
    inner();
    inner();
    rig.tap('Space');
    expect([log.length, always.log.length]).toEqual([0, 2]);
    outer();
    rig.tap('Space');
    expect(log).toHaveLength(2);
  });

  it('filters by map, action and device', () => {
    const rig = createRig();
    const map = mapOf({ fire: button(['Space', 'Mouse.Left']), jump: button('KeyJ') });
    const { log } = activate(rig, map);
    const other = activate(rig, { jump: button('KeyJ') });
    rig.manager.mask({ devices: ['mouse'] });
    rig.manager.mask({ maps: [map], actions: ['jump'] });
    for (const control of ['Mouse.Left', 'KeyJ']) rig.press(control);
    expect([log, other.log]).toEqual([[], ['press jump']]);
    rig.press('Space');
    expect(log).toEqual(['press fire']);
  });
});

describe('taking input away', () => {
  it.each([
    ['a mask', (rig) => rig.manager.mask()],
    ['a modal layer', (rig) => rig.manager.addLayer({ modal: true }).dispose],
    [
      'a higher priority',
      (rig) =>
        activate(
          rig,
          { a: button(['Space', 'KeyW', 'KeyD']), b: delta('Mouse.Move') },
          { priority: 1 },
        ).input.dispose,
    ],
  ])('by %s cancels; then vectors resume, and buttons need a fresh press', (_, takeAway) => {
    const { rig, read, log } = play({
      fire: button('Space'),
      move: vector(WASD),
      look: delta('Mouse.Move'),
    });
    for (const key of ['Space', 'KeyW', 'KeyD']) rig.press(key);
    read();
    const giveBack = takeAway(rig);
    rig.move('Mouse.Move', 9, 9);
    expect(read()).toMatchObject({
      fire: { canceled: true, released: false, held: false },
      move: { canceled: true, x: 0, y: 0 },
      look: { x: 0 },
    });
    rig.release('KeyD');
    giveBack();
    expect(read()).toMatchObject({
      fire: { held: false, value: 0 },
      move: { y: -1, held: true },
      look: { x: 0 },
    });
    rig.release('Space');
    expect(log).toEqual(['press fire', 'press move', 'cancel fire', 'cancel move', 'press move']);
  });
});

describe('handlers', () => {
  it('get an immutable event with the state as it was then', () => {
    const events = [];
    const { rig } = play(
      { move: vector(ARROWS) },
      { onRelease: { move: (event) => events.push(event) } },
    );
    rig.move('Mouse.Position', 3, 4);
    rig.press('Shift+ArrowLeft');
    rig.stall(40);
    rig.release('Shift+ArrowLeft');
    rig.move('Mouse.Position', 50, 50);
    expect(events).toEqual([
      {
        action: 'move',
        control: 'ArrowLeft',
        device: 'keyboard',
        player: 0,
        time: 40,
        value: 1,
        x: -1,
        y: 0,
        duration: 40,
        repeat: false,
        modifiers: { shift: true, control: false, alt: false, meta: false },
        pointer: { x: 3, y: 4 },
      },
    ]);
    expect([events[0], events[0].pointer, events[0].modifiers].every(Object.isFrozen)).toBe(true);
  });

  it('hear each change of value once', () => {
    const values = [];
    const { rig } = play(
      { gas: axis('Pad.RightTrigger') },
      { onChange: { gas: ({ value }) => values.push(value) } },
    );
    const pad = rig.connectGamepad();
    for (const value of [0.25, 0.25, 1, 0]) pad.move('Pad.RightTrigger', value);
    expect(values).toEqual([0.25, 1, 0]);
  });

  it('keep a press from the menu that it opens', () => {
    let menu;
    const open = () =>
      (menu = activate(
        rig,
        { confirm: button('ArrowDown'), move: vector(ARROWS) },
        { layer: rig.manager.addLayer({ modal: true }) },
      ));
    const { rig } = play({ open: button('ArrowDown') }, { onPress: { open } });
    const other = activate(rig, { too: button('ArrowDown') });
    rig.tap('ArrowDown');
    expect([menu.log, other.log]).toEqual([[], ['press too', 'cancel too']]);
    rig.press('ArrowDown');
    expect(menu.log).toEqual(['press confirm', 'press move']);
  });

  it.each([70, 400, 501])('leave a held key to a map that starts %i ms later', (ms) => {
    const { rig } = play({ walk: button('KeyW') });
    rig.press('KeyW');
    rig.advance(ms);
    expect(activate(rig, { move: vector(WASD) }).read().move.y).toBe(-1);
  });

  it('keep a press from a map that a slow render starts for it', () => {
    const { rig } = play({ open: button('KeyW') });
    rig.press('KeyW');
    rig.advance(16);
    rig.stall(400);
    rig.advance(16);
    expect(activate(rig, { move: vector(WASD) }).read().move.y).toBe(0);
  });

  it('leave a held key to the next scene if the press called no handler', () => {
    const { rig, input } = play(
      { move: vector(WASD), fire: button('Space') },
      { onPress: { fire() {} } },
    );
    rig.press('KeyW');
    input.dispose();
    expect(activate(rig, { move: vector(WASD) }).read().move.y).toBe(-1);
  });

  it("go on after the game's curve has thrown, which is reported", () => {
    const errors = [];
    const rig = createRig({ onError: ({ message }) => errors.push(message) });
    const curve = () => {
      throw new Error('Bent');
    };
    const { log } = activate(rig, { turn: axis('KeyD', { curve }), fire: button('Space') });
    rig.press('KeyD');
    rig.press('Space');
    expect([log, errors]).toEqual([['press turn', 'press fire'], ['Bent']]);
  });

  it('go on when one throws or rejects, and the error is reported', async () => {
    const errors = [];
    const rig = createRig({ onError: (error) => errors.push(error.cause.message) });
    const thrower = () => {
      throw new Error('thrown');
    };
    activate(
      rig,
      { a: button('Space'), b: button('Space') },
      { onPress: { a: thrower, b: () => Promise.reject(new Error('rejected')) } },
    );
    const { log } = activate(rig, { c: button('Space') });
    rig.press('Space');
    await Promise.resolve();
    expect([log, errors]).toEqual([['press c'], ['thrown', 'rejected']]);
  });
});

describe('observers', () => {
  it('can be added and removed during dispatch', () => {
    const rig = createRig();
    const heard = [];
    const offFirst = rig.manager.on('control', () => {
      heard.push('first');
      offFirst();
      offSecond();
      rig.manager.on('control', ({ control, released }) =>
        heard.push(`third ${control} ${released}`),
      );
    });
    const offSecond = rig.manager.on('control', () => heard.push('second'));
    rig.tap('KeyA');
    expect(heard).toEqual(['first', 'third KeyA true']);
  });

  it('see devices as they are, whatever the masks', () => {
    const rig = createRig();
    rig.manager.mask();
    rig.press('ShiftLeft+Mouse.Left');
    rig.connectGamepad().press('Pad.LeftStickUp');
    const { keyboard, mouse, gamepads } = rig.manager;
    expect([keyboard.isHeld('Shift'), keyboard.isHeld('KeyW'), mouse.isHeld('Mouse.Left')]).toEqual(
      [true, false, true],
    );
    expect([gamepads[0].isHeld('Pad.LeftStickUp'), gamepads[0].leftStick.y]).toEqual([true, -1]);
  });
});
