// @vitest-environment node
import { button, touchDevice } from 'react-game-input/core';
import { expect, it } from 'vitest';
import { activate, createRig } from './helpers.js';

it.each(['KeyW', 'Mouse.Left', 'Touch.LongPress'])(
  'lets go of %s on a blur with no DOM',
  (control) => {
    const rig = createRig();
    rig.manager.addDevice(touchDevice);
    const { log } = activate(rig, { go: button(control) });
    rig.press(control);
    rig.blur();
    rig.focus();
    expect(rig.manager.keyboard.isHeld('KeyW')).toBe(false);
    rig.press(control);
    expect(log).toEqual(['press go', 'cancel go', 'press go']);
  },
);
