import { fireEvent, screen } from '@testing-library/react';
import fc from 'fast-check';
import { CalibrationWizard, InputLocale } from 'react-game-input';
import { axis, button, vector } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { activate, createRig, mapOf } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';

const HAT = 1.2857;
const WHEEL = {
  id: 'G29 Wheel (Vendor: 046d Product: c24f)',
  mapping: '',
  buttons: 6,
  axes: [0, 0, HAT],
};
const PEDALS = { id: 'Pedals (Vendor: 0eb7 Product: 183b)', mapping: '', buttons: 0, axes: [0, 0] };

const driving = mapOf({
  steer: axis('Pad.LeftStickX', { deadZone: 0 }),
  gas: axis('Pad.RightTrigger'),
  brake: axis('Pad.LeftTrigger'),
  shift: button('Pad.RightBumper'),
  look: vector('Pad.DPad'),
  horn: button('Pad.Button22'),
});

function memory(text = null) {
  return { getItem: () => text, setItem: (_, value) => void (text = value) };
}
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const prompt = () => screen.getByRole('status').textContent;

function openWizard(props = {}) {
  const storage = memory();
  const game = renderGame(<CalibrationWizard {...props} />, { storage });
  const { rig } = game;
  /** Holds an axis at each value in turn. */
  function sweep(pad, index, ...values) {
    rig.advance(20);
    for (const value of values) {
      pad.move(`Pad.Axis${index}`, value);
      rig.advance(500);
    }
  }
  function push(pad, index) {
    rig.advance(20);
    pad.press(`Pad.Button${index}`);
    rig.advance(50);
    pad.release(`Pad.Button${index}`);
    rig.advance(20);
  }
  return { ...game, storage, sweep, push };
}

function calibrateWheel(props?) {
  const game = openWizard(props);
  const wheel = game.rig.connectGamepad(WHEEL);
  const pedals = game.rig.connectGamepad(PEDALS);
  click(/^Wheel and pedals/);
  game.sweep(wheel, 0, 0.8, 0);
  game.sweep(wheel, 0, -0.4, -0.8, 0);
  // Both pedals read 0 until the first report.
  pedals.move('Pad.Axis1', 1);
  game.sweep(pedals, 0, -1, 1);
  game.sweep(pedals, 1, -0.5, 1);
  game.push(wheel, 4);
  click('Finish');
  click('Save');
  game.unmount();
  return { ...game, wheel, pedals };
}

describe('a wheel and separate pedals', () => {
  it('get their rest, range and direction, and serve one player', () => {
    const onClose = vi.fn();
    const { rig, wheel, pedals } = calibrateWheel({ player: 1, onClose });
    const { read } = activate(rig, driving, { player: 1 });
    expect(onClose).toHaveBeenCalledOnce();
    expect(read()).toMatchObject({ steer: { value: 0 }, gas: { value: 0 }, brake: { value: 0 } });
    wheel.move('Pad.Axis0', -0.4);
    pedals.move('Pad.Axis0', 0);
    pedals.move('Pad.Axis1', -0.5);
    wheel.press('Pad.Button4');
    wheel.press('Pad.Button5');
    wheel.move('Pad.Axis2', -0.4286);
    expect(read()).toMatchObject({
      steer: { value: expect.closeTo(0.5) },
      gas: { value: expect.closeTo(0.5) },
      brake: { value: 1 },
      shift: { held: true },
      horn: { held: true },
      look: { x: 1, y: 0 },
    });
  });

  it('work from the first input of a later visit, with no wizard', () => {
    const { storage } = calibrateWheel({ player: 1 });
    const rig = createRig({ storage });
    const { read, log } = activate(rig, driving, { player: 1 });
    const pedals = rig.connectGamepad(PEDALS);
    const wheel = rig.connectGamepad(WHEEL);
    expect(log).toEqual([]);
    pedals.move('Pad.Axis0', -1);
    wheel.move('Pad.Axis0', 0.8);
    expect(read()).toMatchObject({ gas: { value: 1 }, brake: { value: 0 }, steer: { value: -1 } });
  });
});

