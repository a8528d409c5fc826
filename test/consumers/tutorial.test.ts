import { stripVTControlCharacters } from 'node:util';
import type { BrowserContextOptions, Page } from 'playwright';
import { beforeAll, expect, test } from 'vitest';
import { steps } from '../docs/tutorial-steps.js';
import { followTutorial } from './follow-tutorial.js';
import { openInChromium, serveFiles } from './project.js';

const PHONE = { viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true };

let game: Awaited<ReturnType<typeof followTutorial>>;
beforeAll(async () => void (game = await followTutorial()));

/** Opens the build under a path, as a games site would serve it. */
async function openGame(options?: BrowserContextOptions) {
  const tab = await openInChromium(`${await serveFiles(game.folder, '.')}dist/`, options);
  await tab.page.getByText('Height 0 · Best 0').waitFor();
  return tab;
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

/** The first ledge is at the right wall, so only a hero who both runs and jumps gets there. */
const expectToClimb = (page: Page, jump: () => Promise<unknown>) =>
  expect.poll(() => jump().then(() => page.locator('.score').textContent())).toMatch(/^Height 1 /);

/** Chromium cannot emulate a pad. */
const plugPad = (page: Page) =>
  page.evaluateHandle(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = { id: 'Xbox', index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    function setConnected(connected: boolean) {
      const gamepad = () => ({ ...pad, connected, timestamp: performance.now() });
      Object.assign(navigator, { getGamepads: () => [connected ? gamepad() : null] });
      const event = new Event(connected ? 'gamepadconnected' : 'gamepaddisconnected');
      dispatchEvent(Object.assign(event, { gamepad: gamepad() }));
    }
    async function tap(index: number) {
      for (const value of [1, 0]) {
        buttons[index] = { pressed: value > 0, value };
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }
    setConnected(true);
    return { axes: pad.axes, setConnected, tap };
  });

test("the game's own test passes, and its linter finds nothing", () => {
  expect(stripVTControlCharacters(game.printed['npx vitest run']!)).toMatch(/Tests +1 passed/);
  expect(game.printed['npm run lint']).toContain('0 warnings and 0 errors');
});

test('the game plays by keyboard, and keeps a rebound key through a reload', async () => {
  const { page, problems } = await openGame();
  await page.keyboard.down('KeyD');
  await expectToClimb(page, () => page.keyboard.press('Space'));
  await page.keyboard.up('KeyD');

  await page.keyboard.press('Escape');
  await button(page, 'Controls').click();
  await button(page, 'Jump, Primary: Space').click();
  await page.getByRole('alertdialog').waitFor();
  await page.keyboard.press('KeyK');
  await button(page, 'Jump, Primary: K').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.reload();
  await page.locator('.rgi-hints [aria-label="K"]').waitFor();
  await page.keyboard.down('ArrowRight');
  await expectToClimb(page, () => page.keyboard.press('KeyK'));
  expect(problems).toEqual([]);
});

test('the game plays and pauses by pad, and waits for one that is unplugged', async () => {
  const { page, problems } = await openGame();
  const pad = await plugPad(page);
  const [south, start] = [0, 9].map((index) => () => pad.evaluate(({ tap }, i) => tap(i), index));
  await pad.evaluate(({ axes }) => void (axes[0] = 1));
  await expectToClimb(page, south!);

  await start!();
  await button(page, 'Resume').waitFor();
  await start!();
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await pad.evaluate(({ setConnected }) => setConnected(false));
  await page.getByRole('alertdialog').waitFor();
  await pad.evaluate(({ setConnected }) => setConnected(true));
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  await button(page, 'Resume').waitFor();
  expect([await page.locator('.score').textContent(), problems]).toEqual(['Height 1 · Best 1', []]);
});

test('the game plays by two thumbs on a phone', async () => {
  const { page, problems } = await openGame(PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const box = (await button(page, 'Jump').boundingBox())!;
  const run = (await button(page, 'Run').boundingBox())!;
  const left = { id: 0, x: run.x + 0.9 * run.width, y: run.y + run.height / 2 };
  const right = { id: 1, x: box.x + box.width / 2, y: box.y + box.height / 2 };

  await touch('touchStart', { ...left, x: run.x + 0.6 * run.width });
  await touch('touchMove', left);
  await expectToClimb(page, async () => {
    await touch('touchStart', left, right);
    await touch('touchEnd', right);
  });
  await touch('touchEnd');

  await button(page, 'Pause').tap();
  await button(page, 'Controls').tap();
  await button(page, 'Edit layout').waitFor();
  expect(problems).toEqual([]);
});

test("the game plays on after the tutorial's crash", async () => {
  const { page } = await openGame();
  const crash = steps.flatMap(({ blocks }) => blocks).find(({ language }) => language === 'js');
  await page.evaluate(crash!.code);
  await button(page, 'Try again').click();
  await page.keyboard.down('KeyD');
  await expectToClimb(page, () => page.keyboard.press('Space'));
});
