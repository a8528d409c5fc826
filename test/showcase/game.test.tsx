import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, onTestFinished, vi } from 'vitest';
import { advanceUntil, choose, openGame, scoreOf, status } from './helpers.js';

const isShown = (text) => screen.queryByText(text) !== null;

function hideLoggedCrash() {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
}

it('takes a name, whose letters are neither the cheat code nor mute', async () => {
  const { rig } = openGame();
  await userEvent.type(screen.getByLabelText('Your name'), 'ufo <m>{Enter}');
  expect(scoreOf('ufo <m>')).toBe(0);
  rig.tap('Escape');
  expect(isShown('Sound: on')).toBe(true);
  expect(isShown('☆ Old school')).toBe(true);
  rig.tap('KeyM');
  expect(isShown('Sound: off')).toBe(true);
});

it.each([
  ['keyboard', (rig) => rig, ['KeyU', 'KeyF', 'KeyO']],
  ['pad', (rig) => rig.connectGamepad(), ['Pad.LeftBumper', 'Pad.RightBumper', 'Pad.North']],
])('takes the cheat code from a %s, and announces the achievement', (_, deviceOf, code) => {
  const device = deviceOf(openGame().rig);
  for (const control of code) device.tap(control);
  expect(isShown('Triple cannon unlocked')).toBe(true);
  expect(isShown('★ Old school')).toBe(true);
});

it('stands still while paused, in free flight and after a blur', () => {
  const { rig } = openGame();
  choose('Ace', 'Start');
  rig.blur();
  rig.focus();
  rig.advance(60_000);
  choose('Free flight');
  rig.tap('Shift+Space');
  rig.advance(60_000);
  rig.tap('Escape');
  choose('Resume');
  rig.advance(200);
  expect([status('Lives'), status('Player 1')]).toEqual(['1', '00000×11 nova']);
});

it('flies to a beacon and zooms, then goes back to the title', () => {
  const { rig } = openGame();
  choose('Free flight');
  rig.press('ArrowRight');
  rig.press('KeyE');
  rig.advance(1500);
  expect([status('Beacons'), status('Zoom')]).toEqual(['1/10', '×2.5']);
  rig.tap('Escape');
  expect(isShown('Start')).toBe(true);
});

it('gives each of two players a pad, a score and their own rumble', () => {
  const { rig } = openGame();
  const [one, two] = [rig.connectGamepad(), rig.connectGamepad()];
  choose('Two players');
  one.tap('Pad.South');
  rig.advance(2000);
  two.tap('Pad.LeftBumper+Pad.RightBumper');
  rig.advance(200);
  expect(scoreOf('Player 1')).toBe(0);
  expect(scoreOf('Player 2')).toBeGreaterThan(0);
  expect([one.isRumbling, two.isRumbling]).toEqual([false, true]);
});

it('hands the only pad to the second player with a swap', () => {
  const { rig } = openGame();
  const pad = rig.connectGamepad();
  pad.tap('Pad.West');
  choose('Two players', 'Swap pads', 'Start');
  rig.advance(2000);
  pad.tap('Pad.LeftBumper+Pad.RightBumper');
  rig.tap('Space');
  rig.advance(200);
  expect(status('Player 1')).toContain('1 nova');
  expect(status('Player 2')).toContain('0 nova');
});

it('waits for an unplugged pad, and goes on with the same round when it returns', () => {
  const { rig } = openGame();
  const pad = rig.connectGamepad();
  choose('Ace', 'Start');
  rig.advance(1000);
  pad.tap('Pad.LeftBumper+Pad.RightBumper');
  rig.advance(200);
  const score = scoreOf('Player 1');
  expect(score).toBeGreaterThan(0);

  pad.disconnect();
  rig.advance(60_000);
  expect(screen.getByRole('alertdialog')).toHaveAttribute('data-code', 'controller-disconnected');
  const again = rig.connectGamepad();
  rig.advance(200);
  expect(screen.queryByRole('alertdialog')).toBeNull();
  expect([scoreOf('Player 1'), status('Lives')]).toEqual([score, '1']);
  again.tap('Pad.Start');
  expect(isShown('Paused')).toBe(true);
});

