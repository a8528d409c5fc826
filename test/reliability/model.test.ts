import { act } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { CALLBACKS, FAULTS } from './faults.js';
import { Game, KEYS, PAD_BUTTONS } from './game.js';
import { ACTIONS } from './model.js';
import { does, settings } from './runs.js';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const [player, pick] = [fc.nat(1), fc.nat(7)];
const rarely = fc.nat(4).map((value) => value === 0);
const activation = fc.record({
  // Two uses of one map are the rule.
  map: fc.constantFrom(0, 0, 0, 1, 2),
  layer: fc.nat(3),
  priority: fc.nat(1),
  global: rarely,
  player: optional(player),
});
const filter = {
  actions: optional(fc.subarray(ACTIONS)),
  devices: optional(fc.subarray(['keyboard', 'gamepad'])),
};
const mask = fc.record({ ...filter, player: optional(player) });
const step = fc.oneof(
  does(
    20,
    'key',
    fc.constantFrom(...KEYS, 'KeyA', 'ShiftLeft'),
    fc.nat(4).map((value) => value > 1),
  ),
  does(8, 'tap', fc.constantFrom('KeyE', 'KeyJ', 'KeyK', 'KeyT', 'KeyU'), fc.nat(4)),
  does(6, 'key', fc.constantFrom('KeyJ', 'KeyK'), fc.constant(true)),
  does(14, 'padButton', player, fc.constantFrom(...PAD_BUTTONS, 'Pad.West'), fc.boolean()),
  does(8, 'roll', player, fc.nat(1), fc.nat(1)),
  does(3, 'stick', player, fc.constantFrom(-1, 0, 0, 1)),
  does(1, 'replug', player),
  does(1, 'focus', fc.boolean()),
  does(2, 'addLayer', rarely, fc.constant(undefined)),
  does(1, 'addLayer', fc.constant(true), fc.record(filter)),
  does(2, 'addMask', mask),
  does(4, 'remove', fc.constantFrom('layers', 'masks', 'masks'), pick),
  does(4, 'activate', activation),
  does(1, 'dispose', pick),
  does(2, 'rebind', fc.nat(2), fc.constantFrom('KeyA', 'KeyB')),
  does(1, 'turbo', fc.nat(2), fc.boolean()),
  does(2, 'singlePress', fc.nat(2), fc.constantFrom('charge', 'dash'), fc.boolean()),
  does(2, 'debounce', fc.constantFrom(0, 0, 100, 300)),
  does(1, 'pressPoint', fc.constantFrom(0.1, 0.5, 0.9)),
  does(8, 'advance', fc.nat(7)),
  does(5, 'read', pick),
  does(3, 'point', fc.nat(300), fc.nat(300)),
  does(
    10,
    'fail',
    fc.constantFrom(...CALLBACKS),
    fc.constantFrom(...Object.keys(FAULTS)),
    fc.nat(4),
  ),
);

const prepared = (next) => (next[0] === 'activate' ? [['calmDown'], next] : [next]);

it(
  'routes as the plain model does, and ends each press in one release or cancel',
  { timeout: 0 },
  () => {
    // The maps have a gap between a tap and a hold on purpose.
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    fc.assert(
      fc.property(activation, fc.array(step, { maxLength: 120, size: 'max' }), (first, steps) => {
        const game = new Game();
        try {
          for (const [name, ...parts] of [['activate', first], ...steps].flatMap(prepared)) {
            act(() => void game[name](...parts));
            game.compareHandlers();
            game.selectors.compare(game.model.activations);
          }
          for (const key of KEYS) game.key(key, false);
          for (const seat of [0, 1]) {
            for (const name of PAD_BUTTONS) game.padButton(seat, name, false);
            game.stick(seat, 0);
            game.roll(seat, 0, 0);
          }
          expect([game.faulty.leftovers, game.errors.filter((text) => text !== 'Boom')]).toEqual([
            [],
            [],
          ]);
          // Only a toggle outlasts its controls.
          game.focus(false);
          for (const [index, { heard, input }] of game.readers.entries()) {
            game.read(index);
            for (const name of ACTIONS)
              expect([input.read()[name].held, heard[name].press - heard[name].repeats]).toEqual([
                false,
                heard[name].release + heard[name].cancel,
              ]);
          }
        } finally {
          game.selectors.unmount();
          game.rig.dispose();
        }
      }),
      settings,
    );
  },
);
