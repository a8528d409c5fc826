import { listEntries } from '../entries.mjs';
import { findCircles } from './circles.mjs';
import { readModules, reexportsOf, trailOf } from './modules.mjs';

const CORE_FOLDERS = ['support', 'model', 'reading', 'runtime', 'devices', 'features', 'manager'];
/** A file imports from its own level and earlier ones. The other entries come after them all. */
const ORDER = [
  ...CORE_FOLDERS.map((folder) => `src/core/${folder}/`),
  'src/core/',
  'src/locales/',
  'src/react/',
  'src/components/',
];
const ENTRY_FILES = ['src/index.ts', 'src/core/index.ts', 'src/core/common.ts'];
const OPEN_TO_COMPONENTS = ['src/core/support/', 'src/core/model/'];
const MOST_FILES_IN_A_CIRCLE = 8;
const REACT_PACKAGE = /^react($|[/-])/;

function levelOf(file) {
  const level = ORDER.findIndex((folder) => file.startsWith(folder));
  return level < 0 ? ORDER.length : level;
}

const strayFiles = (files) =>
  files
    .filter((file) => ORDER[levelOf(file)] === 'src/core/' && !ENTRY_FILES.includes(file))
    .map((file) => `No place in the order: ${file} belongs in one of ${CORE_FOLDERS.join(', ')}.`);

const againstOrder = (imports) =>
  imports
    .filter(({ from, to }) => levelOf(to) > levelOf(from))
    .filter(({ from, to }) => !(from.startsWith('src/react/') && to.startsWith('src/worker/')))
    .map(({ from, to }) => `Against the order: ${from} imports ${to}.`);

/** The two folders where an import's paths part. A file that lies just there counts as its folder. */
function foldersOf({ from, to }) {
  const [a, b] = [from, to].map((file) => file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  // A folder's own files, among its subfolders, are another node than the folder among its siblings.
  const node = (path) => path.slice(0, shared + 1).join('/') + (path.length > shared ? '' : '/*');
  return { from: node(a), to: node(b), example: `${from} imports ${to}` };
}

function folderCircles(imports) {
  const edges = imports
    .filter(({ from }) => !ENTRY_FILES.includes(from))
    .map(foldersOf)
    .filter(({ from, to }) => from !== to);
  return findCircles(edges).map(({ nodes, edges }) => {
    const examples = new Map(edges.map(({ from, to, example }) => [`${from} ${to}`, example]));
    return [`A circle of folders: ${nodes.join(', ')}.`, ...examples.values()].join('\n    ');
  });
}

const fileCircles = (imports) =>
  findCircles(imports)
    .filter(({ nodes }) => nodes.length > MOST_FILES_IN_A_CIRCLE)
    .map(({ nodes }) => [`A circle of ${nodes.length} files:`, ...nodes].join('\n    '));

const reactInCore = (imports) =>
  imports
    .filter(({ from, to }) => from.startsWith('src/core/') && REACT_PACKAGE.test(to))
    .map(({ from, to }) => `React in the core: ${from} imports ${to}.`);

function coreInComponents(imports, modules, entries) {
  const published = new Set(entries.flatMap(({ source }) => reexportsOf(modules, source)));
  const isPublic = ({ to, name }) =>
    published.has(`${to}#*`) || trailOf(modules, to, name).some((step) => published.has(step));
  return imports
    .filter(({ from, to }) => from.startsWith('src/components/') && to.startsWith('src/core/'))
    .filter(({ to }) => !OPEN_TO_COMPONENTS.some((folder) => to.startsWith(folder)))
    .filter((entry) => !(entry.isType && isPublic(entry)))
    .map(({ from, to, name }) => `The core's insides: ${from} imports ${name} from ${to}.`);
}

/** What is wrong with the imports of the package at `root`, a message for each fault. */
export function checkImports(root) {
  const modules = readModules(root);
  const all = [...modules.values()].flat();
  const own = all.filter(({ to }) => modules.has(to));
  return [
    ...new Set([
      ...strayFiles([...modules.keys()]),
      ...againstOrder(own),
      ...folderCircles(own),
      ...fileCircles(own),
      ...reactInCore(all),
      ...coreInComponents(own, modules, listEntries(root)),
    ]),
  ];
}
