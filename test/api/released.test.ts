// @vitest-environment node
import { readFileSync, readdirSync } from 'node:fs';
import * as main from 'react-game-input';
import * as core from 'react-game-input/core';
import * as devtools from 'react-game-input/devtools';
import * as testing from 'react-game-input/testing';
import * as worker from 'react-game-input/worker';
import { describe, expect, test } from 'vitest';
import released from '../released/names.json';

/** The files of a folder, without their comments. */
const codeIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .map((text) => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, ''));

const IMPORT = /^import (?:type )?\{([^}]*)\} from '([^']*)';/gm;

function namesUsedFrom(entry) {
  return codeIn('test/released', /\.tsx?$/).flatMap((text) => {
    const words = new Set(text.replace(IMPORT, '').match(/\w+/g));
    return [...text.matchAll(IMPORT)]
      .flatMap(([, names, from]) => (from === entry ? names.match(/\w+/g) : []))
      .filter((name) => words.has(name));
  });
}

describe.each([
  ['react-game-input', main],
  ['react-game-input/core', core],
  ['react-game-input/devtools', devtools],
  ['react-game-input/testing', testing],
  ['react-game-input/worker', worker],
])('%s', (entry, exported) => {
  const { values, types } = released.entries[entry];

  test('has each released export at run time', () => {
    expect(values.filter((name) => exported[name] === undefined)).toEqual([]);
  });

  test('has each released export used by the frozen game', () => {
    const used = namesUsedFrom(entry);
    expect([...values, ...types].filter((name) => !used.includes(name))).toEqual([]);
  });
});

test('each released CSS variable is still read by a style', () => {
  const styles = codeIn('src', /\.css$/).join('\n');
  const read = new Set([...styles.matchAll(/var\(\s*(--[\w-]+)/g)].map(([, name]) => name));
  expect(released.cssVariables.filter((name) => !read.has(name))).toEqual([]);
});

test('each released error code is still in the source', () => {
  const source = codeIn('src', /\.tsx?$/).join('\n');
  expect(released.errorCodes.filter((code) => !source.includes(`'${code}'`))).toEqual([]);
});
