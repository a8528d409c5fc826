import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { copyWorkTree, gitUrl, repository } from './package.js';
import { createProject, openInChromium, pinned, serveProduction, typeCheck } from './project.js';

const example = /^```tsx\n([^]*?)^```/m.exec(readFileSync(join(repository, 'README.md'), 'utf8'));
if (!example) throw new Error('README.md has no tsx example to run.');

const files = {
  'Game.tsx': example[1]!,
  'css.d.ts': "declare module '*.css';",
  'index.html':
    '<!doctype html><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="./main.tsx"></script>',
  'main.tsx': `
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Game } from './Game';
    createRoot(document.getElementById('root')!).render(<StrictMode><Game /></StrictMode>);`,
};

describe.each([
  ['npm pack', async () => inject('tarball')],
  ['a git URL', async () => gitUrl(await copyWorkTree(join(inject('scratch'), 'repository')))],
])('installed into an empty folder from %s', (_, publish) => {
  let project: string;

  beforeAll(async () => {
    const react = ['react', 'react-dom', '@types/react', '@types/react-dom'].map(pinned);
    project = await createProject([await publish(), ...react], files);
  });

  test("the README's first example type-checks", async () => {
    await expect(typeCheck(project, 'main.tsx', 'css.d.ts')).resolves.toBe('');
  });

  test("the README's first example flies its ship", async () => {
    const { page, problems } = await openInChromium(await serveProduction(project));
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
    expect(problems).toEqual([]);
  });
});
