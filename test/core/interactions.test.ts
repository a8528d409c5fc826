import { ARROWS, button, vector } from 'react-game-input/core';
import { expect, it } from 'vitest';
import { play } from './helpers.js';

it('presses a hold when its time is up, with progress before', () => {
  const { rig, read, log } = play({ reload: button('KeyR', { hold: true }) });
  rig.press('KeyR');
  rig.advance(100);
  expect(read().reload).toMatchObject({ progress: 0.25, held: false, value: 0 });
  rig.advance(300);
  expect(log).toEqual(['press reload']);
  expect(read().reload).toMatchObject({ progress: 1, held: true, pressed: true, duration: 400 });
});

it('does nothing for a hold that is let go early, and stops asking for frames', () => {
  const { rig, read, log } = play({ reload: button('KeyR', { hold: 200 }) });
  rig.press('KeyR');
  rig.advance(150);
  expect(rig.needsFrame).toBe(true);
  rig.release('KeyR');
  expect(rig.needsFrame).toBe(false);
  rig.advance(500);
  expect(log).toEqual([]);
  expect(read().reload.progress).toBe(0);
});

it('completes a hold that passed during a slow frame', () => {
  const { rig, log } = play({ reload: button('KeyR', { hold: 200 }) });
  rig.press('KeyR');
  rig.stall(300);
  rig.release('KeyR');
  expect(log).toEqual(['press reload', 'release reload']);
});

it('fires a tap on a quick release only, and delays no other action', () => {
  const { rig, log } = play({ roll: button('Space', { tap: true }), run: button('Space') });
  rig.press('Space');
  expect(log.splice(0)).toEqual(['press run']);
  rig.advance(200);
  rig.release('Space');
  expect(log.splice(0)).toEqual(['press roll', 'release roll', 'release run']);
  rig.press('Space');
  rig.advance(201);
  rig.release('Space');
  expect(log).toEqual(['press run', 'release run']);
});

it('presses on the nth down when the gaps are short', () => {
  const { rig, log } = play({ dash: button('KeyD', { tapCount: 2 }) });
  rig.tap('KeyD');
  rig.advance(301);
  rig.tap('KeyD');
  expect(log).toEqual([]);
  rig.advance(300);
  rig.tap('KeyD');
  rig.tap('KeyD');
  expect(log).toEqual(['press dash', 'release dash']);
});

it('latches a toggle until the next press', () => {
  const { rig, read, log } = play({ crouch: button('KeyC', { toggle: true }) });
  rig.tap('KeyC');
  expect(read().crouch).toMatchObject({ held: true, value: 1, released: false });
  rig.tap('KeyC');
  expect(read().crouch).toMatchObject({ held: false, value: 0 });
  expect(log).toEqual(['press crouch', 'release crouch']);
});

it.each([
  ['a blur', (rig) => rig.blur()],
  ['a mask', (rig) => rig.manager.mask()],
  ['a modal layer', (rig) => rig.manager.addLayer({ modal: true })],
  ['deactivation', (_, input) => input.dispose()],
])('unlatches a toggle on %s', (_, takeAway) => {
  const { rig, input, log } = play({ crouch: button('KeyC', { toggle: true }) });
  rig.tap('KeyC');
  takeAway(rig, input);
  expect(log).toEqual(['press crouch', 'cancel crouch']);
});

it('repeats with marked presses and no release between them', () => {
  const presses = [];
  const { rig, read, log } = play(
    { step: vector(ARROWS, { repeat: true }) },
    { onPress: { step: ({ time, repeat }) => presses.push([time, repeat]) } },
  );
  rig.press('ArrowDown');
  rig.advance(550);
  rig.release('ArrowDown');
  rig.advance(500);
  expect(presses).toEqual([
    [0, false],
    [300, true],
    [400, true],
    [500, true],
  ]);
  expect(read().step.presses).toBe(4);
  expect(log).toEqual(['release step']);
});

it('completes a hold that came due in a slow frame before a mask takes it', () => {
  const { rig, log } = play({ reload: button('KeyR', { hold: 200 }) });
  rig.press('KeyR');
  rig.stall(300);
  rig.manager.mask();
  expect(log).toEqual(['press reload', 'cancel reload']);
});

it('unlatches a toggle by the control that set it, though another has drifted since', () => {
  const { rig, log } = play({ aim: button(['KeyQ', 'Pad.LeftTrigger'], { toggle: true }) });
  rig.tap('KeyQ');
  rig.connectGamepad().move('Pad.LeftTrigger', 0.05);
  rig.manager.mask({ devices: ['keyboard'] });
  expect(log).toEqual(['press aim', 'cancel aim']);
});

it('stops overdue repeats once a handler has deactivated the map', () => {
  let presses = 0;
  const onPress = { next: ({ repeat }) => (presses++, repeat && input.dispose()) };
  const { rig, input } = play({ next: button('KeyN', { repeat: true }) }, { onPress });
  rig.press('KeyN');
  rig.stall(1000);
  rig.advance(0);
  expect([presses, input.read().next.held, input.consume('next', 5000)]).toEqual([2, false, false]);
});

it('starts a tapCount over after a blur', () => {
  const { rig, log } = play({ dash: button('KeyD', { tapCount: 2 }) });
  rig.tap('KeyD');
  rig.blur();
  rig.tap('KeyD');
  expect(log).toEqual([]);
  rig.press('KeyD');
  expect(log).toEqual(['press dash']);
});
