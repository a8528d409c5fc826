import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { Visitor } from 'oxc-parser';
import { filesIn } from '../files.mjs';
import { parse } from '../syntax.mjs';

const WHOLE_MODULE = '*';

function readModule(file, text, resolve) {
  const imports = [];
  const add = (source, name = WHOLE_MODULE, isType = false, more = {}) =>
    imports.push({ from: file, to: resolve(source.value), name, isType, ...more });
  const exportedLocals = [];

  new Visitor({
    ImportDeclaration({ source, specifiers, importKind }) {
      if (!specifiers.length) add(source);
      for (const { imported, local, importKind: ownKind } of specifiers)
        add(source, imported?.name, [importKind, ownKind].includes('type'), { local: local.name });
    },
    ExportNamedDeclaration({ source, specifiers, exportKind }) {
      if (!source) return void exportedLocals.push(...specifiers);
      for (const { local, exported, exportKind: ownKind } of specifiers)
        add(source, local.name, [exportKind, ownKind].includes('type'), { as: exported.name });
    },
    ExportAllDeclaration: ({ source, exported }) =>
      add(source, WHOLE_MODULE, false, { as: exported?.name ?? WHOLE_MODULE }),
    ImportExpression: ({ source }) => typeof source.value === 'string' && add(source),
    TSImportType: ({ source, qualifier }) => add(source, qualifier?.name, true),
  }).visit(parse(file, text));

  for (const { local, exported } of exportedLocals) {
    const imported = imports.find((entry) => entry.local === local.name);
    if (imported) imported.as = exported.name;
  }
  return imports;
}

/**
 * Each source file's imports, one for each name, with types and re-exports. `to` is a file of the
 * source or the name of a package, and `as` is the name under which the import is exported again.
 */
export function readModules(root) {
  const files = filesIn(join(root, 'src'), /\.tsx?$/).map((file) => `src/${file}`);
  const resolverFor = (file) => (specifier) => {
    if (!specifier.startsWith('.')) return specifier;
    const path = posix.join(posix.dirname(file), specifier);
    if (!path.endsWith('.js')) return path;
    const found = ['.ts', '.tsx']
      .map((end) => path.slice(0, -3) + end)
      .find((f) => files.includes(f));
    if (!found) throw new Error(`${file} imports ${specifier}, which does not exist.`);
    return found;
  };
  return new Map(
    files.map((file) => [
      file,
      readModule(file, readFileSync(join(root, file), 'utf8'), resolverFor(file)),
    ]),
  );
}

/** Every `file#name` that an export of `file` passes through, from there to its declaration. */
export function trailOf(modules, file, name) {
  const imports = modules.get(file) ?? [];
  const named = imports.find(({ as }) => as === name);
  const onward = named
    ? trailOf(modules, named.to, named.name)
    : imports
        .filter(({ as }) => as === WHOLE_MODULE)
        .flatMap(({ to }) => trailOf(modules, to, name));
  return [`${file}#${name}`, ...onward];
}

/** The trails of all that `file` exports again, with `file#*` for a file that is exported whole. */
export function reexportsOf(modules, file) {
  return (modules.get(file) ?? [])
    .filter(({ as }) => as)
    .flatMap(({ to, name }) =>
      name === WHOLE_MODULE
        ? [`${to}#${WHOLE_MODULE}`, ...reexportsOf(modules, to)]
        : trailOf(modules, to, name),
    );
}
