import { fireEvent, screen } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import {
  ActionPrompt,
  ControllerDiagram,
  InputLocale,
  RemapPanel,
  button,
  defineActionMap,
  useActionPrompt,
} from 'react-game-input';
import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { ru } from 'react-game-input/locales/ru';
import { describe, expect, it } from 'vitest';
import { renderGame } from '../react/helpers.js';

const hero = defineActionMap('hero', {
  jump: button('Space'),
  fire: button('KeyF'),
  dash: button('KeyF'),
});

function open(localeProps, props = {}) {
  const game = renderGame(
    <InputLocale {...localeProps}>
      <RemapPanel maps={[hero]} {...props} />
    </InputLocale>,
  );
  const capture = () => fireEvent.click(document.querySelector('[data-slot]'));
  return { ...game, capture, panel: document.querySelector('.rgi-remap') };
}

it('sets the words, language and direction, and leaves what it lacks in English', () => {
  const { panel } = open({ locale: { lang: 'he', dir: 'rtl', remap: { title: 'פקדים' } } });
  expect([panel.lang, panel.dir]).toEqual(['he', 'rtl']);
  expect(panel).toHaveTextContent(/^פקדים.*Keyboard and mouse.*Space/);
});

it("says in the locale's language that a file cannot be read", async () => {
  open({ locale: de });
  fireEvent.click(screen.getAllByRole('tab').at(-1));
  fireEvent.change(screen.getByLabelText(de.remap.importProfile), {
    target: { files: [new File([Buffer.from('\uFEFF{}', 'utf16le')], 'a.json')] },
  });
  expect(await screen.findByText(/ist leer oder beschädigt/)).toBeVisible();
});

describe('`texts`', () => {
  it('win over the locale, which answers where they do not', () => {
    const remap = {
      title: 'Tasten',
      'device.gamepad': () => 'Pad',
      'device.keyboard': () => undefined,
      undo: undefined,
    };
    expect(open({ locale: de, texts: { remap } }).panel).toHaveTextContent(
      /^Tasten.*Tastatur und MausPad.*Rückgängig/,
    );
  });

  it('need no locale, and leave the language of the page', () => {
    const { panel } = open({ texts: { remap: { title: 'Keys' }, controls: { Space: 'Bar' } } });
    expect(panel).toHaveTextContent(/^Keys.*Jump, Primary: Bar/);
    expect([panel.lang, panel.dir]).toEqual(['', '']);
  });

  it('add to those of an outer one', () => {
    renderGame(
      <InputLocale locale={de} texts={{ remap: { title: 'Outer', undo: 'Back' } }}>
        <InputLocale texts={{ remap: { title: 'Inner' } }}>
          <RemapPanel maps={[hero]} />
        </InputLocale>
      </InputLocale>,
    );
    expect(screen.getByRole('region')).toHaveTextContent(/^Inner.*Tastatur und Maus.*Back/);
  });

  it('give a function the values, for a format or the prompt of one device', () => {
    const remap = { amount: ({ value }) => `×${value}`, 'capture.gamepad': 'Pad, please' };
    const { panel, capture } = open({ texts: { remap } });
    fireEvent.click(screen.getByText('Settings'));
    expect(panel).toHaveTextContent('Rumble strength×1');
    fireEvent.click(screen.getByText('Gamepad'));
    capture();
    expect(panel).toHaveTextContent('Pad, please');
  });

  it('reword the problem of a file', async () => {
    open({ texts: { remap: { 'problem.foreign': ({ message }) => `Oops: ${message}` } } });
    fireEvent.click(screen.getByText('Settings'));
    fireEvent.change(screen.getByLabelText('Import'), {
      target: { files: [new File(['{}'], 'a.json')] },
    });
    expect(await screen.findByText(/Oops: It is not a controls profile/)).toBeVisible();
  });

  it('are refused without their section', () => {
    expect(() => renderToString(<InputLocale texts={{ title: 'Keys' }} />)).toThrow(
      'for each section',
    );
  });
});

