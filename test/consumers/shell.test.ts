// The shell as a production build splits it, on its own page and in a portal's frame.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { createProject, openInChromium, pinned, viteSettings } from './project.js';

const files = {
  'index.html':
    '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><div id="root"></div><script type="module" src="./main.tsx"></script>',
  'main.tsx': `
    import { useState } from 'react';
    import { createRoot } from 'react-dom/client';
    import { GameShell, button, defineActionMap, useActionMap } from 'react-game-input';
    import 'react-game-input/styles.css';
    const play = defineActionMap('play', { fire: button('Space'), fail: button('KeyX') });
    function Game() {
      const [shots, setShots] = useState(0);
      const fail = () => { throw new Error('Boom'); };
      useActionMap(play, { onPress: { fire: () => setShots(shots + 1), fail } });
      return <p>Shots: {shots}</p>;
    }
    createRoot(document.getElementById('root')!).render(
      <GameShell name="shots" maps={[play]} onError={() => {}}><Game /></GameShell>,
    );`,
};

const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };
const LATER = /\/(later-|navigation-)[^/]*\.js/;

let root: string;
let url: string;
let close: () => Promise<void>;

beforeAll(async () => {
  root = await createProject([inject('tarball'), ...['react', 'react-dom'].map(pinned)], files);
  await build(viteSettings(root, 'production', { base: './' }));
  writeFileSync(join(root, 'dist/blank.html'), '<!doctype html><link rel="icon" href="data:,">');
  const server = await preview(
    viteSettings(root, 'production', { preview: { host: '127.0.0.1', port: 0, cors: true } }),
  );
  url = server.resolvedUrls!.local[0]!;
  close = () => server.close();
});
afterAll(() => close());

const button = (page: Pick<Page, 'getByRole'>, name: string) =>
  page.getByRole('button', { name, exact: true });

async function openWithout(missing: RegExp, options?) {
  const { page } = await openInChromium(`${url}blank.html`, options);
  await page.route(missing, (route) => route.abort());
  await page.goto(url);
  await page.getByText('Shots: 0').waitFor();
  return page;
}

test('a keyboard player fetches no touch controls and no locale, until the language changes', async () => {
  const { page, problems } = await openInChromium(url);
  await page.getByText('Shots: 0').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Controls').click();
  await page.getByRole('tablist').waitFor();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const unneeded = /\/(later-touch|de|ar|ja)-[^/]*\.js/;
  expect((await fetched()).filter((name) => unneeded.test(name))).toEqual([]);

  await page.evaluate(() => (document.documentElement.lang = 'de'));
  await button(page, 'Fertig').waitFor();
  expect((await fetched()).filter((name) => unneeded.test(name))).toHaveLength(1);
  expect(problems).toEqual([]);
});

test('with only its first download, a game plays, pauses and recovers', async () => {
  const page = await openWithout(LATER);
  await page.getByText('did not load').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('KeyX');
  await page.getByRole('alertdialog').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Shots: 0').waitFor();
  await page.keyboard.press('Space');
  await expect.poll(() => page.getByText('Shots').textContent()).toBe('Shots: 1');
});

test('a controls screen that did not load comes with a retry', async () => {
  const page = await openWithout(/later-controls/);
  await page.keyboard.press('Escape');
  await button(page, 'Controls').click();
  await page.getByText('did not load').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('tablist').waitFor();
  expect(await page.getByText('did not load').count()).toBe(0);
});

test('touch controls that did not load come with a retry', async () => {
  const page = await openWithout(/later-touch/, PHONE);
  await page.getByText('did not load').waitFor();
  await button(page, 'Pause').waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').tap();
  await button(page, 'Fire').tap();
  await expect.poll(() => page.getByText('Shots').textContent()).toBe('Shots: 1');
});

test("on a phone, a page that overflows keeps the shell's buttons on the screen", async () => {
  const { page } = await openInChromium(url, PHONE);
  await page.addStyleTag({ content: '#root { width: 900px; height: 2000px }' });
  const tapInSight = async (name: string) => {
    await page.waitForTimeout(600);
    const { x, y, width, height } = (await button(page, name).last().boundingBox())!;
    const isInSight = x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height;
    expect({ name, isInSight }).toEqual({ name, isInSight: true });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  for (const name of ['Pause', 'Controls', 'Edit layout', 'Done', 'Done', 'Resume'])
    await tapInSight(name);
  for (const name of ['Fail', 'Try again', 'Fire']) await tapInSight(name);
  await page.getByText('Shots: 1').waitFor();
});

test("in a portal's sandboxed frame, a player who clicks outside is told to click the game", async () => {
  const { page } = await openInChromium(`${url}blank.html`);
  await page.setContent(
    `<h1>Portal</h1><iframe sandbox="allow-scripts" width="800" height="600" src="${url}"></iframe>`,
  );
  const game = page.frameLocator('iframe');
  await game.getByText('Click or tap the game to play.').waitFor();
  await game.getByText('Shots: 0').click();
  await game.getByText('Click or tap').waitFor({ state: 'detached' });

  await page.getByText('Portal').click();
  await game.getByRole('dialog').getByText('Click or tap the game to play.').waitFor();
  expect(await page.evaluate(() => document.activeElement!.localName)).toBe('body');
  expect(await button(game, 'Fullscreen').count()).toBe(0);
  await button(game, 'Controls').click();
  await game.getByText('Saving is blocked').waitFor();
  await button(game, 'Done').click();
  await button(game, 'Resume').click();
  await game.getByRole('dialog').waitFor({ state: 'detached' });
  await page.keyboard.press('Space');
  await game.getByText('Shots: 1').waitFor();
});
