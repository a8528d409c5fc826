import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { run } from './package.js';
import { expectGameToPlay } from './play.js';
import { createProject, fixture, openInChromium, pinned, serveFiles } from './project.js';

test('a Next.js app-router build renders on the server, hydrates and plays', async () => {
  const root = await createProject([
    inject('tarball'),
    'next@16.5.3',
    ...['react', 'react-dom'].map(pinned),
  ]);
  cpSync(fixture('next'), root, { recursive: true });
  // Next.js installs TypeScript by itself when it finds any.
  cpSync(fixture('game/Game.tsx'), join(root, 'Game.jsx'));
  cpSync(fixture('game/maps.ts'), join(root, 'maps.js'));
  await run(root, process.execPath, 'node_modules/next/dist/bin/next', 'build');
  expect(readFileSync(join(root, 'out/index.html'), 'utf8')).toContain('Fire, Primary: Space');

  const tab = await openInChromium(await serveFiles(root, 'out'));
  await expectGameToPlay(tab, 'production');
  expect(await tab.page.locator('h1').textContent()).toBe('5 actions');
  expect(await tab.page.getByTestId('server-prompt').getAttribute('aria-label')).toBe('K');
});
