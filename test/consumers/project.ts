import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type BrowserContextOptions } from 'playwright';
import { build, createServer, preview, type InlineConfig } from 'vite';
import { inject, onTestFinished, vi } from 'vitest';
import { NO_CHROMIUM, chromiumLaunchOptions, findChromium } from '../../scripts/browsers.mjs';
import { repository, run } from './package.js';

const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
const LOOPBACK = { host: '127.0.0.1', port: 0 };

/** A development dependency at the version that this repository uses. */
export const pinned = (name: string) => `${name}@${manifest.devDependencies[name]}`;

export const fixture = (path: string) => join(repository, 'test/consumers', path);

/** Makes a folder, installs `packages` there and writes `files` beside them. */
export async function createProject(packages: string[], files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(inject('scratch'), 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const flags = ['--no-audit', '--no-fund', '--prefer-offline', '--strict-peer-deps'];
  await run(folder, 'npm', 'install', ...flags, ...packages);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Type-checks `files` strictly, and the package's declarations with them. */
export function typeCheck(root: string, ...files: string[]) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: 'react-jsx',
    module: 'preserve',
    target: 'es2022',
  };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  return run(root, join(repository, 'node_modules/.bin/tsc'));
}

/** Vite takes React's build from NODE_ENV, which Vitest has set to "test". */
export function viteSettings(root: string, mode: string, more: InlineConfig = {}): InlineConfig {
  vi.stubEnv('NODE_ENV', mode);
  return { root, mode, configFile: false, logLevel: 'error', ...more };
}

/** Serves a folder of built files until the test ends, and returns its address. */
export async function serveFiles(root: string, outDir: string) {
  const server = await preview(
    viteSettings(root, 'production', { build: { outDir }, preview: LOOPBACK }),
  );
  onTestFinished(() => server.close());
  return server.resolvedUrls!.local[0]!;
}

export async function serveProduction(root: string, more?: InlineConfig) {
  await build(viteSettings(root, 'production', more));
  return serveFiles(root, 'dist');
}

export async function serveDevelopment(root: string, more?: InlineConfig) {
  // Vite reloads the page when it meets a dependency that it has not scanned.
  const optimizeDeps = { entries: ['index.html', 'rig.js'] };
  const server = await createServer(
    viteSettings(root, 'development', { server: LOOPBACK, optimizeDeps, ...more }),
  );
  onTestFinished(() => server.close());
  await server.listen();
  return server.resolvedUrls!.local[0]!;
}

/** Opens a page until the test ends. `problems` gathers its errors and warnings. */
export async function openInChromium(url: string, options?: BrowserContextOptions) {
  const executable = findChromium();
  if (!executable) throw new Error(NO_CHROMIUM);
  const browser = await chromium.launch(chromiumLaunchOptions(executable));
  onTestFinished(() => browser.close());

  const page = await browser.newPage({ viewport: { width: 1024, height: 900 }, ...options });
  page.setDefaultTimeout(60_000);
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (/error|warning/.test(message.type())) problems.push(message.text());
  });
  await page.goto(url);
  return { page, problems };
}
