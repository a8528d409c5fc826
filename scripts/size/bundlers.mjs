// Each bundles one file as a game's build would, with its default minifier, and leaves React out.
// Each returns the `first` download's files, and the `later` ones that `import()` fetches.
import { build as esbuildBuild } from 'esbuild';
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build as viteBuild } from 'vite';
import createWebpack from 'webpack';

const REACT = /^react($|\/)/;

/** Divides the files into those that the entry imports statically, at any depth, and the rest. */
function divide(files) {
  const first = new Set(files.filter(({ isEntry }) => isEntry));
  for (const { imports } of first)
    for (const file of files) if (imports.includes(file.name)) first.add(file);
  const codeOf = (list) => list.map(({ code }) => code);
  return { first: codeOf([...first]), later: codeOf(files.filter((file) => !first.has(file))) };
}

async function vite(input, mode) {
  // Vite takes this from the environment, whatever the mode.
  process.env.NODE_ENV = mode;
  const { output } = await viteBuild({
    configFile: false,
    logLevel: 'error',
    mode,
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input, preserveEntrySignatures: 'strict', external: [REACT] },
    },
  });
  return divide(
    output.map(({ fileName: name, code, imports, isEntry }) => ({ name, code, imports, isEntry })),
  );
}

async function esbuild(input, mode) {
  const { outputFiles } = await esbuildBuild({
    entryPoints: [input],
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    // This also sets NODE_ENV.
    minify: mode === 'production',
    external: ['react'],
    logLevel: 'error',
    tsconfigRaw: {},
  });
  return { first: [outputFiles[0].text], later: [] };
}

async function webpack(input, mode) {
  const output = `${input}.webpack.js`;
  const stats = await promisify(createWebpack)({
    mode,
    entry: input,
    devtool: false,
    target: ['web', 'es2022'],
    externals: [REACT],
    // This repository's paths lead to the source, which a game does not have.
    resolve: { tsconfig: false },
    experiments: { outputModule: true },
    output: { path: dirname(output), filename: basename(output), library: { type: 'module' } },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return divide(
    Object.keys(stats.compilation.assets).map((name) => ({
      name,
      code: readFileSync(resolve(dirname(output), name), 'utf8'),
      imports: [],
      isEntry: name === basename(output),
    })),
  );
}

export const BUNDLERS = { vite, esbuild, webpack };
