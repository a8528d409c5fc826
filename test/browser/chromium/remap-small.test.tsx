import { render } from '@testing-library/react';
import axe from 'axe-core';
import { InputLocale, InputProvider, RemapPanel } from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { ja } from 'react-game-input/locales/ja';
import 'react-game-input/styles.css';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { flight, presets, system } from '../../../stories/remapping/maps.js';
import { send } from '../../support/cdp.js';
import { frames, keyboard, pagePoint } from '../../support/driver.js';
import { holdClock } from '../../support/held-clock.js';

const $ = (selector) => document.querySelector(selector);
const slotOf = (action) => $(`[data-action=${action}] [data-slot]`);

async function open({ size = [900, 760], locale = en, ...provider } = {}) {
  await page.viewport(...size);
  render(
    <InputProvider {...(provider.storage ? provider : { storageKey: null })}>
      <InputLocale locale={locale}>
        <RemapPanel
          maps={[flight, system]}
          presets={presets}
          onClose={() => {}}
          captureTimeout={60_000}
        />
      </InputLocale>
    </InputProvider>,
  );
  await frames();
}

function isInView(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [top + 1, bottom - 1].every((y) =>
    element.contains(document.elementFromPoint((left + right) / 2, y)),
  );
}

describe.each([[[740, 340]], [[320, 568]]])('at %j', (size) => {
  it.each([en, de, ja, ar])(
    'in $lang, actions and buttons are in view, and axe finds nothing',
    async (locale) => {
      await open({ size, locale });
      const check = async (selector) => {
        await frames();
        const hidden = [...document.querySelectorAll(selector)].filter((one) => !isInView(one));
        expect([!!$(selector), hidden.map((one) => one.textContent)]).toEqual([true, []]);
        const { violations } = await axe.run($('.rgi-remap'));
        expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      };
      await check(
        '[data-action=move] [data-slot], .rgi-remap-footer button, .rgi-remap-header button',
      );
      expect($('.rgi-remap-page').scrollWidth).toBe($('.rgi-remap-page').clientWidth);
      slotOf('move').click();
      await check('.rgi-remap-dialog button');
      await keyboard.tap('Escape');
      slotOf('fire').click();
      await frames();
      await keyboard.tap('KeyF');
      await check('[data-topic=conflict] button');
    },
    60_000,
  );
});

it('shows that storage is full while the list is scrolled', async () => {
  const setItem = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
  await open({ size: [740, 340], storage: { getItem: () => null, setItem } });
  await userEvent.click(slotOf('starMap'));
  await keyboard.tap('KeyJ');
  await vi.waitFor(() => expect(isInView($('[data-type=storage-full]'))).toBe(true));
});

describe('the mouse in a capture', () => {
  async function glide(from, to) {
    const [a, b] = [pagePoint(from), pagePoint(to)];
    const at = (t) => ({ type: 'mouseMoved', x: a.x + (b.x - a.x) * t, y: a.y + (b.y - a.y) * t });
    for (const t of [0, 0.3, 0.6, 1]) await send('Input.dispatchMouseEvent', at(t));
    await frames();
  }

  it('can travel to Cancel and wait there, and is bound when it stops elsewhere', async () => {
    const wait = holdClock();
    await open();
    await userEvent.click(slotOf('look'));
    const cancel = $('.rgi-remap-dialog button:last-child');
    await glide(slotOf('look'), cancel);
    wait(1000);
    await frames(5);
    expect(cancel).toBeInTheDocument();
    await glide(cancel, { x: 850, y: 100 });
    wait(1000);
    await vi.waitFor(() => expect($('output')).toHaveTextContent('Look is now Mouse.'), 5000);
  });

  it('binds no half of a double-click, but the click after it', async () => {
    await open();
    const { x, y } = pagePoint(slotOf('move'));
    const click = async (clickCount) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount });
      await frames();
    };
    for (const count of [1, 2, 3]) await click(count);
    expect($('.rgi-remap-ask')).toHaveTextContent('Up');
    await click(1);
    expect($('.rgi-remap-ask')).toHaveTextContent('Left');
  });
});

describe('the look', () => {
  it.each([
    ['light', {}, '', 'light'],
    ['light', { class: 'dark' }, '', 'dark'],
    ['light', { style: 'color-scheme: dark' }, '', 'dark'],
    ['light', {}, 'body { color-scheme: dark }', 'dark'],
    ['light', { class: 'dark', 'data-theme': 'light' }, '', 'light'],
    ['dark', {}, '', 'dark'],
    ['dark', { class: 'light' }, '', 'light'],
    ['dark', { style: 'color-scheme: light' }, '', 'light'],
    ['dark', { style: 'color-scheme: light dark' }, '', 'dark'],
  ])('on a %s system, with %j and "%s", is %s', async (value, attributes, css, expected) => {
    const root = document.documentElement;
    const sheet = Object.assign(document.createElement('style'), { textContent: css });
    const before = Object.keys(attributes).map((name) => [name, root.getAttribute(name) ?? '']);
    onTestFinished(async () => {
      sheet.remove();
      for (const [name, old] of before) root.setAttribute(name, old);
      await send('Emulation.setEmulatedMedia', { features: [] });
    });
    await send('Emulation.setEmulatedMedia', {
      features: [{ name: 'prefers-color-scheme', value }],
    });
    root.style.removeProperty('color-scheme');
    for (const [name, text] of Object.entries(attributes)) root.setAttribute(name, text);
    document.head.append(sheet);
    await open();
    const surface = expected === 'dark' ? 'rgb(24, 28, 51)' : 'rgb(255, 255, 255)';
    expect(getComputedStyle($('.rgi-remap')).backgroundColor).toBe(surface);
  });
});
