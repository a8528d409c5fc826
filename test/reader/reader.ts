import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { chromium } from 'playwright';
import { vi } from 'vitest';
import { chromiumLaunchOptions, findChromium, NO_CHROMIUM } from '../../scripts/browsers.mjs';
import { startOrca } from './orca.js';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test page</title>
<link rel="stylesheet" href="scenes.css"><button id="top">Top</button><div id="root"></div>
<script src="scenes.js"></script>`;

/** Opens `scenes.tsx` in Chromium, with Orca listening. */
export async function startReader() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const orca = await startOrca();
  const entryPoints = [join(import.meta.dirname, 'scenes.tsx')];
  await build({ entryPoints, bundle: true, outdir: orca.home });
  writeFileSync(join(orca.home, 'index.html'), HTML);
  const { args } = chromiumLaunchOptions(executablePath);
  const browser = await chromium.launch({
    executablePath,
    headless: false,
    args: [...args, '--force-renderer-accessibility', '--window-size=1280,900'],
    env: orca.env,
  });
  const page = await browser.newPage({ viewport: null });
  let heard = 0;
  let marks = 0;
  const news = () => orca.spoken().slice(heard);

  async function waitFor(words: string): Promise<void> {
    const isSaid = () => news().some((line) => line.includes(words));
    await vi.waitUntil(isSaid, { timeout: 30_000, interval: 20 }).catch(() => {
      throw new Error(`Orca did not say "${words}". It said: ${JSON.stringify(news())}`);
    });
  }

  /**
   * Waits for each of `words`, and returns all that Orca has said since the last call. Orca handles
   * a page's events in order, so once it has read a mark that comes after them, it has no more to say.
   */
  async function hear(...words: string[]): Promise<string[]> {
    for (const each of words) await waitFor(each);
    const mark = `mark ${++marks}`;
    await page.evaluate(`say('${mark}')`);
    await waitFor(mark);
    const lines = news();
    heard += lines.length;
    const said = lines.filter((line) => line !== mark);
    if (process.env.SHOW_SPEECH) console.log(said.join(' | '));
    return said;
  }

  /** Real keys, by their X names. Playwright's would not pass through Orca. */
  const press = (...keys: string[]) => orca.xdotool('key', '--delay', '60', ...keys);

  await page.goto(pathToFileURL(join(orca.home, 'index.html')).href);
  await waitFor('Finished loading');
  // A new window has the focus in its address bar.
  await orca.xdotool('mousemove', '1200', '850', 'click', '1');
  await page.waitForFunction('clicked');

  return {
    page,
    hear,
    press,
    xdotool: orca.xdotool,
    /** Shows a scene, from the button before it and in browse mode, whatever the last test left. */
    async show(scene: string) {
      await page.evaluate('show()');
      // After one of its own commands, Orca ignores the focus until it has passed a key on.
      await press('F8');
      await page.waitForFunction("received.includes('F8')");
      await hear();
      await page.focus('#top');
      await hear();
      await page.evaluate(`show('${scene}')`);
    },
    async stop() {
      await browser.close();
      await orca.stop();
    },
  };
}
