import MagicString from 'magic-string';
import { posix } from 'node:path';
import { isReference, parse, walk } from '../syntax.mjs';

/** A longer number costs more at each use than the name that a minifier gives it. */
const MOST_DIGITS = 4;

/** The top-level constants that are short numbers. */
function numbersOf(program) {
  return new Map(
    program.body
      .map((statement) => statement.declaration ?? statement)
      .filter(({ kind }) => kind === 'const')
      .flatMap(({ declarations }) => declarations)
      .filter(({ init }) => typeof init.value === 'number' && init.raw.length <= MOST_DIGITS)
      .map(({ id, init }) => [id.name, init.raw]),
  );
}

/** The names that something other than a top-level constant or an import declares. */
function innerNamesOf(program) {
  const names = new Set();
  const add = (pattern) => walk(pattern, (node) => void names.add(node.name));
  const topLevel = program.body.flatMap((node) => (node.declaration ?? node).declarations ?? []);
  walk(program, (node) => {
    if (!topLevel.includes(node)) [node.id, node.param, ...(node.params ?? [])].forEach(add);
  });
  return names;
}

/** Writes named numbers in place, which esbuild does not. Takes and returns a map of files. */
export function inlineNumbers(files) {
  const programs = new Map([...files].map(([file, code]) => [file, parse(file, code)]));
  const declared = new Map([...programs].map(([file, program]) => [file, numbersOf(program)]));

  function inline(file, program) {
    const numbers = new Map(declared.get(file));
    for (const { type, source, specifiers } of program.body) {
      if (type !== 'ImportDeclaration') continue;
      const theirs = declared.get(posix.join(posix.dirname(file), source.value));
      for (const { imported, local } of specifiers)
        numbers.set(local.name, theirs?.get(imported?.name));
    }
    for (const name of innerNamesOf(program)) numbers.delete(name);

    const edited = new MagicString(files.get(file));
    walk(program, (node, parent, key) => {
      const number = isReference(node, parent, key) && numbers.get(node.name);
      if (number && !parent.shorthand && key !== 'object')
        edited.update(node.start, node.end, `${number} /* ${node.name} */`);
    });
    return edited.toString();
  }
  return new Map([...programs].map(([file, program]) => [file, inline(file, program)]));
}
