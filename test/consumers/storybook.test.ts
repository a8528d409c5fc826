import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, inject, test } from 'vitest';
import { repository, run } from './package.js';
import { createProject, fixture, openInChromium, pinned, serveFiles } from './project.js';

const PACKAGES = [
  'react',
  'react-dom',
  '@types/react',
  'vite',
  'storybook',
  '@storybook/react-vite',
  '@storybook/addon-docs',
].map(pinned);

let root: string;
beforeAll(async () => {
  root = await createProject([inject('tarball'), ...PACKAGES]);
  cpSync(fixture('storybook'), root, { recursive: true });
  await run(root, join(root, 'node_modules/.bin/storybook'), 'build', '--quiet');
});

const open = async (path: string) =>
  openInChromium(`${await serveFiles(root, 'storybook-static')}${path}`);

test('the decorator and getStoryPad fit Storybook’s types', async () => {
  // Storybook's own declarations do not pass a check.
  const compilerOptions = { strict: true, noEmit: true, jsx: 'react-jsx', skipLibCheck: true };
  const files = ['.storybook/preview.ts', 'Hero.stories.tsx'];
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  await expect(run(root, join(repository, 'node_modules/.bin/tsc'))).resolves.toBe('');
});

test('a visitor’s first click on the drawn pad plays, while Storybook has the focus', async () => {
  const { page } = await open('?path=/story/hero--clicked');
  const story = page.frameLocator('#storybook-preview-iframe');
  await story.getByLabel('Hero').waitFor();
  await page.getByRole('searchbox').or(page.getByRole('combobox')).first().click();
  await story.getByRole('button', { name: 'South' }).click();
  await expect.poll(() => story.getByLabel('Hero').textContent()).toBe('1 jumps with Cross');
});

test('a play function works two pads, with no warning', async () => {
  const { page, problems } = await open('iframe.html?id=hero--played');
  await expect.poll(() => page.title()).toBe('Played to the end');
  await expect(page.getByRole('group', { name: '2. Nintendo pad' }).isVisible()).resolves.toBe(
    true,
  );
  // Storybook's frame, opened alone, asks for files that its build does not have.
  expect(problems.filter((text) => !text.includes('404'))).toEqual([]);
});

test('on a docs page, a pad plays only the story that it stands under', async () => {
  const { page } = await open('iframe.html?id=hero--docs&viewMode=docs');
  await page.getByRole('group', { name: '1. Xbox pad' }).getByLabel('South').click();
  const jumps = async () => (await page.getByLabel('Hero').allTextContents()).map(parseFloat);
  await expect.poll(jumps).toEqual([0, 0, 1]);
});

test('a wrong parameter is explained in the built Storybook', async () => {
  const { page } = await open('iframe.html?id=hero--mistaken');
  await expect
    .poll(() => page.locator('#error-message').textContent())
    .toContain('gameInput.pad is "ps5". Make it one of xbox, playstation');
});
