import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { checkImports } from '../../scripts/imports/rules.mjs';
import { writeTree } from './tree.js';

const exports = { '.': { types: './dist/index.d.ts', default: './dist/index.js' } };

/** The first line of each problem in a source tree. */
function check(source: Record<string, string>) {
  const files = Object.entries(source).map(([file, text]) => [`src/${file}`, text]);
  const root = writeTree({
    'package.json': JSON.stringify({ exports }),
    ...Object.fromEntries(files),
  });
  return checkImports(root).map((problem) => problem.split('\n')[0]);
}

/** A tree in which each file imports the next. */
function chain(...files: string[]) {
  const tree = Object.fromEntries(files.map((file) => [`${file}.ts`, '']));
  files.slice(1).forEach((to, index) => {
    const path = posix.relative(posix.dirname(files[index]!), to);
    tree[`${files[index]}.ts`] += `import type { T${index} } from './${path}.js';`;
  });
  return tree;
}

const CORE = ['support', 'model', 'reading', 'runtime', 'devices', 'features', 'manager'];
const ORDER = [
  ...CORE.map((name) => `core/${name}/a`),
  'core/index',
  'react/a',
  'components/a',
  'devtools/a',
];

test('imports that follow the order pass, and so does a hook that imports the worker', () => {
  expect(check(chain(...ORDER.toReversed()))).toEqual([]);
  expect(check(chain('react/a', 'worker/a', 'core/reading/a'))).toEqual([]);
});

test.each([
  ...ORDER.slice(1).map((to, index) => [ORDER[index]!, to]),
  ['components/a', 'worker/a'],
])('%s may not import %s', (from, to) => {
  expect(check(chain(from, to))).toEqual([
    `Against the order: src/${from}.ts imports src/${to}.ts.`,
  ]);
});

test.each([
  "import { a } from '../model/a.js';",
  "import { type A } from '../model/a.js';",
  "import '../model/a.js';",
  "export type { A } from '../model/a.js';",
  "export * from '../model/a.js';",
  "type B = import('../model/a.js').A;",
  "void import('../model/a.js');",
])('%s counts as an import', (text) => {
  expect(check({ 'core/support/a.ts': text, 'core/model/a.ts': '' })).toHaveLength(1);
});

test('a file of the core outside its folders is refused', () => {
  expect(check({ 'core/engine.ts': '' })).toEqual([
    expect.stringContaining('No place in the order'),
  ]);
});

test.each([
  [['react/x/a', 'react/y/a', 'react/z/a', 'react/x/b'], 'src/react/x, src/react/y, src/react/z'],
  [['react/a', 'react/x/a', 'react/b'], 'src/react/*, src/react/x'],
  [['react/x/p/a', 'react/y/a', 'react/x/q/a'], 'src/react/x, src/react/y'],
  [['react/a', 'worker/a', 'react/b'], 'src/react, src/worker'],
])('%j is a circle of folders, though not of files', (files, folders) => {
  expect(check(chain(...files))).toEqual([`A circle of folders: ${folders}.`]);
});

test('an entry file makes no circle of folders', () => {
  expect(check(chain('devtools/a', 'index', 'devtools/b'))).toEqual([]);
});

test('a circle may have eight files, but not nine', () => {
  const ring = (length) => chain(...Array.from({ length }, (_, n) => `react/f${n}`), 'react/f0');
  expect(check(ring(8))).toEqual([]);
  expect(check(ring(9))).toEqual(['A circle of 9 files:']);
});

test.each(['react', 'react/jsx-runtime', 'react-dom'])('the core may not import %s', (name) => {
  const text = `import type { A } from '${name}';`;
  expect(check({ 'core/model/a.ts': text, 'react/a.ts': text })).toEqual([
    `React in the core: src/core/model/a.ts imports ${name}.`,
  ]);
});

test.each([
  ["import { a } from '../core/support/a.js';", 0],
  ["import { a } from '../core/model/a.js';", 0],
  ["import type { Shown } from '../core/runtime/a.js';", 0],
  ["import { type Shown } from '../core/common.js';", 0],
  ["import type { Hidden } from '../core/runtime/a.js';", 1],
  ["import type { Shown } from '../core/runtime/namesake.js';", 1],
  ["import { shown } from '../core/runtime/a.js';", 1],
  ["import * as all from '../core/runtime/a.js';", 1],
])('in a component, %s makes %i problems', (text, count) => {
  const problems = check({
    'index.ts': "export * from './core/common.js';",
    'core/common.ts': "export { shown, type Shown } from './runtime/a.js';",
    'core/support/a.ts': '',
    'core/model/a.ts': '',
    'core/runtime/a.ts': '',
    'core/runtime/namesake.ts': '',
    'components/a.tsx': text,
  });
  expect(problems).toEqual(Array(count).fill(expect.stringContaining("The core's insides")));
});
