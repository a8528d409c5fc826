import { execFile } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a program as a user's shell would. Its output also goes into the error if it fails. */
export function execute(cwd: string, program: string, ...args: string[]) {
  const env = {
    ...process.env,
    NODE_ENV: undefined,
    VITEST: undefined,
    NEXT_TELEMETRY_DISABLED: '1',
  };
  return promisify(execFile)(program, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

export const run = async (...command: Parameters<typeof execute>) =>
  (await execute(...command)).stdout.trim();

/** A copy has the changes that are not yet committed, and building it leaves `dist` alone. */
export async function copyWorkTree(copy: string) {
  const files = await run(repository, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter(Boolean)) {
    if (existsSync(join(repository, file))) cpSync(join(repository, file), join(copy, file));
  }
  return copy;
}

/** Packs a copy, and returns what to hand to `npm install`. */
export async function pack(copy: string) {
  symlinkSync(join(repository, 'node_modules'), join(copy, 'node_modules'), 'junction');
  return join(copy, (await run(copy, 'npm', 'pack')).split('\n').at(-1)!);
}

/** Commits a copy, and returns what to hand to `npm install`. */
export async function gitUrl(copy: string) {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...identity, 'commit', '--no-gpg-sign', '-qm', 'Copy');
  return `git+${pathToFileURL(copy).href}`;
}
