import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startReader } from './reader.js';

let reader: Awaited<ReturnType<typeof startReader>>;
beforeAll(async () => void (reader = await startReader()));
afterAll(() => reader?.stop());

/** Presses a key, waits for some words, and returns all that was said. */
async function press(key: string, ...words: string[]): Promise<string[]> {
  await reader.press(key);
  return reader.hear(...words);
}

async function run(script: string, ...words: string[]): Promise<string[]> {
  await reader.page.evaluate(script);
  return reader.hear(...words);
}

const timesIn = (lines: string[], words: string) => lines.join('\n').split(words).length - 1;

/** Orca's browse mode keeps most of these for itself. */
const KEYS = [
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (key) => [key, `Key${key.toUpperCase()}`]),
  ...Array.from('0123456789', (key) => [key, `Digit${key}`]),
  ...['Up', 'Down', 'Left', 'Right'].map((key) => [key, `Arrow${key}`]),
  ['space', 'Space'],
  ['Return', 'Enter'],
];

async function expectKeysToArrive(keys = KEYS): Promise<void> {
  await reader.page.evaluate('received.length = 0');
  await reader.press(...keys.map(([key]) => key));
  await expect.poll(() => reader.page.evaluate('received')).toEqual(keys.map(([, code]) => code));
}

describe('the controls screen', () => {
  async function openOn(action: string, name: string): Promise<void> {
    await reader.show('panel');
    await reader.hear('Keyboard and mouse');
    await reader.page.focus(`[data-action=${action}] [data-slot]`);
    await reader.hear(name, 'Browse mode');
  }

  it('names the action and the prompt first, and gets a key that Orca would keep', async () => {
    await openOn('jump', 'Jump, Primary: Space');
    expect(await press('Return', 'Focus mode')).toEqual([
      'leaving list.',
      'Jump: Press a key, or use the mouse embedded.',
      'Tap Esc to cancel, or hold it to bind it.',
      'Focus mode',
    ]);
    const said = await press('g', 'Jump, Primary: G', 'Jump is now G.');
    expect(timesIn(said, 'page tab')).toBe(0);
  });

  it('asks for each direction, and lets Control stop the speech', async () => {
    await openOn('move', 'Move, Primary');
    await press('Return', 'Move: Choose a control for: Up', 'Focus mode');
    await reader.press('Control_L');
    expect(await press('i', 'Left')).toEqual(['Move: Choose a control for: Left']);
    await reader.press('Control_L');
    await press('j', 'Down');
    await reader.press('Control_L');
    await press('Control_L', 'Right');
    await press('l', 'Move is now I / J / Left Ctrl / L.');
  });

  it('goes back to the slot after Escape, and one Down then moves once', async () => {
    await openOn('jump', 'Jump, Primary: Space');
    await press('Return', 'Focus mode');
    const said = await press('Escape', 'Jump, Primary: Space', 'Nothing was changed.');
    expect(timesIn(said, 'page tab')).toBe(0);
    // The menu gets the key in focus mode, and Orca keeps its release in browse mode.
    await reader.page.focus('[role=tab]');
    await reader.hear('Focus mode');
    await reader.xdotool('keydown', 'Down');
    await reader.hear('Browse mode');
    await reader.xdotool('keyup', 'Down');
    // By now a menu that repeats by itself has moved on.
    await reader.page.waitForFunction('performance.now() - lastKeyTime > 1000');
    expect(await reader.page.locator(':focus').textContent()).toMatch(/^Jump, Primary/);
  });

  it('reads a conflict once, and tells what both actions have after a swap', async () => {
    await openOn('jump', 'Jump, Primary: Space');
    await press('Return', 'Focus mode');
    const conflict = await press('f', 'Swap');
    expect(timesIn(conflict, 'F is used by Fire. Use it for Jump?')).toBe(1);
    const said = await press('Return', 'Jump, Primary: F', 'Jump is now F. Fire is now Space.');
    expect(timesIn(said, 'page tab')).toBe(0);
  });
});

