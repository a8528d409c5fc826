import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { inlineDev } from '../../scripts/build/inline-dev.mjs';
import { plainTypedArrays } from '../../scripts/build/plain-typed-arrays.mjs';
import { listEntries } from '../../scripts/entries.mjs';
import { developmentTexts } from '../../scripts/size/development-texts.mjs';
import { writeTree } from './tree.js';

describe('the inlined test for development', () => {
  const code = inlineDev('a.js', "[DEV ? 'long' : '', !DEV, { DEV }.DEV]").toString();

  test('is true in development', () => {
    expect(runInNewContext(code, { DEV: true, process: { env: {} } })).toEqual([
      'long',
      false,
      true,
    ]);
  });

  test('does not read a process that is not there', () => {
    expect(runInNewContext(code, { DEV: false })).toEqual(['', true, false]);
  });

  test('refuses another name for DEV', () => {
    expect(() => inlineDev('a.js', "import { DEV as D } from './dev.js';")).toThrow('renames DEV');
  });
});

test('declarations give typed arrays no type argument', () => {
  expect(
    plainTypedArrays(
      'a.d.ts',
      'type A = [Int8Array<ArrayBuffer>, DataView<ArrayBuffer>, Array<1>]',
    ),
  ).toBe("type A = [ReturnType<Int8Array['slice']>, DataView, Array<1>]");
});

test('declarations leave out a member that is tagged as internal', () => {
  const root = writeTree({
    'a.ts': 'export interface A {\n  shown: 1;\n  /** @internal */\n  hidden: 2;\n}',
    'tsconfig.json': JSON.stringify({
      extends: resolve('tsconfig.build.json'),
      compilerOptions: { rootDir: '.', outDir: 'dist', lib: ['es5'] },
      include: ['a.ts'],
    }),
  });
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', root]);
  expect(readFileSync(join(root, 'dist/a.d.ts'), 'utf8').match(/shown|hidden/g)).toEqual(['shown']);
});

test('a pattern in `exports` gives an entry for each file', () => {
  const exports = {
    './locales/*': { types: './dist/locales/*.d.ts', default: './dist/locales/*.js' },
  };
  const root = writeTree({
    'package.json': JSON.stringify({ exports }),
    'src/locales/pt-BR.ts': '',
  });
  expect(listEntries(root)).toEqual([
    {
      subpath: '/locales/pt-BR',
      source: 'src/locales/pt-BR.ts',
      built: './dist/locales/pt-BR.js',
      types: './dist/locales/pt-BR.d.ts',
    },
  ]);
});

test('development texts are those behind DEV, and those that one bundler drops', () => {
  const root = writeTree({
    'a.ts': `
      const check = () => warn('inside a check');
      if (DEV && odd) warn(check(), 'behind an if', 'used in both');
      else warn(DEV ? \`in a template \${a}\` : 'for production', 'used in both');`,
  });
  const bundles = [{ development: 'inside a check, for production', production: 'for production' }];
  expect(developmentTexts(root, bundles)).toEqual([
    'behind an if',
    'in a template ',
    'inside a check',
  ]);
});
