// Our own Storybook, built, as someone who browses it meets it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, FrameLocator, Page } from 'playwright';
import { beforeAll, expect, inject, it } from 'vitest';
import { readReference } from '../../scripts/reference/read.mjs';
import { repository, run } from './package.js';
import { openInChromium, serveFiles } from './project.js';

const built = join(inject('scratch'), 'storybook');
const subjects = Object.values(readReference(repository).reference);
let entries: { id: string; title: string; type: string }[];
let pages: typeof entries;

beforeAll(async () => {
  await run(repository, 'npm', 'run', 'build:storybook', '--', '--output-dir', built);
  entries = Object.values(JSON.parse(readFileSync(join(built, 'index.json'), 'utf8')).entries);
  pages = entries.filter(({ type }) => type === 'docs');
});

const idOf = (name: string) => pages.find(({ title }) => title.endsWith(`/${name}`))?.id;

async function browse(name: string, anchor = '', options?: BrowserContextOptions) {
  const url = await serveFiles(built, '.');
  const { page } = await openInChromium(`${url}?path=/docs/${idOf(name)}${anchor}`, options);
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
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
    };
  });
}

it('has a page for each export, no link that leads nowhere and no page wider than a phone', async () => {
  const url = await serveFiles(built, '.');
  const { page } = await openInChromium(`${url}iframe.html?id=${pages.at(-1).id}&viewMode=docs`, {
    viewport: { width: 320, height: 568 },
  });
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
  expect([...seen].filter(([, { overflow }]) => overflow > 0).map(([id]) => id)).toEqual([]);
});

it('gives no two groups or pages of the sidebar one name', () => {
  const paths = entries.flatMap(({ title }) =>
    title.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/')),
  );
  const names = [...new Set(paths)].map((path) => path.split('/').at(-1).toLowerCase());
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([]);
});

it('finds the useful page among the first three for the words that people search for', async () => {
  const { page, docs } = await browse('Styling');
  const wanted = {
    rebind: 'remapping',
    keybind: 'remapping',
    hotkey: 'hooks',
    shortcut: 'hooks',
    mouse: 'controls',
    joystick: 'controls',
    multiplayer: 'players',
    vibration: 'rumble',
    debug: 'inspector',
    install: 'tutorial',
    defineActionMap: 'actions',
    'dead zone': 'actions',
    jest: 'testing',
  };
  for (const [word, file] of Object.entries(wanted)) {
    await page.getByRole('searchbox').fill(word);
    const firstResults = () =>
      page
        .getByRole('option')
        .evaluateAll((all) => all.slice(0, 3).map(({ dataset }) => dataset.id.split('#')[0]));
    await expect.poll(firstResults, { message: word }).toContain(`manual-${file}--docs`);
  }
  await page.getByRole('option').first().click();
  await docs.locator('#jest').waitFor();
  expect(page.url()).toMatch(/manual-testing--docs#jest$/);
});

const topOf = (at: Element) => Math.round(at.getBoundingClientRect().top);

/** Waits for the examples to load, and for the scroll that Storybook starts 200 ms after a page shows. */
async function settle(page: Page, docs: FrameLocator) {
  await docs.locator('pre .token').first().waitFor();
  await page.waitForTimeout(600);
}

it('opens at an anchor, also after a reload', async () => {
  const { page, docs } = await browse('Tutorial', '#6-ship-it', {
    viewport: { width: 1024, height: 500 },
  });
  const distance = async () => Math.abs(await docs.locator('[id="6-ship-it"]').evaluate(topOf));
  await settle(page, docs);
  await expect.poll(distance).toBeLessThan(30);
  await page.reload();
  await settle(page, docs);
  await expect.poll(distance).toBeLessThan(30);
});

it('undoes a link with an anchor in one Back, and keeps the place and the way Forward', async () => {
  const { page, docs } = await browse('useActionMap', '#example');
  const link = docs.getByRole('link', { name: /^Actions/ }).first();
  const call = docs.locator('#call');
  await settle(page, docs);
  await call.evaluate((at) => at.scrollIntoView({ block: 'center' }));
  await settle(page, docs);
  const before = await call.evaluate(topOf);
  await link.dispatchEvent('click');
  await page.waitForURL(/manual-actions--docs#/);
  const there = page.url();
  await settle(page, docs);

  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    expect(page.url()).toMatch(/useactionmap--docs#example$/);
    await call.waitFor();
    await settle(page, docs);
    await expect.poll(() => call.evaluate(topOf)).toBe(before);
  }
  await page.goForward();
  expect(page.url()).toBe(there);
});

it('explains a type on the page that names it, one Back away', async () => {
  const { page, docs } = await browse('useActionMap');
  const link = docs.locator('.docs-members').getByRole('link', { name: 'Origin' }).first();
  await settle(page, docs);
  await link.scrollIntoViewIfNeeded();
  const before = await link.evaluate(topOf);
  await link.click();
  await page.waitForURL(/#type-Origin$/);
  expect(await docs.locator('#type-Origin').textContent()).toContain('from which a pointer');
  expect(await docs.locator('#type-Origin').evaluate(topOf)).toBeLessThan(800);
  expect(await link.evaluate(topOf)).not.toBe(before);
  await page.goBack();
  await expect.poll(() => link.evaluate(topOf)).toBe(before);
  expect(page.url()).not.toContain('#');
});

it("changes a demo from its page's controls, keeps the two alike after Back, and resets it", async () => {
  const { page, docs, demo } = await browse('TouchStick');
  const corner = () => demo.locator('[data-corner]').getAttribute('data-corner');
  await expect.poll(corner).toBe('bottom-left');
  await docs.getByLabel('top-right').check();
  await expect.poll(corner).toBe('top-right');
  await docs.getByRole('link', { name: /^Touch.*: / }).click();
  await docs.locator('#gestures').waitFor();
  await page.goBack();
  expect(await docs.getByLabel('top-right').isChecked()).toBe(true);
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
