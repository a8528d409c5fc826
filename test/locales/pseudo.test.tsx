import { act, fireEvent } from '@testing-library/react';
import { useState } from 'react';
import {
  ActionPrompt,
  CalibrationWizard,
  ControllerDiagram,
  EngineError,
  InputLocale,
  OnScreenKeyboard,
  RecoveryScreen,
  RemapPanel,
  TouchButton,
  TouchLayoutEditor,
  TouchStick,
  button,
  defineActionMap,
  definePreset,
  menuActions,
} from 'react-game-input';
import { en } from 'react-game-input/locales/en';
import { ru } from 'react-game-input/locales/ru';
import { expect, it, vi } from 'vitest';
import { Menu, play } from '../browser/pad-interface/helpers.js';
import { renderGame } from '../react/helpers.js';
import { fileOf, flight, memoryStorage, slowStorage } from '../remap/helpers.js';
import { disguise, englishOnPage, pseudo } from './helpers.js';

const $ = (selector) => document.querySelector(selector);
const Pseudo = (props) => (
  <InputLocale locale={pseudo} labels={(_, label) => disguise(label)} {...props} />
);
const show = (ui, options?) => renderGame(<Pseudo>{ui}</Pseudo>, options);

/** Checks that the state with this English text has been reached, and that it shows none. */
function expectReached(english) {
  expect(document.body).toHaveTextContent(disguise(english));
  expect(englishOnPage()).toEqual([]);
}

function click(english) {
  const buttons = [...document.querySelectorAll('button')];
  fireEvent.click(buttons.findLast((one) => one.textContent.startsWith(disguise(english))));
}

it('finds the English of a panel that has no locale', () => {
  renderGame(<RemapPanel maps={[flight]} />);
  expect(englishOnPage()).toEqual(expect.arrayContaining(['Controls', 'Options', 'Space']));
});

it('leaves no English in the panel, while rebinding', () => {
  const presets = [definePreset('Clash', flight, { fire: 'KeyZ', bomb: 'KeyZ' })];
  const { rig } = show(
    <RemapPanel maps={[flight]} presets={presets} player={0} onClose={() => {}} />,
  );
  const steps = [
    [() => {}, 'Controls'],
    [() => click('Move, Primary'), 'Choose a control for: Up'],
    [() => rig.advance(9000), 'Time ran out'],
    [() => click('Drop bomb, Primary'), 'Press a key'],
    [() => rig.tap('Space'), 'Already in use'],
    [() => click('Swap'), 'Drop bomb is now Space'],
    [() => click('Undo'), 'Undone'],
    [() => click('Clash'), 'have the same control'],
    [() => fireEvent.click($('[data-action=fire] [aria-expanded]')), 'Turbo'],
    [() => click('Clear Primary'), 'Cleared'],
    [() => click('Reset to default'), 'Fire is back'],
    [() => (click('Pause, Primary'), click('Clear')), 'is required'],
    [() => click('Reset all'), 'Reset all controls?'],
    [() => click('Reset all'), 'Everything is back'],
    [() => click('Gamepad'), 'Left stick'],
    [() => fireEvent.click($('[data-action=move] [aria-expanded]')), 'Dead zone'],
    [() => click('Settings'), 'Rumble strength'],
  ];
  for (const [step, text] of steps) {
    step();
    expectReached(text);
  }
}, 30_000);

it.each([
  ['{"format":', 'empty or damaged'],
  ['[]', 'not a controls profile'],
  ['{"format":"react-game-input/profiles","version":9}', 'newer version'],
  [' '.repeat(1_000_001), 'over 1 MB'],
  [fileOf({ bindings: [{ map: 1 }] }), 'cannot use the controls'],
  [fileOf({ settings: [{ name: 'rumble', value: 0.5 }, 7] }), 'was left out'],
  [fileOf({ settings: [{ name: 'toggle', map: 'x', action: 'y', value: true }] }), 'another game'],
])('leaves none in the message about a bad file (%#)', async (text, message) => {
  show(<RemapPanel maps={[flight]} />);
  click('Settings');
  const file = { slice: () => ({ arrayBuffer: async () => text }) };
  await act(async () => fireEvent.change($('[type=file]'), { target: { files: [file] } }));
  expectReached(message);
});

