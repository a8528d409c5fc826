import { join, resolve } from 'node:path';
import { build } from 'esbuild';

const FOLDER = '/__bundled__/';

/** The address of an entry in the bundle. */
export const bundledPath = ({ subpath }) => `${FOLDER}entry${subpath}.js`;

/**
 * Serves the package's source as a few chunks, made in memory and with source maps. Each test file
 * loads the package afresh, which would otherwise mean hundreds of requests.
 */
export function bundledPackage(root, entries) {
  let bundling;
  const bundle = () =>
    build({
      absWorkingDir: root,
      entryPoints: entries.map(({ subpath, source }) => ({ in: source, out: `entry${subpath}` })),
      bundle: true,
      splitting: true,
      packages: 'external',
      format: 'esm',
      // For a browser, esbuild would fix the value of `process.env.NODE_ENV`.
      platform: 'neutral',
      sourcemap: 'external',
      outdir: resolve(FOLDER),
      publicPath: FOLDER,
      write: false,
    });
  return {
    name: 'react-game-input:bundled-package',
    enforce: 'pre',
    resolveId(id, importer, { scan }) {
      // Vite's scan for dependencies reads from the disk, and passes over ids that are marked so.
      if (id.startsWith(FOLDER)) return scan ? `\0${id}` : id;
      // The bundle is in no real folder, so its dependencies are looked for from the root.
      return importer?.startsWith(FOLDER) ? this.resolve(id, join(root, 'package.json')) : null;
    },
    async load(id) {
      if (!id.startsWith(FOLDER)) return null;
      const { outputFiles } = await (bundling ??= bundle());
      const read = (name) => outputFiles.find(({ path }) => path === resolve(name)).text;
      return { code: read(id), map: read(`${id}.map`) };
    },
  };
}
