import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { filesIn } from '../files.mjs';
import { parse, textOf, walk } from '../syntax.mjs';

const require = createRequire(import.meta.url);
const folderOf = (name) => dirname(require.resolve(`${name}/package.json`));
const read = (folder, pattern) =>
  filesIn(folder, pattern).map((file) => readFileSync(join(folder, file), 'utf8'));

/** The members that the language, the browser, the dependencies and the public API declare. */
export function knownNames() {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const libraries = [...Object.keys(dependencies), '@types/react'];
  const declarations = [
    ...read(
      folderOf(`@typescript/typescript-${process.platform}-${process.arch}`),
      /lib\..*\.d\.ts$/,
    ),
    ...libraries.flatMap((name) => read(`node_modules/${name}`, /\.d\.ts$/)),
    ...read('api', /\.md$/).map((report) => report.split(/^```.*$/m)[1] ?? ''),
  ];
  const names = new Set();
  for (const text of declarations) {
    walk(parse('names.d.ts', text), (node, _parent, key) => {
      names.add(key === 'key' && node.name ? node.name : textOf(node));
    });
  }
  return names;
}
