import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ACTIONS, Game, KEYS } from './game.js';

const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const [player, pick] = [fc.nat(1), fc.nat(7)];
const rarely = fc.nat(4).map((value) => value === 0);
const activation = fc.record({
  map: fc.nat(2),
  layer: fc.nat(3),
  priority: fc.nat(1),
  global: rarely,
  player: optional(player),
});
const mask = fc.record({
  actions: optional(fc.subarray(ACTIONS)),
  devices: optional(fc.subarray(['keyboard', 'gamepad'])),
  player: optional(player),
});
const does = (weight, name, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), ...parts),
});
const step = fc.oneof(
  does(
    20,
    'key',
    fc.constantFrom(...KEYS, 'KeyA', 'ShiftLeft'),
    fc.nat(4).map((value) => value > 1),
  ),
  does(5, 'south', player, fc.boolean()),
  does(3, 'stick', player, fc.constantFrom(-1, 0, 0, 1)),
  does(1, 'replug', player),
  does(1, 'focus', fc.boolean()),
  does(2, 'addLayer', rarely),
  does(2, 'addMask', mask),
  does(4, 'remove', fc.constantFrom('layers', 'masks', 'masks'), pick),
  does(4, 'activate', activation),
  does(1, 'dispose', pick),
  does(2, 'rebind', fc.nat(2), fc.constantFrom('KeyA', 'KeyB')),
  does(2, 'advance', fc.nat(100)),
  does(5, 'read', pick),
);

// For a long run: MODEL_RUNS=20000 MODEL_SEED=7 npx vitest run --project unit model
const settings = {
  numRuns: Number(process.env.MODEL_RUNS ?? 300),
  seed: Number(process.env.MODEL_SEED ?? 9),
};

it(
  'routes as the plain model does, and ends each press in one release or cancel',
  { timeout: 0 },
  () => {
    fc.assert(
      fc.property(activation, fc.array(step, { maxLength: 120, size: 'max' }), (first, steps) => {
        const game = new Game();
        try {
          for (const [name, ...parts] of [['activate', first], ...steps]) {
            game[name](...parts);
            game.compareHandlers();
          }
          for (const key of KEYS) game.key(key, false);
          for (const seat of [0, 1]) {
            game.south(seat, false);
            game.stick(seat, 0);
          }
          for (const [index, { heard, input }] of game.readers.entries()) {
            game.read(index);
            for (const name of ACTIONS)
              expect([input.read()[name].held, heard[name].press]).toEqual([
                false,
                heard[name].release + heard[name].cancel,
              ]);
          }
        } finally {
          game.rig.dispose();
        }
      }),
      settings,
    );
  },
);
