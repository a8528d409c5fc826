import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { copyWorkTree, pack } from './package.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** A temporary folder that lasts for the run. */
    scratch: string;
    tarball: string;
  }
}

/** Packs once for all the test files. */
export default async function setup(project: TestProject) {
  const scratch = mkdtempSync(join(tmpdir(), 'react-game-input-'));
  project.provide('scratch', scratch);
  project.provide('tarball', await pack(await copyWorkTree(join(scratch, 'packed'))));
  return () => rmSync(scratch, { recursive: true, force: true });
}
