import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, inject } from 'vitest';
import { steps } from '../docs/tutorial-steps.js';
import { run } from './package.js';
import { createProject } from './project.js';

/** These never end, so the tests serve the game themselves. */
const SERVERS = ['npm run dev', 'npx storybook dev', 'npm run preview'];

/**
 * Types the tutorial's commands and pastes its files, with the packed package where the
 * reader would have put it. Returns the game's folder, and what each command printed.
 */
export async function followTutorial() {
  // Installed first, since `npm create` would stop to ask before it downloads this.
  let folder = await createProject(['create-vite@9']);
  const printed: Record<string, string> = {};

  async function type(line: string) {
    const [program, ...args] = line.split(' ');
    if (program === 'cd') folder = join(folder, args[0]!);
    else if (!SERVERS.includes(line)) {
      if (args[0] === 'install') args.push('--engine-strict', '--no-audit', '--prefer-offline');
      const tarball = inject('tarball');
      const packed = args.map((arg) => (arg === `../${basename(tarball)}` ? tarball : arg));
      printed[line] = await run(folder, program!, ...packed);
    }
  }

  for (const { blocks } of steps) {
    for (const { language, code, verb, path } of blocks) {
      if (language === 'sh') for (const line of code.trim().split('\n')) await type(line);
      if (!path) continue;
      const file = join(folder, path);
      expect([verb, path]).toEqual([existsSync(file) ? 'Replace' : 'Create', path]);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, code);
    }
    // The template's own compiler and settings, which refuse an unused name.
    await type('npx tsc -b');
  }
  return { folder, printed };
}
