import type { Page } from 'playwright';
import { expect } from 'vitest';

/** What React itself prints about an error in render, though a boundary has caught it. */
const REACTS_OWN_REPORT =
  /^(Error: |%o\s+%s\s+%s\s+Error: )?Broken render|^The above error occurred in the <Ship>/;

/** Plays `game/Game.tsx` through: rebinding, flying, each kind of crash, and a reload. */
export async function expectGameToPlay(
  { page, problems }: { page: Page; problems: string[] },
  mode: 'development' | 'production',
) {
  const expectText = (label: string) =>
    expect.poll(() => page.getByLabel(label, { exact: true }).textContent());
  const expectPrompt = () =>
    expect.poll(() => page.getByTestId('prompt').getAttribute('aria-label'));
  const button = (name: string | RegExp) => page.getByRole('button', { name });

  // The panel takes the focus in an effect, so a page from a server is hydrated by then.
  await page.locator('.rgi-surface :focus').waitFor();
  await expectPrompt().toBe('Space');
  const radius = await page
    .locator('.rgi-surface')
    .first()
    .evaluate((panel) => getComputedStyle(panel).borderRadius);
  expect(radius, 'styles.css applies').not.toBe('0px');

  await button(/^Fire, Primary/).click();
  await page.getByRole('alertdialog').waitFor();
  await page.keyboard.press('KeyK');
  await expectPrompt().toBe('K');
  await button('Done').click();

  for (const key of ['Space', 'KeyK', 'KeyK']) await page.keyboard.press(key);
  await expectText('Shots').toBe('2');
  await page.keyboard.down('KeyD');
  await expectText('Thrust').toBe('1');
  await expectText('D key').toBe('down');
  await expectText('Flight').toBe('arrived');
  await page.keyboard.up('KeyD');
  await expectText('Thrust').toBe('0');
  await expectText('D key').toBe('up');

  let reports = '';
  for (const [key, fault] of [
    ['Digit1', 'handler'],
    ['Digit2', 'loop'],
    ['Digit3', 'render'],
  ]) {
    expect(problems).toEqual([]);
    await page.keyboard.press(key);
    await button('Try again').waitFor();
    expect(await page.getByText('Details', { exact: true }).count()).toBe(
      mode === 'development' ? 1 : 0,
    );
    await button('Try again').click();
    await expectText('Shots').toBe('0');
    await page.keyboard.press('KeyK');
    await expectText('Shots').toBe('1');
    reports += `Broken ${fault};`;
    await expectText('Heard').toBe(reports);
    await expectText('Caught').toBe(reports);
  }
  expect(problems.splice(0).filter((text) => !REACTS_OWN_REPORT.test(text))).toEqual([]);

  // A server renders the default binding, and the saved one must replace it with no mismatch.
  await page.reload();
  await expectPrompt().toBe('K');
  await button('Fire, Primary: K').waitFor();
  expect(problems).toEqual([]);
}