it('goes on from the start of the wave after a crash in the loop, with its achievements', () => {
  const { rig, getContext } = openGame();
  for (const key of ['KeyU', 'KeyF', 'KeyO']) rig.tap(key);
  choose('Cadet', 'Start');
  let turn = 0;
  function sweepAndFire() {
    const [from, to] = turn++ % 16 < 8 ? ['KeyA', 'KeyD'] : ['KeyD', 'KeyA'];
    rig.release(from);
    rig.press(to);
    rig.tap('Space');
  }
  advanceUntil(rig, () => status('Wave') === '2', sweepAndFire);
  const score = scoreOf('Player 1');

  hideLoggedCrash();
  getContext.mockImplementation(() => {
    throw new Error('The canvas broke.');
  });
  rig.advance(50);
  expect(screen.getByRole('alertdialog')).toHaveTextContent('The canvas broke.');
  expect(isShown('Download report')).toBe(true);
  getContext.mockReturnValue(null);
  choose('Retry this wave');
  rig.advance(200);
  expect([status('Wave'), scoreOf('Player 1')]).toEqual(['2', score]);
  rig.tap('Escape');
  expect(isShown('★ First contact')).toBe(true);
});

it('quits to the title from a staged crash', () => {
  const { rig } = openGame();
  choose('Start');
  rig.tap('Escape');
  hideLoggedCrash();
  choose('Stage a crash');
  expect(screen.getByRole('alertdialog')).toHaveAttribute('data-kind', 'crash');
  choose('Quit to title');
  expect(isShown('Start')).toBe(true);
});

it('replays the last round to the same score, whatever is pressed meanwhile', () => {
  const { rig } = openGame();
  choose('Ace', 'Start');
  const fire = () => rig.tap('Space');
  advanceUntil(rig, () => isShown('Game over'), fire);
  const result = status('Player 1');
  expect(scoreOf('Player 1')).toBeGreaterThan(0);

  choose('Watch replay');
  rig.advance(200);
  expect([scoreOf('Player 1'), status('Lives')]).toEqual([0, '1']);
  rig.press('KeyA');
  advanceUntil(rig, () => isShown('Again'));
  expect([status('Player 1'), status('Lives')]).toEqual([result, '0']);

  choose('Done', 'Play again');
  rig.advance(200);
  expect([scoreOf('Player 1'), status('Lives')]).toEqual([0, '1']);
});

it.each([
  ['Space', (rig) => rig],
  ['Pad.South', (rig) => rig.connectGamepad()],
])('keeps Game over up while %s is still being tapped', (control, deviceOf) => {
  const { rig } = openGame();
  const device = deviceOf(rig);
  const fire = () => (device.press(control), device.release(control));
  choose('Ace', 'Start');
  advanceUntil(rig, () => isShown('Game over'), fire);
  for (let i = 0; i < 8; i++) {
    fire();
    rig.advance(250);
    expect(isShown('Game over')).toBe(true);
  }
  rig.advance(500);
  fire();
  expect(isShown('Game over')).toBe(false);
});

it('leaves no English on any screen of another language', () => {
  const { rig } = openGame();
  fireEvent.change(screen.getByLabelText('Language'), { target: { value: 'ru' } });
  const latin = new Set();
  function collect() {
    const main = screen.getByRole('main').cloneNode(true);
    for (const names of main.querySelectorAll('h1, option, .rgi-prompt')) names.remove();
    const labels = [...main.querySelectorAll('[aria-label]')].map((one) =>
      one.getAttribute('aria-label'),
    );
    for (const [word] of [main.textContent, ...labels].join().matchAll(/[A-Za-z]?[a-z]{2,}/g))
      latin.add(word);
  }
  const visit = (...labels) =>
    labels.forEach((label) => (choose(label), rig.advance(300), collect()));
  collect();
  visit('Два игрока', 'Ас', 'Начать');
  rig.tap('Escape');
  collect();
  visit('Свободный полёт', 'Назад', 'Продолжить');
  advanceUntil(rig, () => isShown('Конец игры'));
  collect();
  visit('Смотреть повтор', 'Готово', 'В меню');
  expect([...latin]).toEqual([]);
  expect(screen.getByRole('main')).toHaveAttribute('lang', 'ru');
});
