import fc from 'fast-check';
import { button, createRemapper, defineActionMap } from 'react-game-input/core';
import { expect, it } from 'vitest';
import { createRig, stub } from '../core/helpers.js';
import { KEY, slowStorage } from './helpers.js';

const MANAGERS = 3;
const names = Array.from({ length: 40 }, (_, i) => `action${i}`);
const map = defineActionMap(
  'game',
  Object.fromEntries(names.map((name) => [name, button('KeyA')])),
);

const manager = fc.nat(MANAGERS - 1);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('edit'), manager) },
  { weight: 6, arbitrary: fc.tuple(fc.constant('answer'), fc.nat(5)) },
  fc.tuple(fc.constantFrom('fail', 'failAfterAll'), fc.nat(5)),
  fc.tuple(fc.constantFrom('reload', 'wait'), manager),
);

async function microtasks() {
  for (let i = 0; i < 40; i++) await Promise.resolve();
}

let lastHolder;
const locks = {
  request(_, work) {
    const result = lastHolder.then(work);
    lastHolder = result.catch(() => {});
    return result;
  },
};

it.each([
  ['in one page', false],
  ['in tabs with Web Locks', true],
])(
  'loses no acknowledged edit of managers %s over a slow, failing storage',
  async (_, isTabs) => {
    if (isTabs) stub(navigator, 'locks', locks);
    await fc.assert(
      fc.asyncProperty(
        fc.array(step, { maxLength: names.length - MANAGERS, size: 'max' }),
        async (steps) => {
          lastHolder = Promise.resolve();
          const storage = slowStorage();
          const games = Array.from({ length: MANAGERS }, (__, index) => {
            const rig = createRig({ storage: isTabs ? { ...storage } : storage });
            return { rig, index, made: [], ...createRemapper(rig.manager, { maps: [map] }) };
          });
          const unused = [...names];
          const acknowledged = new Set();
          const actionsIn = (text) =>
            JSON.parse(text).players[0].bindings.map(({ action }) => action);
          const stored = () => (storage.items.has(KEY) ? actionsIn(storage.items.get(KEY)) : []);
          function edit(game) {
            game.made.push(unused.pop());
            game.clear({ map: 'game', action: game.made.at(-1), device: 'keyboard', slot: 0 });
          }
          const take = (at) => storage.calls.splice(at % storage.calls.length, 1)[0];
          const commands = {
            edit: (at) => edit(games[at]),
            answer: (at) => take(at)?.answer(),
            fail: (at) => take(at)?.fail(),
            failAfterAll(at) {
              const call = take(at);
              call?.fail();
              call?.answer();
            },
            reload: () => window.dispatchEvent(new StorageEvent('storage', { key: KEY })),
            wait: (at) => games[at].rig.advance(5100),
          };

          for (const [command, at] of steps) {
            commands[command](at);
            await microtasks();
            for (const { getState, made } of games) {
              const { unsaved, groups } = getState();
              if (!unsaved) for (const name of made) acknowledged.add(name);
              const shown = groups[0].actions
                .filter(({ changed }) => changed)
                .map(({ action }) => action);
              expect(shown).toEqual(expect.arrayContaining(made));
            }
            expect(stored()).toEqual(expect.arrayContaining([...acknowledged]));
          }

          // Once the storage works, the next edit saves those that failed too.
          games.forEach(edit);
          for (await microtasks(); storage.calls.length; await microtasks()) take(0).answer();
          expect(new Set(stored())).toEqual(new Set(games.flatMap(({ made }) => made)));
          for (const { rig } of games) rig.dispose();
        },
      ),
      { seed: 13, numRuns: 40 },
    );
  },
  30_000,
);
