import { fireEvent, screen } from '@testing-library/react';
import { CalibrationWizard, RemapPanel, useLastDevice } from 'react-game-input';
import { button, vector } from 'react-game-input/core';
import { describe, expect, it } from 'vitest';
import { activate, createRig, mapOf, play, stub } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';

const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0.0.0 Mobile';
const actions = {
  jump: button('Pad.South'),
  menu: vector('Pad.DPad'),
  move: vector('Pad.LeftStick'),
};
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

const LINUX = 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0.0.0';

it.each([
  ['an Android phone', true, ANDROID, 5],
  ['an Android television', true, ANDROID, 0],
  ['an Android tablet in desktop mode', true, LINUX, 5],
  ['a Linux desktop', false, LINUX, 0],
])('on %s, a pad with no mapping has a right stick too: %s', (_, works, userAgent, points) => {
  stub(navigator, 'userAgent', userAgent);
  stub(navigator, 'maxTouchPoints', points);
  const { rig, read } = play({ ...actions, look: vector('Pad.RightStick') });
  const pad = rig.connectGamepad({ id: 'GameSir-X2', mapping: '' });
  pad.press('Pad.Button0');
  pad.press('Pad.Button15');
  pad.move('Pad.Axis1', -1);
  pad.move('Pad.Axis2', 1);
  expect(read()).toMatchObject({
    jump: { held: true },
    menu: { x: 1 },
    move: { y: -1 },
    look: { x: +works },
  });
});

it.each([
  ['Pro Controller Extended Gamepad', 'East South North West'],
  ['Joy-Con (L/R) Extended Gamepad', 'East South North West'],
  ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'South East West North'],
  ['Xbox Wireless Controller Extended Gamepad', 'South East West North'],
])('the first four buttons of %s are %s', (id, order) => {
  const rig = createRig();
  const pad = rig.connectGamepad({ id });
  const places = [0, 1, 2, 3].map((index) => {
    pad.press(`Pad.Button${index}`);
    const { isHeld } = rig.manager.gamepads[0];
    const held = ['South', 'East', 'West', 'North'].filter((name) => isHeld(`Pad.${name}`));
    pad.release(`Pad.Button${index}`);
    return held.join('+');
  });
  expect(places.join(' ')).toBe(order);
});

it.each([
  ['xbox', 'Microsoft X-Box 360 pad 0 (STANDARD GAMEPAD Vendor: 28de Product: 11ff)'],
  ['xbox', '28de-1205-Steam Deck'],
  ['xbox', 'Generic X-Box pad'],
  ['xbox', 'Controller (Vendor: 20d6 Product: 2001)'],
  ['xbox', 'e6f-2d6-Victrix Gambit'],
  ['xbox', 'Logitech Gamepad F310 (STANDARD GAMEPAD Vendor: 046d Product: c21d)'],
  ['playstation', 'Razer Wolverine V2 Pro (Vendor: 1532 Product: 100b)'],
  ['playstation', '146b-0d01-Revolution Pro Controller'],
  ['playstation', 'f0d-ee-HORIPAD mini4'],
  ['playstation', '0e6f-0209-Victrix Pro FS'],
  ['playstation', 'PS4 Fun Controller'],
  ['nintendo', 'HORIPAD S (STANDARD GAMEPAD Vendor: 0f0d Product: 00c1)'],
  ['nintendo', '20d6-a711-Core (Plus) Wired Controller'],
  ['nintendo', '0e6f-0184-Faceoff Deluxe+ Audio'],
  ['playstation', 'Afterglow Gamepad for PS3 (Vendor: 0e6f Product: 0111)'],
  ['playstation', '24c6-fafb-Arcade Stick for PlayStation 4'],
  ['nintendo', '0e6f-0241-Rock Candy Wired Controller for Nintendo Switch'],
  ['xbox', 'Fighting Stick for Xbox One (Vendor: 0f0d Product: 0084)'],
  ['nintendo', '20d6-a711-Pad for PS3 and Nintendo Switch'],
  ['xbox', 'Wireless Controller (Vendor: 045e Product: 0b13)'],
  ['generic', 'Joy-Con (L) (STANDARD GAMEPAD Vendor: 057e Product: 2006)'],
  ['generic', '57e-2007-Wireless Gamepad'],
  ['generic', 'Joy-Con (R) Extended Gamepad'],
  ['generic', 'Nintendo Switch Left Joy-Con'],
  ['nintendo', '057e-2008-Nintendo Switch Combined Joy-Cons'],
  ['generic', 'Saitek Pro Flight Switch Panel (Vendor: 06a3 Product: 0d67)'],
  ['generic', '0079-0006-Generic USB Joystick'],
])('gives %s prompts to %s', (family, id) => {
  const { rig, results } = renderResults(() => useLastDevice());
  rig.connectGamepad({ id }).tap('Pad.South');
  expect(results.at(-1).family).toBe(family);
});

describe('the wizard', () => {
  function calibrate(options, prepare = () => {}) {
    let text = null;
    const storage = { getItem: () => text, setItem: (_, value) => void (text = value) };
    const { rig, unmount } = renderGame(<CalibrationWizard />, { storage });
    const pad = rig.connectGamepad(options);
    prepare();
    click(/^Gamepad/);
    const show = (push, release) => {
      for (const step of [() => {}, push, release]) {
        step();
        rig.advance(500);
      }
    };
    function laterVisit() {
      click('Finish');
      click('Save');
      unmount();
      const later = createRig({ storage });
      return { ...activate(later, actions), pad: later.connectGamepad(options) };
    }
    return { pad, show, laterVisit };
  }

  it('learns a hat that Linux gives as two axes, diagonals included', () => {
    const { pad, show, laterVisit } = calibrate({ mapping: '', axes: [0, 0, 0, 0, 0, 0] });
    for (let i = 0; i < 4; i++) click('Skip');
    for (const [axis, end] of [
      [5, -1],
      [5, 1],
      [4, -1],
      [4, 1],
    ])
      show(
        () => pad.move(`Pad.Axis${axis}`, end),
        () => pad.move(`Pad.Axis${axis}`, 0),
      );
    const later = laterVisit();
    later.pad.move('Pad.Axis5', -1);
    expect(later.read().menu).toMatchObject({ x: 0, y: -1 });
    later.pad.move('Pad.Axis4', 1);
    expect(later.read().menu.x).toBeCloseTo(Math.SQRT1_2);
  });

  it.each([
    ['that Firefox calls standard', '1209-4f54-EdgeTX Radiomaster', () => {}],
    ['that the player adds', 'Odd pad (STANDARD GAMEPAD)', () => click(/Odd pad/)],
  ])('corrects a pad %s', (_, id, prepare) => {
    const { pad, show, laterVisit } = calibrate({ id }, prepare);
    show(
      () => pad.press('Pad.North'),
      () => pad.release('Pad.North'),
    );
    const later = laterVisit();
    later.pad.tap('Pad.South');
    expect(later.log).toEqual([]);
    later.pad.press('Pad.North');
    expect(later.log).toEqual(['press jump']);
  });

  it('is offered by the panel for a guessed layout, with no warning', () => {
    const { rig } = renderGame(<RemapPanel maps={[mapOf(actions)]} />);
    rig.connectGamepad({ id: '1209-4f54-EdgeTX Radiomaster' });
    fireEvent.click(screen.getByText('Gamepad', { selector: 'button' }));
    expect(screen.getByRole('button', { name: 'Calibrate' })).toBeVisible();
    expect(screen.queryByText(/no standard layout/)).toBeNull();
  });
});
