import { WASD, button, defineActionMap, vector } from 'react-game-input/core';

export const fighter = defineActionMap('fighter', {
  move: vector([WASD, 'Pad.DPad', 'Pad.LeftStick']),
  punch: button(['KeyJ', 'Pad.West']),
  kick: button(['KeyK', 'Pad.South']),
});

export const vectorOf = (digit) => ({
  x: ((digit - 1) % 3) - 1,
  y: 1 - Math.floor((digit - 1) / 3),
});

/** Reads a script such as "2:100 3 6P", where each part lasts 50 ms unless it says otherwise. */
export const parseScript = (script) =>
  script.split(' ').map((part) => {
    const [, digit, buttons, ms = 50] = /^(\d)([PK]*)(?::(\d+))?$/.exec(part);
    return { ...vectorOf(Number(digit)), buttons, ms: Number(ms) };
  });

/** Plays a script on the keyboard. The buttons come before their direction, as the harder case. */
export function type(rig, script) {
  for (const { x, y, buttons, ms } of parseScript(script)) {
    for (const name of buttons) rig.tap(name === 'P' ? 'KeyJ' : 'KeyK');
    const keys = Object.entries({ KeyW: y < 0, KeyS: y > 0, KeyA: x < 0, KeyD: x > 0 });
    for (const [key, isDown] of keys) if (!isDown) rig.release(key);
    for (const [key, isDown] of keys) if (isDown) rig.press(key);
    if (ms) rig.advance(ms);
  }
}

export function tapAll(rig, keys, ms = 100) {
  for (const key of keys.split(' ')) {
    rig.tap(key);
    rig.advance(ms);
  }
}
