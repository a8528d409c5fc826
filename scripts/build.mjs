import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { build } from 'vite';

const STYLES = 'src/components/styles.css';

rmSync('dist', { recursive: true, force: true });

// Plain tsc keeps 'use client' and one file per module, which lets a game's bundler drop the rest.
execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });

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
}
