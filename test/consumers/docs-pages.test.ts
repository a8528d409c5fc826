// Our own Storybook, built, as someone who browses it meets it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { beforeAll, expect, inject, it } from 'vitest';
import { readReference } from '../../scripts/reference/read.mjs';
import { repository, run } from './package.js';
import { openInChromium, serveFiles } from './project.js';

const built = join(inject('scratch'), 'storybook');
const subjects = Object.values(readReference(repository));
let pages: { id: string; title: string }[];

beforeAll(async () => {
  await run(repository, 'npm', 'run', 'build:storybook', '--', '--output-dir', built);
  const { entries } = JSON.parse(readFileSync(join(built, 'index.json'), 'utf8'));
  pages = Object.values(entries).filter(({ type }) => type === 'docs');
});

const idOf = (name: string) => pages.find(({ title }) => title.endsWith(`/${name}`))?.id;

async function browse(name: string) {
  const url = await serveFiles(built, '.');
  const { page } = await openInChromium(`${url}?path=/docs/${idOf(name)}`);
  const docs = page.frameLocator('#storybook-preview-iframe');
  return { page, docs, demo: docs.frameLocator('.docs-frame') };
}

async function readPage(page: Page, id: string) {
  await page.evaluate((storyId) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    channel.emit('setCurrentStory', { storyId, viewMode: 'docs' });
    return new Promise((resolve) => channel.once('docsRendered', resolve));
  }, id);
  await page.locator('#storybook-docs h1').waitFor();
  return page.locator('#storybook-docs').evaluate((root) => {
    const all = (selector) => [...root.querySelectorAll(selector)];
    return {
      places: all('[id]').map((element) => `#${element.id}`),
      links: all('a[href*="path=/docs/"]').map(({ href }) => href.split('path=/docs/')[1]),
      rows: all('.docs-members tbody th').map((cell) => cell.textContent),
      demos: all('.docs-frame').length,
      controls: all('.docblock-argstable tbody tr').length,
    };
  });
}

it('has a page for each export, and no link into the manual that leads nowhere', async () => {
  const url = await serveFiles(built, '.');
  const { page } = await openInChromium(`${url}iframe.html?id=${pages.at(-1).id}&viewMode=docs`);
  await page.locator('#storybook-docs h1').waitFor();
  // The demos run as tests of their own.
  await page.route(/viewMode=story/, (route) => route.abort());
  const seen = new Map();
  for (const { id } of pages) seen.set(id, await readPage(page, id));

  expect(subjects.map(({ name }) => name).filter((name) => !idOf(name))).toEqual([]);
  for (const { name, kind, props, parameters } of subjects) {
    const { links, rows, demos, controls } = seen.get(idOf(name));
    const options = props ?? parameters.flatMap(({ members }) => members);
    const lacks = [
      ...options.map((option) => option.name).filter((option) => !rows.includes(option)),
      !links.length && 'a link to the manual',
      !demos && 'a demo',
      kind === 'component' && !controls && 'controls',
    ].filter(Boolean);
    expect({ name, lacks }).toEqual({ name, lacks: [] });
  }
  const places = [...seen].flatMap(([id, { places }]) => [id, ...places.map((at) => id + at)]);
  const links = [...seen.values()].flatMap(({ links }) => links);
  expect(links.filter((link) => !places.includes(link))).toEqual([]);
});

it("changes a demo from its page's controls, and resets it", async () => {
  const { docs, demo } = await browse('TouchStick');
  const corner = () => demo.locator('[data-corner]').getAttribute('data-corner');
  await expect.poll(corner).toBe('bottom-left');
  await docs.getByLabel('top-right').check();
  await expect.poll(corner).toBe('top-right');
  await docs.getByRole('button', { name: 'Reset controls' }).click();
  await expect.poll(corner).toBe('bottom-left');
});

it('says that a demo needs a click, until it has had one', async () => {
  const { page, demo } = await browse('useChord');
  const hint = demo.getByText('Click the demo to give it the keys');
  await hint.waitFor();
  await demo.getByRole('heading', { level: 1 }).click();
  await expect.poll(() => hint.count()).toBe(0);
  await page.keyboard.press('KeyS');
  await expect.poll(() => demo.getByRole('log').textContent()).toContain('Step back');
});

it("follows a link to its section of the manual, and the system's scheme", async () => {
  const { page, docs } = await browse('usePlayers');
  await docs.getByRole('link', { name: 'Players: The lobby' }).click();
  const top = () => docs.locator('#the-lobby').evaluate((at) => at.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(100);

  const red = () =>
    docs
      .locator('.sbdocs-wrapper')
      .evaluate((at) => Number(/\d+/.exec(getComputedStyle(at).backgroundColor)[0]));
  expect(await red()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(red).toBeLessThan(60);
});
