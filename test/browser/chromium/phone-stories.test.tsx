import { render, screen } from '@testing-library/react';
import { InputProvider } from 'react-game-input';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { GesturesDemo } from '../../../stories/devices/GesturesDemo.js';
import { OnScreenDemo } from '../../../stories/devices/OnScreenDemo.js';
import { Blocks } from '../../../stories/genres/blocks/Blocks.js';
import { Crawler } from '../../../stories/genres/crawler/Crawler.js';
import { Rhythm } from '../../../stories/genres/rhythm/Rhythm.js';
import { Shooter } from '../../../stories/genres/shooter/Shooter.js';
import { Gallery } from '../../../stories/genres/wheel/Gallery.js';
import { Invaders } from '../../../stories/showcase/Invaders.js';
import { send, touch } from '../../support/cdp.js';
import { frames, keyboard } from '../../support/driver.js';

const UPRIGHT = [390, 844];
const SIDEWAYS = [
  [844, 390],
  [667, 375],
  [568, 320],
];

const boxOf = (element) => element.getBoundingClientRect();
const canvas = () => document.querySelector('canvas');
const touchControls = () => [...document.querySelectorAll('.rgi-touch:not([hidden])')];
const namesOf = (elements) => elements.map((one) => one.ariaLabel ?? one.textContent);

function overlaps(one, other) {
  const [a, b] = [one, other].map(boxOf);
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function isOffScreen(element) {
  const { left, top, right, bottom } = boxOf(element);
  return left < 0 || top < -1 || right > innerWidth || bottom > innerHeight + 1;
}

async function turn([width, height]) {
  await page.viewport(width, height);
  await expect.poll(() => innerWidth).toBe(width);
  await frames(5);
}

const inProvider = (story) => <InputProvider storageKey={null}>{story}</InputProvider>;

async function open(story, size) {
  await turn(size);
  render(story);
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  await frames(5);
}

async function tap(name) {
  const button = screen.getByRole('button', { name });
  button.scrollIntoView({ block: 'center' });
  await frames();
  await touch.start(1, button);
  await touch.end(1);
}

beforeEach(async () => {
  const before = [innerWidth, innerHeight];
  await send('Emulation.setTouchEmulationEnabled', { enabled: true });
  onTestFinished(async () => {
    await send('Emulation.setTouchEmulationEnabled', { enabled: false });
    await page.viewport(...before);
    vi.unstubAllGlobals();
    localStorage.clear();
  });
});

test.each([
  ['on-screen controls', OnScreenDemo, 3],
  ['gestures', GesturesDemo, 0],
])('the %s story fits a phone that is turned, unstretched', async (_, Story, controls) => {
  await open(inProvider(<Story />), UPRIGHT);
  for (const size of [...SIDEWAYS, UPRIGHT]) {
    await turn(size);
    canvas().scrollIntoView({ block: 'center' });
    const { width, height, dataset } = canvas();
    expect(width / dataset.density).toBeCloseTo(boxOf(canvas()).width, -0.5);
    expect(height / dataset.density).toBeCloseTo(boxOf(canvas()).height, -0.5);
    expect(touchControls()).toHaveLength(controls);
    expect(namesOf([canvas(), ...touchControls()].filter(isOffScreen))).toEqual([]);
  }
});

test.each(Object.entries({ Blocks, Crawler, Gallery, Rhythm, Shooter }))(
  '%s has its controls beside its picture on a phone that is sideways',
  async (_, Game) => {
    await open(<Game />, SIDEWAYS[0]);
    await tap('Play');
    await expect.poll(() => touchControls().length).toBeGreaterThan(0);
    for (const size of SIDEWAYS) {
      await turn(size);
      const picture = document.querySelector('.genre-screen');
      expect(namesOf([picture, ...touchControls()].filter(isOffScreen))).toEqual([]);
      expect(namesOf(touchControls().filter((one) => overlaps(one, picture)))).toEqual([]);
    }
  },
);

describe('the showcase', () => {
  test('gives hints for touch from the start, and for keys once one is pressed', async () => {
    await open(inProvider(<Invaders seed={7} />), UPRIGHT);
    const forTouch = screen.getByText(/^Slide to move/);
    const forKeys = screen.getByText('Fire, hold to charge');
    const start = screen.getByRole('button', { name: 'Start' });
    const { top } = boxOf(start);
    expect(forTouch).toBeVisible();
    expect(forKeys).not.toBeVisible();
    await keyboard.tap('ArrowUp');
    await expect.element(forKeys).toBeVisible();
    expect(forTouch).not.toBeVisible();
    expect(boxOf(start).top).toBe(top);
  });

  test.each(SIDEWAYS)('fits %i by %i, with its controls beside the field', async (...size) => {
    await open(inProvider(<Invaders seed={7} />), size);
    const name = screen.getByRole('heading', { name: 'Invaders' });
    const menu = document.querySelector('form');
    expect(namesOf([name, menu].filter(isOffScreen))).toEqual([]);
    expect(overlaps(name, menu)).toBe(false);
    await tap('Start');
    await expect.poll(() => touchControls().length, { timeout: 10_000 }).toBe(3);
    expect(namesOf(touchControls().filter((one) => overlaps(one, canvas())))).toEqual([]);
    expect(namesOf([canvas(), ...touchControls()].filter(isOffScreen))).toEqual([]);
  });
});
