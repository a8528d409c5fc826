import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listEntries } from './scripts/entries.mjs';
import { bundledPackage, bundledPath } from './test/support/bundled-package.mjs';

const root = dirname(fileURLToPath(import.meta.url));

const entries = listEntries(root);

/** Watching and coverage go by the source's own files, so only a plain `vitest run` is bundled. */
const isBundled =
  process.env.VITEST &&
  process.argv.includes('run') &&
  !process.argv.some((argument) => argument.startsWith('--coverage'));

function pathOf(entry) {
  if (process.env.TEST_DIST) return resolve(root, entry.built);
  return isBundled ? bundledPath(entry) : resolve(root, entry.source);
}

/**
 * Tests and stories import the package by its public names and get the source, or the built
 * package if TEST_DIST is set.
 */
const alias = [
  ...entries.map((entry) => ({
    find: new RegExp(`^react-game-input${entry.subpath}$`),
    replacement: pathOf(entry),
  })),
  { find: /^react-game-input\/(styles.*\.css)$/, replacement: resolve(root, 'src/components/$1') },
  ...[
    ['#later-parts', 'components/remap/later-parts'],
    ['#later-setup', 'components/calibration/pad-setup'],
    ['#later-menus', 'components/menu/navigation'],
    ['#later-shell', 'components/shell/later'],
  ].map(([find, path]) => ({
    find,
    replacement: resolve(root, process.env.TEST_DIST ? `dist/${path}.js` : `src/${path}.tsx`),
  })),
];

/** Vite reloads the page, and so breaks a test run, when it meets a dependency not listed here. */
const browserDependencies = [
  'react',
  'react/jsx-runtime',
  'react/jsx-dev-runtime',
  'react-dom',
  'react-dom/client',
  'pure-rand/generator/xoroshiro128plus',
  'pure-rand/distribution/uniformInt',
  '@testing-library/react',
  '@testing-library/user-event',
  'three',
  '@react-three/fiber',
  'pixi.js',
  'phaser',
  'phaser3',
  'v86',
  'axe-core',
  'fast-check',
  'tabbable',
  'radix-ui',
  '@base-ui/react',
  'react-aria-components',
  '@mui/material',
  '@headlessui/react',
  '@ariakit/react',
  '@dnd-kit/core',
  '@dnd-kit/sortable',
  'react-colorful',
  'zustand',
];

/** Cross-origin isolation, without which a page has no SharedArrayBuffer. */
function isolate(_request, response, next) {
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  next();
}

/**
 * The Vite settings that Vitest and Storybook share. Each `name` has its own cache, under
 * VITE_CACHE_DIR if that is set, so that processes can run side by side.
 */
export function sharedSettings(name) {
  const cacheDir = resolve(process.env.VITE_CACHE_DIR ?? 'node_modules/.vite', name);
  const settings = {
    name: 'react-game-input:shared-settings',
    config: {
      order: 'post',
      handler: () => ({
        cacheDir,
        resolve: { alias },
        optimizeDeps: { include: browserDependencies },
        worker: { format: 'es' },
      }),
    },
    configureServer: {
      order: 'pre',
      handler: (server) => void server.middlewares.use(isolate),
    },
  };
  return [settings, bundledPackage(root, entries)];
}
