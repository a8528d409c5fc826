// @vitest-environment node
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { listEntries } from '../../scripts/entries.mjs';
import { parse } from '../../scripts/syntax.mjs';

const statementsOf = (file) => parse(file, readFileSync(file, 'utf8')).body;

/** Each hook's signatures, with the names that its entry exports. */
const hooks = listEntries().flatMap(({ source }) => {
  const exports = statementsOf(source).flatMap(({ specifiers = [], source: from }) =>
    specifiers.map(({ exported }) => ({ name: exported?.name, from: from?.value })),
  );
  const exported = exports.map(({ name }) => name);
  return exports
    .filter(({ name }) => /^use[A-Z]/.test(name))
    .map(({ name, from }) => {
      const declared = statementsOf(join(dirname(source), from.replace(/js$/, 'ts')))
        .map(({ declaration }) => declaration)
        .filter((declaration) => declaration?.id?.name === name);
      // The body of a function with overloads is not public.
      return { name, exported, signatures: declared.length > 1 ? declared.slice(0, -1) : declared };
    });
});

/** Whether a game can write the type with only keywords and these names. */
function isWritable(type, names) {
  if (type.type === 'TSTypeReference') return names.includes(type.typeName.name);
  if (type.type === 'TSUnionType') return type.types.every((each) => isWritable(each, names));
  const inner = type.elementType ?? type.typeAnnotation;
  return inner ? isWritable(inner, names) : type.type.endsWith('Keyword');
}

it.each(hooks)('the options and the result of $name have exported types', (hook) => {
  expect(hook.signatures).not.toEqual([]);
  for (const { params, returnType, typeParameters } of hook.signatures) {
    const names = [
      ...hook.exported,
      ...(typeParameters?.params ?? []).map(({ name }) => name.name),
    ];
    const options = params
      .map((param) => param.left ?? param)
      .filter(({ name, type }) => name === 'options' || type === 'ObjectPattern');
    const types = [returnType, ...options.map(({ typeAnnotation }) => typeAnnotation)];
    expect(types.filter((type) => !isWritable(type, names))).toEqual([]);
  }
});