it('labels the actions and controls of a diagram', () => {
  const map = defineActionMap('pad', { jump: button('Pad.South') });
  renderGame(
    <InputLocale labels={{ 'pad.jump': 'Hop', 'controls.Pad.South': 'Green' }}>
      <ControllerDiagram maps={[map]} family="xbox" />
    </InputLocale>,
  );
  // The glyph keeps what is printed on the button.
  expect(screen.getByRole('term').parentElement).toHaveTextContent('AGreenHop');
});

it.each([
  ['a flat table', { 'maps.hero': 'Held', 'hero.jump': 'Springen' }],
  ['a nested table', { maps: { hero: 'Held' }, hero: { jump: 'Springen' } }],
  [
    'a function that echoes unknown keys',
    (key) => ({ 'maps.hero': 'Held', 'hero.jump': 'Springen' })[key] ?? key,
  ],
])('takes labels from %s', (_, labels) => {
  expect(open({ locale: de, labels }).panel).toHaveTextContent(
    /Held.*Springen, Primär: Leertaste.*Fire, Primär/,
  );
});

it('uses the plurals, lists and numbers of the language', () => {
  const { rig, capture, panel } = open({ locale: ru }, { captureTimeout: 5000 });
  capture();
  const said = [0, 1000, 3000].map((ms) => (rig.advance(ms), screen.getByRole('timer').ariaLabel));
  expect(said).toEqual(['Осталось 5 секунд', 'Осталось 4 секунды', 'Осталась 1 секунда']);
  rig.tap('KeyF');
  expect(panel).toHaveTextContent('Fire и Dash');
  rig.tap('Escape');
  fireEvent.click(screen.getByText('Настройки'));
  expect(panel).toHaveTextContent('100 %');
});

it.each([
  ['a locale', { locale: ar }],
  [
    "the game's own function",
    { texts: { remap: { conflict: () => '{binding} في {others}، {action}؟' } } },
  ],
])('isolates each name in a right-to-left sentence from %s', (_, localeProps) => {
  const { rig, capture, panel } = open(localeProps);
  capture();
  rig.tap('KeyF');
  const sentence = panel.querySelector('[data-topic=conflict] p + p').textContent;
  expect(sentence.match(/(?<=\u2068).*?(?=\u2069)/g)).toEqual(['F', 'Fire', 'Dash', 'Jump']);
});

describe('the names of controls', () => {
  function nameOf(control, locale, labels?) {
    const map = defineActionMap('one', { act: button(control) });
    const Name = () => useActionPrompt(map, 'act');
    return renderToString(
      <InputLocale locale={locale} labels={labels}>
        <Name />
      </InputLocale>,
    );
  }

  it.each([
    ['ControlLeft', 'Strg links'],
    ['Mod+KeyS', 'Strg + S'],
    ['NumpadAdd', 'Num +'],
    ['Mouse.WheelUp', 'Mausrad nach oben'],
    ['Pad.DPadLeft', 'Steuerkreuz nach links'],
    ['Pad.Axis4Negative', 'Achse 4 −'],
    ['Pad.South', 'Untere Taste'],
    ['Pad.LeftStickPress', 'LS'],
    ['F5', 'F5'],
  ])('%s is %s in German, and the same in `en` as with no locale', (control, name) => {
    expect(nameOf(control, de)).toBe(name);
    expect(nameOf(control, en)).toBe(nameOf(control, undefined));
  });

  it('give way to `labels`', () => {
    expect(nameOf('Shift+Space', de, { 'controls.Space': 'Leer' })).toBe('Umschalt + Leer');
    const shout = (key, name) =>
      key.startsWith('controls.Mouse') ? name.toUpperCase() : undefined;
    expect(nameOf('Shift+Mouse.Left', undefined, shout)).toBe('Shift + LEFT CLICK');
  });
});

it('passes the locale through one that only adds labels', () => {
  const prompt = (
    <InputLocale labels={{}}>
      <ActionPrompt map={hero} action="jump" />
    </InputLocale>
  );
  expect(renderToString(<InputLocale locale={de}>{prompt}</InputLocale>)).toContain('Leertaste');
});

it.each(['de', { lang: 'de_DE' }])('refuses %j as a locale, and says what to pass', (locale) => {
  expect(() => renderToString(<InputLocale locale={locale} />)).toThrow(
    'react-game-input/locales/de',
  );
});
