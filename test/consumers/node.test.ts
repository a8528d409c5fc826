import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { execute } from './package.js';
import { createProject, typeCheck } from './project.js';

const game = `
  import { button, createInputManager, defineActionMap } from 'react-game-input/core';
  import { createTestInput } from 'react-game-input/testing';
  import { receiveInput } from 'react-game-input/worker';
  createInputManager().start()();
  const rig = createTestInput();
  const input = rig.manager.activate(defineActionMap('node', { jump: button('Space') }));
  rig.tap('Space');
  console.log(input.read().jump.presses, typeof receiveInput);`;

test('the core, the rig and the worker entry run and type-check in Node with no React', async () => {
  // npm would add React as the peer of a dependency.
  const root = await createProject([inject('tarball'), '--omit=peer'], {
    'game.js': game,
    'typed.ts': game,
  });
  expect(existsSync(join(root, 'node_modules/react'))).toBe(false);
  expect(await execute(root, process.execPath, 'game.js')).toEqual({
    stdout: '1 function\n',
    stderr: '',
  });
  await expect(typeCheck(root, 'typed.ts')).resolves.toBe('');
});
