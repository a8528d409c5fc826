import { mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  createProject,
  gitUrl,
  openInChromium,
  pinned,
  repository,
  run,
  tarball,
} from './project.js';

const example = /^```tsx\n([^]*?)^```/m.exec(readFileSync(join(repository, 'README.md'), 'utf8'));
if (!example) throw new Error('README.md has no tsx example to run.');

const files = {
  'Game.tsx': example[1]!,
  'index.html':
    '<!doctype html><div id="root"></div><script type="module" src="./main.tsx"></script>',
  'main.tsx': `
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Game } from './Game';
    createRoot(document.getElementById('root')!).render(<StrictMode><Game /></StrictMode>);`,
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      jsx: 'react-jsx',
      module: 'preserve',
      target: 'es2022',
    },
  }),
  'core.js': `
    import { button, createInputManager, defineActionMap } from 'react-game-input/core';
    import { createTestInput } from 'react-game-input/testing';
    createInputManager();
    const rig = createTestInput();
    const input = rig.manager.activate(defineActionMap('node', { jump: button('Space') }));
    rig.tap('Space');
    console.log(input.read().jump.presses);`,
};

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed into an empty folder from %s', (_, publish) => {
  const scratch = mkdtempSync(join(tmpdir(), 'react-game-input-'));
  const project = join(scratch, 'game');

  beforeAll(async () => {
    const react = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(pinned);
    await createProject(project, [await publish(scratch), ...react], files);
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("the README's first example type-checks", async () => {
    await expect(run(project, join(repository, 'node_modules/.bin/tsc'))).resolves.toBe('');
  });

  test("the README's first example flies its ship", async () => {
    const { page, errors } = await openInChromium(project);
    const ship = page.getByLabel('Ship', { exact: true });
    const position = () =>
      ship.evaluate(({ style }) => {
        const { e: x, f: y } = new DOMMatrix(style.transform);
        return { x, y };
      });
    const start = await position();

    await page.keyboard.down('KeyD');
    await expect.poll(async () => (await position()).x).toBeGreaterThan(start.x + 20);
    await page.keyboard.up('KeyD');
    await page.keyboard.down('KeyS');
    const turn = await position();
    await expect.poll(async () => (await position()).y).toBeGreaterThan(turn.y + 20);
    expect(errors).toEqual([]);
  });

  test('the core runs in Node with no React', async () => {
    const react = join(project, 'node_modules/react');
    renameSync(react, `${react}-away`);
    onTestFinished(() => renameSync(`${react}-away`, react));
    expect(await run(project, process.execPath, 'core.js')).toBe('1');
  });
});
