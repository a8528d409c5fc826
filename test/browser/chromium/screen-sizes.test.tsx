import { act, cleanup, fireEvent } from '@testing-library/react';
import {
  AssetError,
  EngineError,
  EngineErrorBoundary,
  InputLocale,
  OnScreenKeyboard,
  RemapPanel,
  useEngineError,
} from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { describe, expect, it, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { flight, presets, system } from '../../../stories/remapping/maps.js';
import { Menu, play } from '../pad-interface/helpers.js';

const $ = (selector) => document.querySelector(selector);
const $$ = (selector) => [...document.querySelectorAll(selector)];
const click = (selector) => fireEvent.click($(selector));
const nameOf = (element) =>
  `<${element.localName} ${element.className}> ${element.textContent.slice(0, 20)}`;

/** These are not drawn, or keep to one line on purpose: the echo of a field, and the presets. */
const CLIPPED =
  '.rgi-remap-tools > div, .rgi-remap-tools > div *, .rgi-visually-hidden, .rgi-visually-hidden *, .rgi-osk-echo *, svg *, option';

/** Whether a box reaches out of the window, or out of what hides it with no way to scroll there. */
function isCutOff(element, box) {
  let scrolls = false;
  const isOutside = ({ left, right, top, bottom }) =>
    box.left < left - 1 ||
    box.right > right + 1 ||
    (!scrolls && (box.top < top - 1 || box.bottom > bottom + 1));
  for (let at = element; at !== document.body; at = at.parentElement) {
    const { overflowY, position } = getComputedStyle(at);
    const frame = at.getBoundingClientRect();
    // Scrolling cannot reach what lies above the start.
    scrolls ||= overflowY === 'auto' && box.top + at.scrollTop >= frame.top - 1;
    if ((overflowY !== 'visible' || at.matches('button')) && isOutside(frame)) return true;
    if (position === 'fixed') break;
  }
  return isOutside(new DOMRect(0, 0, innerWidth, innerHeight));
}

function faultsOf(element) {
  const box = element.getBoundingClientRect();
  const texts = [...element.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
  const lines = texts.map((node) => {
    const range = new Range();
    range.selectNode(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    // A font's box is taller than its letters.
    return new DOMRect(x, y + height / 4, width, height / 2);
  });
  const isTarget = element.matches('button, input, select, summary, a[href]');
  const target = (element.closest('label') ?? element).getBoundingClientRect();
  return [
    [box, ...lines].some((each) => isCutOff(element, each)) && 'is cut off',
    /auto|scroll/.test(getComputedStyle(element).overflowX) &&
      element.scrollWidth > element.clientWidth + 1 &&
      'scrolls sideways',
    isTarget && Math.min(target.width, target.height) < 23.99 && 'is under 24 px',
  ].flatMap((fault) => (fault ? `${nameOf(element)} ${fault}` : []));
}

function expectFit(root) {
  expect.soft($(root), root).not.toBeNull();
  for (const animation of document.getAnimations())
    if (animation.effect!.getComputedTiming().endTime !== Infinity) animation.finish();
  const shown = $$(`${root}, ${root} *`).filter(
    (element) =>
      element.getClientRects().length && element.checkVisibility() && !element.matches(CLIPPED),
  );
  const faults = shown.flatMap(faultsOf).slice(0, 4).join('; ');
  expect.soft(faults, `${root}: ${faults}`).toBe('');
  expect.soft(document.documentElement.scrollWidth, root).toBeLessThanOrEqual(innerWidth);
}

function setTextSize(size) {
  document.documentElement.style.fontSize = size;
  onTestFinished(() => void document.documentElement.style.removeProperty('font-size'));
}

const SIZES = [
  [320, 568],
  [568, 320],
  [1280, 800],
];

describe.each(SIZES)('at %i by %i', (width, height) => {
  describe.each([en, de, ar])('in $lang, nothing is cut off, too small or too wide', (locale) => {
    async function open(ui) {
      await page.viewport(width, height);
      return play(<InputLocale locale={locale}>{ui}</InputLocale>);
    }

    it('on the controls screen, in its dialogs or in the wizard', async () => {
      const { rig } = await open(
        <RemapPanel maps={[flight, system]} presets={presets} onClose={() => {}} />,
      );
      const tap = (key) => act(() => rig.tap(key));
      click('[data-action=move] [aria-expanded]');
      expectFit('.rgi-remap');
      click('[data-action=move] [data-slot]');
      expectFit('[data-topic=capture]');
      tap('Escape');
      click('[data-action=fire] [data-slot]');
      tap('KeyF');
      expectFit('[data-topic=conflict]');
      tap('Escape');
      click('.rgi-remap-footer > button:last-child');
      expectFit('[data-topic=reset]');
      tap('Escape');

      act(() => void rig.connectGamepad({ id: 'Wheel', mapping: '', axes: [0] }));
      for (const tab of $$('[role=tab]').toReversed()) {
        fireEvent.click(tab);
        expectFit('.rgi-remap');
      }
      click('[role=tab][id$=gamepad]');
      click('[data-type=uncalibrated] button');
      expectFit('.rgi-remap-cover');
      click('.rgi-calibration-layouts button');
      expectFit('.rgi-remap-cover');
      for (let left = 30; left && $('.rgi-calibration').dataset.state !== 'review'; left--)
        click('.rgi-calibration [data-autofocus]');
      expectFit('.rgi-calibration[data-state=review]');
    });

    it('on a recovery screen', async () => {
      let errors;
      const keep = (given) => void (errors = given);
      const Game = () => keep(useEngineError());
      await open(
        <EngineErrorBoundary onQuit={() => {}} onError={() => {}} showDetails>
          <Game />
        </EngineErrorBoundary>,
      );
      act(() => void errors.interrupt(new EngineError('No network.', { code: 'offline' })));
      expectFit('.rgi-recovery[data-kind=interruption]');
      act(() => void errors.report(new AssetError('A level is missing.')));
      $('details').open = true;
      expectFit('.rgi-recovery[data-kind=crash]');
    });

    it('on the on-screen keyboard, whose text grows with the text size', async () => {
      // On a phone, the keys cannot grow and still fit.
      const parts = ['.rgi-osk-text', ...(width > 1000 ? ['.rgi-osk-key', '.rgi-osk-legend'] : [])];
      const sizes: number[][] = [];
      for (const size of ['100%', '200%']) {
        setTextSize(size);
        const { tap } = await open(
          <Menu>
            <textarea aria-label="Name" style={{ width: 100 }} />
            <OnScreenKeyboard />
          </Menu>,
        );
        tap('South');
        expectFit('.rgi-osk');
        sizes.push(parts.map((part) => parseFloat(getComputedStyle($(part)).fontSize)));
        for (const command of ['accents', 'symbols']) {
          click(`[data-command=${command}]`);
          expectFit('.rgi-osk');
        }
        cleanup();
      }
      const growth = Math.min(...sizes[1].map((size, index) => size / sizes[0][index]));
      expect(growth).toBeGreaterThan(width > 1000 ? 1.75 : 1.25);
    });
  });
});
