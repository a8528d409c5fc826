import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listEntries } from './scripts/entries.mjs';

const root = dirname(fileURLToPath(import.meta.url));

/**
 * Tests and stories import the package by its public names and get the source, or the built
 * package if TEST_DIST is set.
 */
const alias = [
  ...listEntries(root).map(({ subpath, source, built }) => ({
    find: new RegExp(`^react-game-input${subpath}$`),
    replacement: resolve(root, process.env.TEST_DIST ? built : source),
  })),
  {
    find: /^react-game-input\/styles\.css$/,
    replacement: resolve(root, 'src/components/styles.css'),
  },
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
  'axe-core',
  'fast-check',
  'tabbable',
  'radix-ui',
  '@base-ui/react',
  'react-aria-components',
  '@mui/material',
  '@dnd-kit/core',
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
  return {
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
}
