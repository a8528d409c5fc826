import { act, cleanup, fireEvent, waitFor } from '@testing-library/react';
import {
  AssetError,
  EngineError,
  EngineErrorBoundary,
  GameShell,
  InputLocale,
  OnScreenKeyboard,
  RemapPanel,
  TouchControls,
  defineSetting,
  useActionMap,
  useEngineError,
} from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { describe, expect, it, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { flight, presets, system } from '../../../stories/remapping/maps.js';
import { LANGUAGES } from '../../../stories/showcase/languages.js';
import foreignProfile from '../../fixtures/profile-v1.json?raw';
import { send } from '../../support/cdp.js';
import { Menu, play } from '../pad-interface/helpers.js';
import { $, $$, expectFit, outOfSight } from './fit.js';

const click = (selector) => fireEvent.click($(selector));
const maps = [flight, system];
const settings = [
  defineSetting('volume', { default: 80, min: 0, max: 100, unit: '%' }),
  defineSetting('frameRate', { options: ['auto', '30', '60'] }),
];

function expectTabsFit() {
  expect($$('[role=tab]')).toHaveLength(5);
  for (const tab of $$('[role=tab]').toReversed()) {
    fireEvent.click(tab);
    expectFit('.rgi-remap');
  }
}

function expectEditorFit() {
  click('[role=tab][id$=touch]');
  click('.rgi-touch-offer button');
  for (let turn = 0; turn < 2; turn++) {
    expectFit('.rgi-touch-editor');
    click('.rgi-touch-heading [aria-expanded]');
  }
}

function Game() {
  useActionMap(flight);
  return null;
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
        <RemapPanel
          {...{ maps, presets, settings }}
          touchControls={<TouchControls maps={maps} />}
          onClose={() => {}}
        />,
      );
      const tap = (key) => act(() => rig.tap(key));
      click('[data-action=move] [aria-expanded]');
      expectFit('.rgi-remap');
      click('[data-action=move] [data-slot]');
      expectFit('[data-topic=capture]');
      expect($('.rgi-remap-capture')).toHaveFocus();
      expect(getComputedStyle($('.rgi-remap-capture')).outlineStyle).toBe('none');
      tap('Escape');
      click('[data-action=fire] [data-slot]');
      tap('KeyF');
      expectFit('[data-topic=conflict]');
      tap('Escape');
      click('.rgi-remap-footer > button:last-child');
      expectFit('[data-topic=reset]');
      tap('Escape');

      click('[role=tab][id$=Settings]');
      fireEvent.change($('[type=file]'), {
        target: { files: [new File([foreignProfile], 'other.json')] },
      });
      await waitFor(() => expect($('[data-topic=import]')).not.toBeNull());
      expectFit('[data-topic=import]');
      tap('Escape');

      act(() => void rig.connectGamepad({ id: 'Wheel', mapping: '', axes: [0] }));
      expectTabsFit();
      click('[role=tab][id$=gamepad]');
      click('[data-type=uncalibrated] button');
      expectFit('.rgi-remap-cover');
      click('.rgi-calibration-layouts button');
      expectFit('.rgi-remap-cover');
      expect(outOfSight('.rgi-calibration button')).toEqual([]);
      for (let left = 30; left && $('.rgi-calibration').dataset.state !== 'review'; left--)
        click('.rgi-calibration [data-autofocus]');
      expectFit('.rgi-calibration[data-state=review]');
    });

    it("in the shell's pause menu, controls screen, touch editor or offer to set up a pad", async () => {
      await send('Emulation.setTouchEmulationEnabled', { enabled: true });
      onTestFinished(() => send('Emulation.setTouchEmulationEnabled', { enabled: false }));
      const shell = (orientation?) => (
        <GameShell
          name="sizes"
          maps={[flight]}
          {...{ presets, settings, locale, orientation }}
          hints
          onQuit={() => {}}
        >
          <Game />
        </GameShell>
      );
      await page.viewport(width, height);
      await expect.poll(() => matchMedia('(pointer: coarse)').matches).toBe(true);
      const { rig, tap, rerender } = play(shell(width < height ? 'landscape' : 'portrait'));
      expect($('.rgi-shell-menu [data-turn]')).not.toBeNull();
      expectFit('.rgi-shell-screen');
      rerender(shell());
      click('[data-action=resume]');
      expect($('.rgi-shell-pause')).not.toBeNull();
      expectFit('.rgi-shell');
      tap('Start');
      expectFit('.rgi-shell-screen');
      expect(outOfSight('.rgi-shell-menu > :is(h2, button)')).toEqual([]);
      click('[data-action=controls]');
      expectTabsFit();
      expectEditorFit();
      click('.rgi-touch-heading [data-variant=primary]');
      click('.rgi-remap-header button');
      click('[data-action=resume]');
      expectFit('.rgi-hints');

      const wheel = rig.connectGamepad({ id: 'Wheel', mapping: '', axes: [0], buttons: 4 });
      act(() => wheel.tap('Pad.Button0'));
      await waitFor(() => expect($('.rgi-setup-offer')).not.toBeNull());
      expectFit('.rgi-setup-offer');
      click('.rgi-setup-offer button');
      expectFit('.rgi-setup-dialog');
    });

    it('on a recovery screen', async () => {
      let errors;
      const keep = (given) => void (errors = given);
      const Failing = () => keep(useEngineError());
      await open(
        <EngineErrorBoundary onQuit={() => {}} onError={() => {}} showDetails>
          <Failing />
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

it('shows five tabs in one line on a phone that lies on its side, in every language', async () => {
  await page.viewport(568, 320);
  const style = { maxWidth: 552 }; // The shell leaves it this much.
  for (const { locale } of Object.values(LANGUAGES))
    for (const player of [undefined, 1]) {
      play(
        <InputLocale locale={locale}>
          <RemapPanel
            maps={[system]}
            player={player}
            style={style}
            touchControls={<i />}
            onClose={() => {}}
          />
        </InputLocale>,
      );
      const lines = new Set($$('[role=tab]').map((tab) => tab.getBoundingClientRect().top));
      expect.soft(lines.size, `${locale.lang}, player ${player}`).toBe(1);
      expect.soft(outOfSight('[role=tab], .rgi-remap-header button'), locale.lang).toEqual([]);
      expectFit('.rgi-remap-tabs');
      cleanup();
    }
});

it("shows a pad's actions before its diagram on a Steam Deck", async () => {
  await page.viewport(1280, 800);
  play(<RemapPanel maps={[flight]} presets={presets} onClose={() => {}} />);
  click('[role=tab][id$=gamepad]');
  expect($('.rgi-diagram')).not.toBeNull();
  expect($$('[data-action]').length - outOfSight('[data-action]').length).toBeGreaterThan(6);
});