describe('the wizard', () => {
  it('waits for a pad without the standard mapping, and shows its name as text', () => {
    const { rig } = openWizard();
    rig.connectGamepad();
    expect(prompt()).toBe('Plug in the controller and press one of its buttons.');
    rig.connectGamepad({ ...WHEEL, id: '046d-c24f-<b>Wheel</b>' });
    expect(screen.getByRole('listitem').textContent.trim()).toBe('<b>Wheel</b> Not calibrated');
  });

  it("takes the game's words for its texts, a device and a step", () => {
    const calibration = {
      noDevice: 'Branchez-la.',
      device: ({ id }) => id.slice(0, 4),
      'gamepad.South': 'Saut',
    };
    const { rig } = renderGame(
      <InputLocale texts={{ calibration }}>
        <CalibrationWizard />
      </InputLocale>,
    );
    expect(prompt()).toBe('Branchez-la.');
    rig.connectGamepad({ ...WHEEL, id: '046d-c24f-Wheel' });
    expect(screen.getByRole('listitem')).toHaveTextContent('046d Not calibrated');
    fireEvent.click(screen.getByRole('button', { name: /^Gamepad/ }));
    expect(prompt()).toContain('Saut');
  });

  it("maps an arcade stick's buttons and hat, keeps them from its own menu, and can forget", () => {
    const { rig, push, sweep, rerender } = openWizard();
    const stick = rig.connectGamepad(WHEEL);
    const { log } = activate(
      rig,
      { jump: button('Pad.South'), up: button('Pad.DPadUp') },
      { global: true },
    );
    click(/^Gamepad/);
    push(stick, 2);
    push(stick, 2);
    expect(prompt()).toMatch(/Right button.*already “Bottom button”/);
    for (let i = 0; i < 3; i++) click('Skip');
    sweep(stick, 2, 0.1429, HAT);
    expect([prompt(), log]).toEqual([expect.stringContaining('D-pad down'), []]);
    click('Finish');
    click('Save');
    rerender(null);
    // What is down at the first poll after a calibration counts as held through it.
    rig.advance(20);
    stick.press('Pad.Button2');
    stick.move('Pad.Axis2', 0.1429);
    expect(log).toEqual(['press jump', 'press up']);
    rerender(<CalibrationWizard />);
    click('Forget');
    rig.advance(20);
    expect(new Set(log.slice(2))).toEqual(new Set(['cancel jump', 'cancel up']));
    stick.release('Pad.Button2');
    click('Undo');
    rerender(null);
    log.length = 0;
    rig.advance(600);
    stick.press('Pad.Button2');
    expect(log).toContain('press jump');
  });

  it('can calibrate axes and keep their numbers', () => {
    const { rig, sweep, unmount } = openWizard();
    const pad = rig.connectGamepad({ ...WHEEL, axes: [0.1, 1, HAT] });
    click(/^Only the axes/);
    sweep(pad, 0, -0.6, 0.1);
    sweep(pad, 1, -1, 1);
    pad.move('Pad.Axis1', 0);
    rig.advance(20);
    expect(screen.getByRole('progressbar', { name: 'Axis 1 +' }).value).toBeCloseTo(0.5);
    click('Finish');
    click('Save');
    unmount();
    const { read } = activate(rig, {
      a: axis('Pad.Axis0'),
      b: axis('Pad.Axis1'),
      hat: button('Pad.DPadUp'),
    });
    pad.move('Pad.Axis1', 1);
    expect(read()).toMatchObject({ a: { value: 0 }, b: { value: 0 } });
    pad.move('Pad.Axis0', 1);
    pad.move('Pad.Axis1', -1);
    pad.move('Pad.Axis2', -1);
    expect(read()).toMatchObject({ a: { value: -1 }, b: { value: 1 }, hat: { held: true } });
  });

  it('mirrors a wheel that was only steered left', () => {
    const { rig, sweep, unmount } = openWizard();
    const wheel = rig.connectGamepad(WHEEL);
    click(/^Wheel/);
    sweep(wheel, 0, 0.8, 0);
    click('Finish');
    expect(screen.queryByRole('alert')).toBeNull();
    click('Save');
    unmount();
    const { read } = activate(rig, driving);
    wheel.move('Pad.Axis0', -1);
    expect(read().steer.value).toBe(1);
  });

  it('warns of a direction whose opposite cannot be mirrored', () => {
    const { rig, push } = openWizard();
    const wheel = rig.connectGamepad(WHEEL);
    click(/^Wheel/);
    push(wheel, 3);
    click('Finish');
    expect(screen.getByRole('alert')).toHaveTextContent('“Steer left” is set, but the opposite');
  });

  it.each([
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Wireless Controller'],
    ['Xbox 360 Controller (XInput STANDARD GAMEPAD)', 'Xbox 360 Controller'],
    ['Joy-Con (L/R) Extended Gamepad', 'Joy-Con (L/R)'],
    ['Joy-Con (L) (STANDARD GAMEPAD)', 'Joy-Con (L)'],
    ['Unknown Gamepad (Vendor: 0079 Product: 0006)', 'Controller'],
    ['xinput', 'Controller'],
  ])('calls %s by its name', (id, name) => {
    openWizard().rig.connectGamepad({ id });
    expect(screen.getByRole('button', { name: `+ ${name}` })).toBeVisible();
  });

  it('goes back a step, and saves nothing on Escape or when the device is unplugged', () => {
    const onClose = vi.fn();
    const { rig, sweep, storage } = openWizard({ onClose });
    const wheel = rig.connectGamepad(WHEEL);
    click(/^Wheel/);
    sweep(wheel, 0, -1);
    expect(prompt()).toContain('let it go');
    sweep(wheel, 0, 0);
    click('Back');
    expect(prompt()).toContain('Steer left');
    rig.tap('Escape');
    expect(onClose).not.toHaveBeenCalled();
    click(/^Wheel/);
    sweep(wheel, 0, -1, 0);
    wheel.disconnect();
    expect(prompt()).toMatch(/Plug in.*unplugged/);
    rig.tap('Escape');
    expect([onClose.mock.calls.length, storage.getItem()]).toEqual([1, null]);
  });
});

