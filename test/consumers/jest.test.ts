import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { listEntries } from '../../scripts/entries.mjs';
import { execute, repository } from './package.js';
import { createProject, fixture, pinned } from './project.js';

const JEST = ['jest@30.2.0', 'jest-environment-jsdom@30.2.0', '@babel/preset-env@7.28.5'];

const manual = readFileSync(join(repository, 'docs/testing.md'), 'utf8');
const setting = /^transformIgnorePatterns.*/m.exec(manual)![0];

const gameTest = `
  ${listEntries(repository)
    .map(({ subpath }) => `import 'react-game-input${subpath}';`)
    .join('\n')}
  import { playWithRig } from './rig.js';
  test('plays', () => expect(playWithRig()).toEqual(['down 0', 'up 1', 'down 1']));`;

test("every entry loads in Jest with the manual's one setting, and the rig plays", async () => {
  const libraries = ['react', 'react-dom', '@testing-library/react', '@testing-library/dom'];
  const root = await createProject([inject('tarball'), ...libraries.map(pinned), ...JEST], {
    'package.json': '{ "private": true }',
    'babel.config.json':
      '{ "presets": [["@babel/preset-env", { "targets": { "node": "current" } }]] }',
    'jest.config.js': `module.exports = { testEnvironment: 'jsdom', ${setting} };`,
    'rig.js': readFileSync(fixture('game/rig.js'), 'utf8'),
    'game.test.js': gameTest,
  });
  const { stderr } = await execute(root, process.execPath, 'node_modules/jest/bin/jest.js');
  expect(stderr).toMatch(/Tests: +1 passed/);
});
