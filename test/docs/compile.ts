import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

const compilerOptions = {
  module: 'preserve',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  types: ['vite/client'],
};

/** Type-checks files, given as their code by their path, against the package's source. */
export function compile(sources: Record<string, string>) {
  // Inside node_modules, the files find the packages that they import.
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = mkdtempSync('node_modules/.cache/docs-');
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const files = Object.keys(sources);
  for (const [path, code] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: resolve('tsconfig.json'), compilerOptions, files, include: [] }),
  );

  const { stdout, status } = spawnSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '-p', folder],
    { encoding: 'utf8' },
  );
  return { stdout, status };
}
