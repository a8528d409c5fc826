import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { chromiumLaunchOptions, findChromium, NO_CHROMIUM } from './browsers.mjs';

const USAGE = `Saves pictures of stories from a running Storybook.

node scripts/screenshot.mjs [story or docs id ...]    (no id: every story)
  --url http://localhost:6006   --out screenshots
  --viewport 1024x720           --scheme light|dark
  --wait 500                    milliseconds to let each story run first`;

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    url: { type: 'string', default: 'http://localhost:6006' },
    out: { type: 'string', default: 'screenshots' },
    viewport: { type: 'string', default: '1024x720' },
    scheme: { type: 'string', default: 'light' },
    wait: { type: 'string', default: '500' },
    help: { type: 'boolean' },
  },
});

function fail(message) {
  console.error(message);
  process.exit(1);
}

const [width, height] = options.viewport.split('x').map(Number);
if (options.help || !width || !height) fail(USAGE);
const executable = findChromium() ?? fail(NO_CHROMIUM);

const { entries } = await fetch(new URL('index.json', options.url))
  .then((response) => response.json())
  .catch(() => fail(`No Storybook answers at ${options.url}. Run "npm start", or pass --url.`));
const known = Object.keys(entries);
const unknown = chosen.find((id) => !entries[id]);
if (unknown) fail(`There is no story "${unknown}". Choose from:\n${known.join('\n')}`);
const ids = chosen.length > 0 ? chosen : known.filter((id) => entries[id].type === 'story');

const browser = await chromium.launch(chromiumLaunchOptions(executable));
try {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme: options.scheme });
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => console.error(`${page.url()}: ${error.message}`));
  for (const id of ids) {
    await page.goto(new URL(`iframe.html?id=${id}&viewMode=${entries[id].type}`, options.url).href);
    await page.waitForSelector('#storybook-root > *, #storybook-docs > *, .sb-show-errordisplay', {
      state: 'attached',
    });
    await page.waitForTimeout(Number(options.wait));
    const path = join(options.out, `${id}-${options.scheme}.png`);
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
} finally {
  await browser.close();
}
