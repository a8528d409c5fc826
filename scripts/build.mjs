import { execSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { inlineDev } from './build/inline-dev.mjs';
import { inlineNumbers } from './build/inline-numbers.mjs';
import { knownNames } from './build/known-names.mjs';
import { plainTypedArrays } from './build/plain-typed-arrays.mjs';
import { shortenMembers } from './build/shorten-members.mjs';
import { filesIn } from './files.mjs';
import { withFallbacks } from './floor/style-fallbacks.mjs';

const STYLES = 'src/components/styles.css';

/** A map from each built file whose name matches to its text, after `edit`. */
function readBuilt(pattern, edit) {
  const files = filesIn('dist', pattern).map((file) => `dist/${file}`);
  return new Map(files.map((file) => [file, edit(file, readFileSync(file, 'utf8'))]));
}

rmSync('dist', { recursive: true, force: true });

// Plain tsc keeps 'use client' and one file per module, which lets a game's bundler drop the rest.
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

const scripts = shortenMembers(inlineNumbers(readBuilt(/\.js$/, inlineDev)), knownNames());
const declarations = readBuilt(/\.d\.ts$/, plainTypedArrays);
for (const [file, text] of [...scripts, ...declarations]) writeFileSync(file, text);

if (existsSync(STYLES)) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      emptyOutDir: false,
      cssMinify: false,
      // Lowering light-dark() and its like would change how a game's own theme applies.
      cssTarget: 'esnext',
      rolldownOptions: { input: STYLES, output: { assetFileNames: 'styles.css' } },
    },
  });
  writeFileSync('dist/styles.css', withFallbacks(readFileSync('dist/styles.css', 'utf8')));
}
