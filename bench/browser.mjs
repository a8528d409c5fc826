import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { NO_CHROMIUM, chromiumLaunchOptions, findChromium } from '../scripts/browsers.mjs';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Builds the benchmarks against `dist` for production, and serves them to Chromium on loopback. */
export async function openBench() {
  const executable = findChromium();
  if (!executable) throw new Error(NO_CHROMIUM);
  if (!existsSync(path('node_modules')))
    execSync('npm ci --ignore-scripts', { cwd: path('.'), stdio: 'inherit' });

  const config = {
    configFile: false,
    root: path('.'),
    logLevel: 'error',
    resolve: {
      alias: [
        { find: /^react-game-input$/, replacement: path('../dist/index.js') },
        { find: /^react-game-input\/(\w+)$/, replacement: path('../dist/$1/index.js') },
      ],
      dedupe: ['react', 'react-dom'],
    },
    oxc: { jsx: { runtime: 'automatic' } },
    worker: { format: 'es' },
    // Names stay, so that a profile can be read.
    build: { minify: false, target: 'es2022', outDir: 'node_modules/.bench' },
    // Isolation gives a finer clock, and SharedArrayBuffer.
    preview: {
      host: '127.0.0.1',
      port: 0,
      headers: {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      },
    },
  };
  await build(config);
  const server = await preview(config);
  const launch = chromiumLaunchOptions(executable);
  const browser = await chromium.launch({
    ...launch,
    args: [...launch.args, '--js-flags=--expose-gc'],
  });

  return {
    version: browser.version(),
    /** Runs `work` with a fresh page and its DevTools session. */
    withPage: async (work) => {
      const page = await browser.newPage();
      page.on('pageerror', (error) => {
        console.error(error);
        process.exitCode = 1;
      });
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => window.bench);
      try {
        return await work(page, await page.context().newCDPSession(page));
      } finally {
        await page.close();
      }
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
