// @vitest-environment node
import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readReference } from '../../scripts/reference/read.mjs';

const reference = readReference();
const subjects = Object.values(reference);

const rowsOf = ({ props, parameters, results }) =>
  props ?? [
    ...parameters.filter(({ name }) => name !== 'options'),
    ...parameters.flatMap(({ members }) => members),
    ...results,
  ];

it('finds the hooks and components of every entry, and nothing else', () => {
  expect(Object.keys(reference)).toEqual(
    expect.arrayContaining(['useChord', 'RemapPanel', 'InputInspector', 'useHidGamepad']),
  );
  expect(reference).not.toHaveProperty('EngineError');
  expect(reference).not.toHaveProperty('defineActionMap');
});

it("reads an option's type, comment and default from the source", () => {
  const options = reference.useGameLoop.parameters.find(({ name }) => name === 'options');
  expect(options.members).toContainEqual({
    name: 'paused',
    type: 'boolean',
    isOptional: true,
    default: '`false`',
    description: 'Stops the loop. What its readers gather meanwhile is dropped.',
  });
});

it('has a sentence on every export, parameter, option, prop and result', () => {
  const isSentence = (text) => /^[^-].*\.$/.test(text);
  const undescribed = subjects.flatMap((subject) =>
    [{ name: 'summary', description: subject.summary }, ...rowsOf(subject)]
      .filter(({ description }) => !isSentence(description))
      .map(({ name }) => `${subject.name}: ${name}`),
  );
  expect(undescribed).toEqual([]);
});

it('has one example for each', () => {
  expect(new Set(readdirSync('stories/examples'))).toEqual(
    new Set(subjects.map(({ name }) => `${name}.tsx`)),
  );
});

it.each(subjects)('the example of $name uses it, and imports only the package', ({ name }) => {
  const code = readFileSync(`stories/examples/${name}.tsx`, 'utf8');
  const imports = [...code.matchAll(/(?:from|import) '(.*)';$/gm)].map(([, from]) => from);
  expect(code).toMatch(new RegExp(`<${name}\\b|\\b${name}\\(`));
  expect(imports.filter((from) => !/^react(-game-input(\/.*)?)?$/.test(from))).toEqual([]);
});
