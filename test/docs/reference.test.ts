// @vitest-environment node
import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SEARCH_WORDS } from '../../.storybook/search-words.mjs';
import { readReference } from '../../scripts/reference/read.mjs';
import { anchorOf } from '../../stories/docs/anchor.js';

const { reference, types } = readReference();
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
    names: {},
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

it('explains each type that a table names, unless it is of the language, the DOM or React', () => {
  const standard =
    /^(Omit|Pick|Partial|Record|Readonly(Set)?|Promise(Like)?|Error(Info)?|React(Node)?|ComponentType|HTML\w+|\w+Array|ArrayBuffer|AbortSignal|OffscreenCanvas|Worker|AudioContext|Window|Element|Document|Transferable|Intl)$/;
  const entries = Object.values(types);
  const rows = [
    ...subjects.flatMap((subject) => [...rowsOf(subject), ...(subject.calls ?? [])]),
    ...entries.flatMap(({ members, definition = [] }) => members.concat(definition)),
  ];
  const unexplained = rows.flatMap(({ type, names }) =>
    (type.replace(/'.*?'/g, '').match(/(?<![.\w])[A-Z]\w*/g) ?? []).filter(
      // A generic function or a mapped type introduces its own names.
      (word) =>
        !types[names[word]] &&
        !standard.test(word) &&
        !new RegExp(`<[^(]*${word}[^(]*>\\(|\\[${word} in `).test(type),
    ),
  );
  expect(unexplained).toEqual([]);
  expect(reference.useChord.parameters[0].type).toBe('Chords');
  expect(types.Origin.description).toContain('from which a pointer gives a vector its direction');
  const empty = entries.filter((type) => !type.description && !type.definition && !type.members[0]);
  expect(empty.map(({ name }) => name)).toEqual([]);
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

it("has a place in the manual for each of Storybook's search words", () => {
  const lost = Object.keys(SEARCH_WORDS).filter((place) => {
    const [file, anchor] = place.split('#');
    const headings = readFileSync(`docs/${file}`, 'utf8').match(/(?<=^#+ ).*/gm);
    return anchor && !headings.map(anchorOf).includes(anchor);
  });
  expect(lost).toEqual([]);
});
