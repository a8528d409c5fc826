import { existsSync, readFileSync } from 'node:fs';
import { SourceMap, type SourceMapping } from 'node:module';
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
  const root = await createProject([inject('tarball')], {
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

test("a stack trace leads to the line and column of each call in the package's source", async () => {
  const root = await createProject([inject('tarball')], {
    'game.js': `
      import { button, defineActionMap } from 'react-game-input/core';
      try {
        defineActionMap('typo', { jump: button('Spcae') });
      } catch (error) {
        console.log(error.stack);
      }`,
  });
  const { stdout } = await execute(root, process.execPath, '--enable-source-maps', 'game.js');
  const calls = [...stdout.matchAll(/at (?:.*\()?(.*react-game-input.src.*):(\d+):(\d+)/g)].map(
    ([, file, line, column]) =>
      readFileSync(file!, 'utf8')
        .split('\n')
        [Number(line) - 1]!.slice(Number(column) - 1),
  );
  expect(calls.slice(0, 3)).toEqual([
    expect.stringMatching(/^new BindingError\(/),
    expect.stringMatching(/^bindingError\(/),
    expect.stringMatching(/^parseChord\(/),
  ]);

  // The build lengthens each `DEV`, which moves the rest of its line.
  const built = join(root, 'node_modules/react-game-input/dist/core/model/controls/parse.js');
  const lines = readFileSync(built, 'utf8').split('\n');
  const line = lines.findIndex((text) => /NODE_ENV.*explainChord/.test(text));
  const map = new SourceMap(JSON.parse(readFileSync(`${built}.map`, 'utf8')));
  const found = map.findEntry(line, lines[line]!.indexOf('explainChord')) as SourceMapping;
  const source = readFileSync(join(built, '..', found.originalSource), 'utf8').split('\n');
  expect(source[found.originalLine]!.slice(found.originalColumn)).toMatch(/^explainChord/);
});
