import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { onTestFinished } from 'vitest';
import { NO_CHROMIUM, chromiumLaunchOptions, findChromium } from '../../scripts/browsers.mjs';

export const repository = fileURLToPath(new URL('../..', import.meta.url));
const manifest = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));

/** Runs a program and returns its output, which also goes into the error if it fails. */
export async function run(cwd: string, program: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(program, args, { cwd }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

/** Packs the work tree into `scratch`, and returns what to hand to `npm install`. */
export async function tarball(scratch: string) {
  const output = await run(repository, 'npm', 'pack', '--pack-destination', scratch);
  return join(scratch, output.split('\n').at(-1)!);
}

/** Commits a copy of the work tree in `scratch`, so that changes not yet committed count too. */
export async function gitUrl(scratch: string) {
  const copy = join(scratch, 'repository');
  const files = await run(repository, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter(Boolean)) {
    if (existsSync(join(repository, file))) cpSync(join(repository, file), join(copy, file));
  }
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...identity, 'commit', '--no-gpg-sign', '-qm', 'Copy');
  return `git+${pathToFileURL(copy).href}`;
}

/** A development dependency at the version that this repository uses. */
export const pinned = (name: string) => `${name}@${manifest.devDependencies[name]}`;

/** Makes `folder`, installs `packages` there and writes `files` beside them. */
export async function createProject(
  folder: string,
  packages: string[],
  files: Record<string, string>,
) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Builds the project with Vite and opens it in Chromium until the test ends. */
export async function openInChromium(root: string) {
  const executable = findChromium();
  if (!executable) throw new Error(NO_CHROMIUM);
  const settings = { root, configFile: false, logLevel: 'error' } as const;
  await build(settings);
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  const browser = await chromium.launch(chromiumLaunchOptions(executable));
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(server.resolvedUrls!.local[0]!);
  return { page, errors };
}
