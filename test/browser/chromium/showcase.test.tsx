import { fireEvent, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { InputProvider } from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { page } from 'vitest/browser';
import { Invaders } from '../../../stories/showcase/Invaders.js';
import { LANGUAGES } from '../../../stories/showcase/languages.js';
import { advanceUntil, choose, scoreOf, status } from '../../showcase/helpers.js';
import { touch } from '../../support/cdp.js';
import { clientPoint, frames, keyboard, mouse } from '../../support/driver.js';
import { $, expectFit, outOfSight } from './fit.js';

const PATIENCE = { timeout: 10_000 };

/** The input is the browser's own. Only the clock is manual, so a slow machine plays alike. */
async function openGame(width, height) {
  await page.viewport(width, height);
  const rig = createTestInput({ fps: 4 });
  onTestFinished(() => {
    rig.dispose();
    localStorage.clear();
  });
  render(
    <InputProvider manager={rig.manager}>
      <Invaders seed={7} />
    </InputProvider>,
  );
  // A touch is aimed through the resized frame, which has to be on the screen first.
  await expect.poll(() => innerWidth).toBe(width);
  await frames(5);
  return rig;
}

async function press(...codes) {
  for (const code of codes) await keyboard.tap(code);
}

async function tap(element) {
  await touch.start(1, element);
  await touch.end(1);
}

const button = (name) => screen.getByRole('button', { name });

async function expectAccessible() {
  const { violations } = await axe.run(document.querySelector('.invaders'));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Where the cannon is drawn, as a share of the field's width. */
function cannonPlace() {
  const canvas = document.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 242 * 3, canvas.width, 1);
  const isCannon = (x) => data.slice(x * 4, x * 4 + 4).join() === '111,227,255,255';
  const columns = [...Array(canvas.width).keys()].filter(isCannon);
  return (columns[0] + columns.at(-1) + 1) / 2 / canvas.width;
}

it('is played by keyboard from the title to game over, with Fire rebound on the way', async () => {
  const rig = await openGame(900, 700);
  const notes = vi.spyOn(OscillatorNode.prototype, 'start');
  onTestFinished(() => notes.mockRestore());

  expect(button('Start')).toHaveFocus();
  await press('ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter');
  expect(button(/^Ace/)).toHaveAttribute('aria-pressed', 'true');
  await mouse.click(screen.getByLabelText('Your name'));
  await press('KeyM', 'KeyO');
  await expectAccessible();
  await press('Enter');
  rig.advance(250);
  expect([scoreOf('mo'), status('Lives')]).toEqual([0, '1']);

  await press('Escape', 'ArrowDown', 'Enter');
  await mouse.click(button(/^Fire, Primary/));
  await press('KeyJ');
  await expect.poll(() => screen.getByRole('status').textContent).toContain('Fire is now J.');
  await press('Escape');
  await expectAccessible();
  await press('Escape');
  expect(screen.getByText('Fire, hold to charge')).toHaveTextContent(/^J/);

  // While the wave arrives, its middle column is right above the cannon.
  await press('Space');
  rig.advance(750);
  expect(scoreOf('mo')).toBe(0);
  await press('KeyJ');
  rig.advance(1000);
  const score = scoreOf('mo');
  expect(score).toBeGreaterThan(0);
  expect(screen.getByText('★ First contact')).toBeVisible();

  expect(cannonPlace()).toBeCloseTo(0.5);
  await keyboard.down('ArrowLeft');
  rig.advance(250);
  await keyboard.up('ArrowLeft');
  expect(cannonPlace()).toBeCloseTo(0.5 - 135 / 4 / 320, 1);

  advanceUntil(rig, () => screen.queryByText('Game over'));
  expect(screen.getByText(/mo fell in wave 1/)).toHaveTextContent(`${score}mo fell in wave 1.`);
  expect(notes).toHaveBeenCalled();
  await expectAccessible();
});

it('is played by touch on a phone', async () => {
  const rig = await openGame(390, 800);
  await tap(button('Start'));
  await vi.waitFor(() => button('Fire'), PATIENCE);
  rig.advance(1500);
  await tap(button('Nova'));
  rig.advance(500);
  expect(scoreOf('Player 1')).toBeGreaterThan(0);

  const stick = clientPoint(button('Move'));
  await touch.start(1, stick);
  await touch.move(1, { x: stick.x + 60, y: stick.y });
  rig.advance(500);
  await touch.end(1);
  expect(cannonPlace()).toBeGreaterThan(0.65);

  await tap(button('Pause'));
  await tap(await screen.findByText('Free flight', {}, PATIENCE));
  await screen.findByText('Zoom', { selector: 'dt' }, PATIENCE);
  await touch.start(1, { x: 150, y: 300 });
  await touch.start(2, { x: 250, y: 300 });
  await touch.move(2, { x: 350, y: 300 });
  rig.advance(500);
  await touch.cancel();
  expect(status('Zoom')).toBe('×2.0');
});

it.each(['en', 'de', 'ru', 'ar'])(
  'shows its cards whole on a phone that lies on its side, in %s',
  async (language) => {
    const rig = await openGame(568, 320);
    const { words } = LANGUAGES[language];
    function expectWhole() {
      expectFit('.menu');
      expect.soft(outOfSight('.menu :is(h2, button, select, li), .cheat')).toEqual([]);
    }
    fireEvent.change($('select'), { target: { value: language } });
    expectWhole();
    choose(words.twoPlayers, words.Ace);
    expectWhole();
    choose(words.start);
    rig.advance(250);
    rig.tap('Escape');
    expectWhole();
    choose(words.resume);
    advanceUntil(rig, () => $('.result'));
    expectWhole();
  },
);

it('fits its title on a narrow phone, in every language', async () => {
  await openGame(320, 568);
  for (const value of Object.keys(LANGUAGES)) {
    fireEvent.change($('select'), { target: { value } });
    expect($('select')).toHaveValue(value);
    expectFit('.title');
  }
});