describe('a stored calibration', () => {
  function load(value) {
    const settings = [{ name: 'calibration', device: WHEEL.id, value }];
    const text = JSON.stringify({
      format: 'react-game-input/profiles',
      version: 1,
      players: [{ settings }],
    });
    const onError = vi.fn();
    const rig = createRig({ storage: memory(text), onError });
    return { rig, onError, pad: rig.connectGamepad(WHEEL), ...activate(rig, driving) };
  }

  it('of version 1 opens', () => {
    const { pad, read } = load({
      version: 1,
      mapping: 'standard',
      buttons: [
        null,
        null,
        null,
        null,
        null,
        { hat: 2, side: 3 },
        { button: 1 },
        { axis: 1, from: 1, to: -1 },
      ],
      axes: [[{ axis: 0, from: 0, to: -0.5 }, null], 1],
    });
    pad.move('Pad.Axis0', -0.25);
    pad.move('Pad.Axis1', -0.5);
    pad.move('Pad.Axis2', 0.7143);
    pad.press('Pad.Button1');
    expect(read()).toMatchObject({
      steer: { value: -0.5 },
      gas: { value: 0.75 },
      brake: { value: 1 },
      shift: { held: true },
    });
  });

  it('that is mangled fails no pad, and gives values in range', () => {
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant({ toString: 1, valueOf: 1 }));
    const field = fc.oneof({ arbitrary: fc.integer({ min: -1, max: 3 }), weight: 100 }, junk);
    const travel = fc.dictionary(
      fc.constantFrom('axis', 'from', 'to', 'button', 'hat', 'side'),
      field,
    );
    const list = fc.array(fc.oneof(travel, fc.tuple(travel, travel), field), {
      minLength: 8,
      maxLength: 16,
    });
    const check = (buttons, axes) => {
      const { rig, pad, read, onError } = load({ version: 1, mapping: 'standard', buttons, axes });
      pad.move('Pad.Axis0', 0.5);
      expect(onError).not.toHaveBeenCalled();
      expect(Math.abs(read().steer.value)).toBeLessThanOrEqual(1);
      rig.dispose();
    };
    fc.assert(fc.property(list, list, check), { seed: 6, numRuns: 80 });
  });
});
