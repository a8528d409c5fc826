import { execSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import remapping from '@jridgewell/remapping';
import { build } from 'vite';
import { inlineDev } from './build/inline-dev.mjs';
import { plainTypedArrays } from './build/plain-typed-arrays.mjs';
import { filesIn } from './files.mjs';
import { withFallbacks } from './floor/style-fallbacks.mjs';

const builtFiles = (pattern) => filesIn('dist', pattern).map((file) => `dist/${file}`);
const read = (file) => readFileSync(file, 'utf8');

rmSync('dist', { recursive: true, force: true });

// Plain tsc keeps 'use client' and one file per module, which lets a game's bundler drop the rest.
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

for (const file of builtFiles(/\.js$/)) {
  const edited = inlineDev(file, read(file));
  if (!edited.hasChanged()) continue;
  const maps = [edited.generateMap({ hires: true }), read(`${file}.map`)];
  writeFileSync(file, edited.toString());
  writeFileSync(`${file}.map`, remapping(maps, () => null, { excludeContent: true }).toString());
}
for (const file of builtFiles(/\.d\.ts$/)) writeFileSync(file, plainTypedArrays(file, read(file)));

// Each sheet is built alone, so that it is complete by itself.
for (const sheet of filesIn('src/components', /^styles\b.*\.css$/)) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      emptyOutDir: false,
      cssMinify: false,
      // Lowering light-dark() and its like would change how a game's own theme applies.
      cssTarget: 'esnext',
      rolldownOptions: { input: `src/components/${sheet}`, output: { assetFileNames: sheet } },
    },
  });
  writeFileSync(`dist/${sheet}`, withFallbacks(readFileSync(`dist/${sheet}`, 'utf8')));
}