it.each([
  [memoryStorage('?'), 'have a problem'],
  [slowStorage(), 'not loaded yet'],
  [{ getItem: () => null, setItem: () => Promise.reject(new Error()) }, 'Saving is blocked'],
])('leaves none in a notice about storage (%#)', async (storage, message) => {
  show(<RemapPanel maps={[flight]} />, { storage });
  // The second click confirms the first.
  if (message.includes('blocked')) for (const _ of [1, 2]) click('Reset all');
  await vi.waitFor(() => expectReached(message));
});

it.each([
  ['Wheel and pedals', 13],
  ['Gamepad', 24],
  ['Only the axes', 1],
])('leaves none in the wizard for %s', (layout, steps) => {
  const { rig } = show(<CalibrationWizard onClose={() => {}} />);
  expectReached('Plug in');
  const pad = rig.connectGamepad({ id: '1', mapping: '', buttons: 2, axes: [0] });
  expectReached('Not calibrated');
  click(layout);
  rig.advance(20);
  for (const value of [1, 0]) {
    pad.move('Pad.Axis0', value);
    rig.advance(500);
    expectReached(value ? 'back to rest' : 'all the way');
  }
  for (let step = 1; step < steps; step++) {
    expectReached('Step');
    click('Skip');
  }
  if (steps === 1) click('Finish');
  expectReached('Try it out');
});

it('leaves none on any recovery screen', () => {
  const codes = Object.keys(en.recovery).flatMap((key) => /^(.+)\.title$/.exec(key)?.[1] ?? []);
  const errors = [...codes, 'webgl-context-lost', 'mine'].map(
    (code) => new EngineError('', { code }),
  );
  for (const isMultiplayer of [false, true])
    for (const needsPress of [false, true]) {
      const context = { isMultiplayer, needsPress, player: 1, swapWith: 0 };
      errors.push(new EngineError('', { code: 'controller-disconnected', context }));
    }
  const { rerender } = show(null);
  const [resume, retry, quit, swap, escalate, fallBack] = Array(6).fill(() => {});
  for (const error of errors)
    for (const kind of ['crash', 'interruption']) {
      rerender(
        <Pseudo>
          <RecoveryScreen {...{ error, kind, resume, retry, quit, swap, escalate, fallBack }} />
        </Pseudo>,
      );
      // The details are for the game's developer.
      $('pre').textContent = '';
      expectReached('Quit');
    }
}, 30_000);

it('leaves none in a prompt for an unbound action', () => {
  show(<ActionPrompt map={defineActionMap('one', { idle: button([]) })} action="idle" />);
  expectReached('Unbound');
});

it("names the menus' own actions, with no labels from the game", () => {
  renderGame(
    <InputLocale locale={pseudo}>
      <RemapPanel maps={[menuActions]} />
    </InputLocale>,
  );
  expectReached('Previous tab');
});

it('leaves none on the Touch tab, in the touch editor and in the diagram', () => {
  const controls = (
    <>
      <TouchStick map={flight} action="move" />
      <TouchButton map={flight} action="fire" />
    </>
  );
  const { rerender } = show(<RemapPanel maps={[flight]} touchControls={controls} />);
  click('Touch');
  expectReached('Edit layout');
  rerender(
    <Pseudo>
      <TouchLayoutEditor onClose={() => {}}>{controls}</TouchLayoutEditor>
    </Pseudo>,
  );
  expectReached('Opacity');
  click('Mirror');
  expectReached('changed places');
  rerender(
    <Pseudo>
      <ControllerDiagram maps={[flight]} />
    </Pseudo>,
  );
  expectReached('Drop bomb');
});

function Form({ lang }) {
  const [name, setName] = useState('');
  return (
    <Menu>
      <input lang={lang} value={name} onChange={(event) => setName(event.target.value)} />
      <OnScreenKeyboard />
    </Menu>
  );
}

it('leaves none on the on-screen keyboard', () => {
  play(
    <Pseudo>
      <Form />
    </Pseudo>,
  ).tap('South');
  expectReached('Move caret');
});

it.each([
  [undefined, /^[а-я]$/],
  ['en', /^[a-z]$/],
])(
  "lets the locale choose the keyboard's layout, unless the field's language is %s",
  (lang, letter) => {
    play(
      <InputLocale locale={ru}>
        <Form lang={lang} />
      </InputLocale>,
    ).tap('South', 'South');
    expect($('input').value).toMatch(letter);
  },
);
