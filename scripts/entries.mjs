import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const sourceOf = (built) => built.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');

/** What the `*` of a path such as `src/locales/*.ts` stands for. */
function namesMatching(pattern) {
  if (!existsSync(dirname(pattern))) return [];
  return readdirSync(dirname(pattern))
    .filter((file) => file.endsWith('.ts'))
    .map((file) => basename(file, '.ts'));
}

/**
 * The package's entries, from `exports` in package.json, which is their only list. A pattern gives
 * one for each file. `subpath` is '' for the main entry, and otherwise like '/core'.
 */
export function listEntries(root = '.') {
  const { exports } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  return Object.entries(exports).flatMap(([key, { types, default: built }]) => {
    if (!types) return [];
    const names = key.includes('*') ? namesMatching(join(root, sourceOf(built))) : [''];
    return names.map((name) => ({
      subpath: key.slice(1).replace('*', name),
      source: sourceOf(built).replace('*', name),
      built: built.replace('*', name),
      types: types.replace('*', name),
    }));
  });
}
