// Each bundles one file as a game's build would, with its default minifier, and leaves React out.
import { build as esbuildBuild } from 'esbuild';
import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { build as viteBuild } from 'vite';
import createWebpack from 'webpack';

const REACT = /^react($|\/)/;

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
  return output[0].code;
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
  return outputFiles[0].text;
}

async function webpack(input, mode) {
  const output = `${input}.webpack.js`;
  const stats = await promisify(createWebpack)({
    mode,
    entry: input,
    devtool: false,
    target: ['web', 'es2022'],
    externals: [REACT],
    experiments: { outputModule: true },
    output: { path: dirname(output), filename: basename(output), library: { type: 'module' } },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return readFileSync(output, 'utf8');
}

export const BUNDLERS = { vite, esbuild, webpack };
