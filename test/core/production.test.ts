import { afterAll, beforeAll, expect, test, vi } from 'vitest';

let core;

beforeAll(async () => {
  vi.stubEnv('NODE_ENV', 'production');
  vi.resetModules();
  core = await import('react-game-input/core');
});

afterAll(() => vi.unstubAllEnvs());

test("a programmer's mistake keeps its code and place, and points to a development build", () => {
  expect(() => core.defineActionMap('ship', { move: core.vector('Space') })).toThrow(
    expect.objectContaining({
      code: 'wrong-shape',
      context: { map: 'ship', action: 'move' },
      message:
        'In map "ship", action "move": wrong-shape. A development build names the cause and the remedy.',
    }),
  );
});

test('a control that a player may have typed is still explained', () => {
  expect(() => core.parseControl('Spcae')).toThrow('Did you mean "Space"?');
});

test('a player is told what is wrong with each entry of an imported profile', () => {
  const map = core.defineActionMap('ship', { move: core.vector(core.WASD) });
  const manager = core.createInputManager({ storageKey: null });
  const bindings = ['Space', { up: 'KeyI' }, 'Spcae'].map((binding, slot) => ({
    map: 'ship',
    action: 'move',
    device: 'keyboard',
    slot,
    binding,
  }));
  const file = { format: 'react-game-input/profiles', version: 1, players: [{ bindings }] };
  const { problems } = core
    .createRemapper(manager, { maps: [map] })
    .importProfile(JSON.stringify(file));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('not one that this vector action can use'),
    expect.stringContaining('not one that this vector action can use'),
    expect.stringContaining('Did you mean "Space"?'),
  ]);
});
