import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { repository } from './package.js';
import { createProject, fixture, openInChromium, pinned, serveProduction } from './project.js';

const manual = readFileSync(join(repository, 'docs/engines.md'), 'utf8');
const recipe = (heading: string) =>
  /^```ts\n([^]*?)^```/m.exec(manual.split(`\n## ${heading}\n`)[1])![1];
const PATIENCE = { timeout: 30_000 };
let project: string;

beforeAll(async () => {
  const packages = ['react', 'react-dom', 'phaser', 'phaser3', 'iwer'].map(pinned);
  project = await createProject([inject('tarball'), ...packages, 'phaser360@npm:phaser@3.60.0'], {
    'use-headset.ts': recipe('WebXR'),
    'phaser.jsx': readFileSync(fixture('engines/phaser.jsx'), 'utf8'),
    'headset.jsx': readFileSync(fixture('engines/headset.jsx'), 'utf8'),
  });
});

async function open(script: string, phaser = 'phaser') {
  writeFileSync(
    join(project, 'index.html'),
    `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><div id="root"></div><script type="module" src="./${script}"></script>`,
  );
  const settings = { resolve: { alias: { phaser } }, build: { minify: false } };
  const { page, problems } = await openInChromium(await serveProduction(project, settings), {
    hasTouch: true,
  });
  const run = (code: string) => page.evaluate(`void (${code})`);
  const expectSoon = (code: string) => expect.poll(() => page.evaluate(code), PATIENCE);
  /** Waits until a count of frames has gone up. */
  async function goesOn(count: string) {
    await expectSoon(count).toBeGreaterThan((await page.evaluate<number>(count)) + 2);
  }
  return { page, problems, run, expectSoon, goesOn, takeLog: () => page.evaluate('log.splice(0)') };
}

test.each([
  ['3.60', 'phaser360'],
  ['3.90', 'phaser3'],
  ['4', 'phaser'],
])("the manual's recipe plays Phaser %s", async (version, phaser) => {
  const { page, problems, run, expectSoon, goesOn, takeLog } = await open('phaser.jsx', phaser);
  const { keyboard, mouse } = page;
  const resume = page.getByRole('button', { name: 'Resume' });
  const screen = page.getByRole('alertdialog');
  async function expectOneJump() {
    await goesOn('updates');
    await keyboard.press('KeyJ');
    await goesOn('updates');
    expect(await takeLog()).toEqual(['jump']);
  }
  await expectOneJump();
  await mouse.click(500, 500);
  expect(await takeLog()).toEqual(['pointerdown', 'pointerup']);

  // A menu pauses it and keeps its keys, clicks and taps, but not the release of a held key.
  await keyboard.down('KeyW');
  await keyboard.press('Escape');
  await page.getByLabel('Name').waitFor();
  await expectSoon('level.game.isPaused').toBe(true);
  await keyboard.up('KeyW');
  await keyboard.type('was d ok');
  expect(await page.getByLabel('Name').inputValue()).toBe('was d ok');
  await resume.click();
  await keyboard.press('Escape');
  await resume.tap();
  await expectOneJump();
  expect(await page.evaluate('level.keys.W.isDown')).toBe(false);

  for (const [stop, start] of [
    ['pause', 'resume'],
    ['sleep', 'wake'],
  ]) {
    await run(`level.sys.${stop}()`);
    await keyboard.press('KeyJ');
    await run(`level.sys.${start}()`);
    await expectOneJump();
  }
  const listeners = new Set();
  for (let restarts = 0; restarts < 3; restarts++) {
    await run('level.scene.restart()');
    await goesOn('updates');
    listeners.add(await page.evaluate("level.events.listenerCount('sleep')"));
  }
  expect(listeners.size).toBe(1);
  await expectOneJump();

  // A press of the pad's cursor that a menu cancels is no click, and does not stay down.
  await run(`navigator.getGamepads = () => [window.pad ??= {
    id: 'Pad', index: 0, connected: true, mapping: 'standard', axes: [1, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    get timestamp() { return performance.now(); },
  }], dispatchEvent(new Event('gamepadconnected'))`);
  await goesOn('updates');
  await run('pad.axes = [0, 0, 0, 0], pad.buttons[0] = { pressed: true, value: 1 }');
  await expectSoon('log').toEqual(['pointerdown']);
  await keyboard.press('Escape');
  await expectSoon('level.input.activePointer.isDown').toBe(false);
  await run('pad.buttons[0] = { pressed: false, value: 0 }');
  await keyboard.press('Escape');
  expect(await takeLog()).toEqual(['pointerdown']);

  // Wherever a game throws, it is destroyed, and a retry makes one new game.
  for (const place of ['update', 'create', 'init', 'render']) {
    await run(`throwsIn = '${place}'`);
    if (place !== 'update') await run('startOver()');
    await expectSoon('errors.at(-1)').toContain(place);
    await screen.waitFor();
    await expectSoon('games.size').toBe(0);
  }
  await run("throwsIn = ''");
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectOneJump();
  expect([await page.locator('canvas').count(), await page.evaluate('games.size')]).toEqual([1, 1]);
  expect(problems.filter((text) => !/GPU stall|AudioContext/.test(text))).toEqual([]);

  await run("window.driver = level.renderer.gl.getExtension('WEBGL_lose_context')");
  await run('driver.loseContext()');
  await screen.waitFor();
  await keyboard.press('KeyJ');
  if (version === '3.60') await page.getByRole('button', { name: 'Try again' }).click();
  else await run('driver.restoreContext()');
  await screen.waitFor({ state: 'detached' });
  await expectOneJump();
  const green = 'new Promise((done) => level.renderer.snapshotPixel(9, 9, (it) => done(it.green)))';
  expect(await page.evaluate(green)).toBe(255);
});

describe("the manual's WebXR recipe", () => {
  test('plays with no window frames and no focus, and leaves only for a crash', async () => {
    const { page, problems, run, expectSoon, goesOn, takeLog } = await open('headset.jsx');
    await page.getByRole('button', { name: 'Enter' }).click();
    await expectSoon('!!window.session').toBe(true);
    await run("dispatchEvent(new Event('blur'))");
    await run("report(new DOMException('Full', 'QuotaExceededError'))");
    await goesOn('steps');
    expect(await page.getByRole('alertdialog').count()).toBe(0);

    await run(
      "Object.values(device.controllers).forEach((it) => it.updateButtonValue('squeeze', 1))",
    );
    await expectSoon('log').toEqual(['complete']);
    await takeLog();

    await run("report(new Error('Boom'))");
    await expectSoon('log').toEqual(['end']);
    await page.getByRole('alertdialog').waitFor();
    expect(problems.filter((text) => !/GPU stall/.test(text))).toEqual([]);
  });
});
