import { fireEvent, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { InputLocale, InputProvider, OnScreenKeyboard, RemapPanel } from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import 'react-game-input/styles.css';
import { expect, it } from 'vitest';
import { page } from 'vitest/browser';
import { flight, presets, system } from '../../../stories/remapping/maps.js';
import { fileOf, memoryStorage } from '../../remap/helpers.js';
import { frames, keyboard } from '../../support/driver.js';

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const controls = () => all('.rgi-remap :is(button, input, select):not([hidden])');

async function open({ size = [900, 760], locale = en, scanning = 'switch' } = {}) {
  await page.viewport(...size);
  const storage = memoryStorage(fileOf({ settings: [{ name: 'scanning', value: scanning }] }));
  render(
    <InputProvider storage={storage}>
      <InputLocale locale={locale}>
        <RemapPanel maps={[flight, system]} presets={presets} onClose={() => {}} />
        <OnScreenKeyboard />
      </InputLocale>
    </InputProvider>,
  );
  await frames();
}

it('takes two switches that send keys to every control of the panel, and types with them', async () => {
  await open({ size: [740, 340] });
  const seen = new Set();
  const start = document.activeElement;
  do {
    await keyboard.tap('Tab');
    const { left, right, top, bottom } = document.activeElement.getBoundingClientRect();
    const shown = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    if (document.activeElement.contains(shown)) seen.add(document.activeElement);
  } while (document.activeElement !== start && seen.size < 99);
  expect(
    controls()
      .filter((one) => !seen.has(one))
      .map((one) => one.outerHTML),
  ).toEqual([]);

  const search = screen.getByRole('searchbox');
  search.focus();
  for (const key of ['Space', 'Space', 'Tab', 'Enter']) {
    await keyboard.tap(key);
    await frames();
  }
  expect([search.value, document.activeElement]).toEqual(['gh', search]);
}, 60_000);

it.each([
  [[320, 568], de],
  [[740, 340], ar],
  [[1280, 800], en],
])(
  'at %j has no target under 24 px on any tab, and the assists fit',
  async (size, locale) => {
    await open({ size, locale, scanning: 'timer' });
    const small = [];
    for (const tab of all('[role=tab]')) {
      fireEvent.click(tab);
      for (const more of all('.rgi-remap-row > [aria-expanded]')) fireEvent.click(more);
      for (const one of controls()) {
        const { width, height } = one.getBoundingClientRect();
        if (Math.min(width, height) < 24) small.push([width, height, one.outerHTML.slice(0, 80)]);
      }
    }
    expect.soft([...new Set(small.map(String))]).toEqual([]);
    fireEvent.click(screen.getByText(locale.remap.assistsTab));
    expect($('.rgi-remap-page').scrollWidth).toBe($('.rgi-remap-page').clientWidth);
    expect((await axe.run($('.rgi-remap'))).violations.map(({ id }) => id)).toEqual([]);
  },
  60_000,
);