describe('an embedded game', () => {
  it('gets every key, also after its Play button has gone, and after a crash', async () => {
    await reader.show('embedded');
    await press('Tab', 'Asteroids', 'Focus mode');
    await press('Tab', 'Play', 'Browse mode');
    await press('Return', 'Asteroids', 'Focus mode');
    await expectKeysToArrive();

    const said = await run("report(new AssetError('Missing.'))", 'Try again');
    expect(timesIn(said, 'A download failed')).toBe(1);
    expect(timesIn(said, 'Check your connection')).toBe(1);
    await press('Return', 'Asteroids');
    await expectKeysToArrive(KEYS.slice(-6));
  });

  it.each(['section', 'picture'])('gets the keys when it is a %s', async (scene) => {
    await reader.show(scene);
    await press('Tab', 'Asteroids');
    await expectKeysToArrive(KEYS.filter((_, index) => index < 8 || index > 35));
  });

  it('has text that can be browsed, where a hold says that it is one', async () => {
    await reader.show('embedded');
    await press('Down', 'Play');
    await press('Down', 'Score: 12');
    await press('Down', 'Hold R', 'to reload');
    expect(await press('Down', 'Rules')).toEqual(['Rules link.']);
  });
});

it("gives the shell's game every key in play, also after a pause, and lets its text be browsed", async () => {
  await reader.show('shell');
  await press('Tab', 'New game');
  await press('Return', 'Game embedded', 'Focus mode');
  await expectKeysToArrive();
  expect(timesIn(await press('Escape', 'Resume'), 'PAUSED')).toBe(1);
  await press('Down', 'Controls');
  await press('Return', 'Keyboard and mouse');
  await press('Escape', 'Controls push button');
  await press('Escape', 'Game embedded');
  await expectKeysToArrive(KEYS.slice(-6));

  await press('Insert+a', 'Browse mode');
  const said: string[] = [];
  for (let left = 5; left && !said.includes('Score: 12.'); left--)
    said.push(...(await press('Up')));
  expect(said).toContain('Score: 12.');
});

it('reads each recovery screen once', async () => {
  await reader.show('recovery');
  const offline = "void interrupt(new EngineError('Gone.', { code: 'offline' }))";
  const said = await run(offline, 'Restart');
  expect([timesIn(said, 'You are offline'), timesIn(said, 'Check your connection')]).toEqual([
    1, 1,
  ]);
  // After the screen's last button, Orca may say where the focus is, and must say nothing else.
  const end = said.indexOf('Restart push button.') + 1;
  expect(timesIn(said.slice(0, end), 'Waiting to resume')).toBe(1);
  expect([[], ['comment.', 'Waiting to resume… clickable.']]).toContainEqual(said.slice(end));
  const crash = await run("report(new AssetError('Missing.'))", 'Try again');
  expect(timesIn(crash, 'A download failed')).toBe(1);
});

it('tells when the screen for a lost pad asks for something else', async () => {
  await reader.show('recovery');
  for (const script of ["tap('West')", 'plug()', "tap('West')"]) await reader.page.evaluate(script);
  expect(timesIn(await run('unplug()', 'without it'), 'Controller disconnected')).toBe(1);
  expect(timesIn(await run('plug()', 'Press a button'), 'Press a button')).toBe(1);
});

it('introduces the on-screen keyboard, and tells what each button did', async () => {
  const tap = (button: string, ...words: string[]) => run(`tap('${button}')`, ...words);
  await reader.show('name');
  await press('Tab', 'Your name');
  expect(await tap('South', 'On-screen keyboard', ': Type', ': Done')).toContain('g');
  expect(await tap('DPadRight', 'h')).toEqual(['h']);
  expect(await tap('South', 'Typed')).toContain('h');
  expect(await tap('South', 'Typed')).toContain('h');
  expect(await tap('LeftTrigger', 'Shift')).toEqual(['Shift on']);
  expect(await tap('North', 'Typed')).toContain('Space');
  expect(await tap('West', 'Deleted')).toContain('Space');
  expect(await tap('LeftBumper', 'Caret before')).toContain('h');
  expect(await tap('RightTrigger', 'Symbols')).toContain('quote');
  expect(await tap('Start', 'Done. Keyboard closed')).toContain('hh');
});
