import { act, screen } from '@testing-library/react';
import axe from 'axe-core';
import { Dialog } from 'radix-ui';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { InputLayer, InputLocale, OnScreenKeyboard, PlayerScope, useChord } from 'react-game-input';
import { expect, it, onTestFinished, vi } from 'vitest';
import { page } from 'vitest/browser';
import { Invaders } from '../../../stories/showcase/Invaders.js';
import { keyboard, mouse } from '../../support/driver.js';
import { Menu, board, currentKey, keyNamed, play, typeKeys } from './helpers.js';

function Controlled({ tidy = (text) => text, initial = '', as: Tag = 'input', ...props }) {
  const [value, setValue] = useState(initial);
  return (
    <Tag
      aria-label="Name"
      value={value}
      onChange={(e) => setValue(tidy(e.target.value))}
      {...props}
    />
  );
}

// oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it is editable
const Editable = () => <div aria-label="Name" contentEditable tabIndex={0} />;

function open(ui = <Controlled />, props = {}, texts?) {
  const game = play(
    <>
      <Menu>{ui}</Menu>
      <InputLocale texts={texts}>
        <OnScreenKeyboard {...props} />
      </InputLocale>
    </>,
  );
  const field = screen.getByLabelText('Name');
  game.tap('South');
  return { ...game, field, type: (names) => typeKeys(game.tap, names) };
}

const spoken = () =>
  [...([...document.querySelectorAll('.rgi-voice')].at(-1)?.children ?? [])]
    .map((region) => region.textContent)
    .filter(Boolean);

it('tells a screen reader what each press came to', () => {
  const { tap } = open(<Controlled maxLength={3} tidy={(text) => text.toUpperCase()} />);
  const say = (...names) => (tap(...names), spoken().join(' '));
  expect([
    say('West'),
    say('DPadRight'),
    say('South'),
    say('North'),
    say('South', 'South'),
    say('LeftBumper', 'LeftBumper'),
    say('West'),
    say('LeftTrigger', 'LeftTrigger'),
    say('East'),
  ]).toEqual([
    'No change',
    'h',
    'Typed H',
    'Typed Space',
    'No change',
    'Caret before Space',
    'Deleted H',
    'Caps lock on',
    'Keyboard closed',
  ]);
});

it('opens on a letter, which South types and West deletes, while the field keeps the focus', () => {
  const onBlur = vi.fn();
  const { tap, field } = open(<Controlled onBlur={onBlur} />);
  expect(field.value).toBe('');
  expect(currentKey().textContent).toBe('g');
  tap('South', 'DPadRight', 'South', 'North', 'South', 'West');
  expect(field.value).toBe('gh ');
  tap('East');
  expect(board()).toBeNull();
  expect(field.value).toBe('gh ');
  expect(document.activeElement).toBe(field);
  expect(onBlur).not.toHaveBeenCalled();
});

it('types capitals, accents, digits and symbols', async () => {
  const { tap, field, type } = open();
  await type(['Shift', 'Z', 'o', 'Accents', 'ë', 'Letters', '7', 'Symbols', '€']);
  tap('RightTrigger', 'LeftTrigger', 'LeftTrigger');
  await type(['O', 'K', 'Accents', 'ẞ']);
  expect(field.value).toBe('Zoë7€OKẞ');
});

it('has every printable ASCII character', () => {
  const { tap } = open();
  const keys = () => [...document.querySelectorAll('.rgi-osk-key')].map((key) => key.ariaLabel);
  const found = keys();
  for (const button of ['LeftTrigger', 'RightTrigger']) {
    tap(button);
    found.push(...keys());
  }
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCodePoint(33 + index));
  expect(ascii.filter((character) => !found.includes(character))).toEqual([]);
});

it('moves the caret by whole characters, from the end of the text', () => {
  const { tap, field } = open(<Controlled initial="a👍🏽b" />);
  tap('LeftBumper', 'LeftBumper', 'South', 'RightBumper', 'West');
  expect(field.value).toBe('agb');
});

it.each([
  ['an email field', <Controlled key="" type="email" initial="ab" />, 'agb'],
  ['a number field', <Controlled key="" type="number" initial="78" />, '718'],
  ['a text area', <Controlled key="" as="textarea" initial="ab" />, 'agb'],
])('edits in the middle of %s', (_, ui, expected) => {
  const { tap, field } = open(ui);
  tap('LeftBumper', 'South');
  expect(field.value).toBe(expected);
});

it('edits editable content', () => {
  const { tap, field } = open(<Editable />);
  tap('South', 'DPadRight', 'LeftBumper', 'South');
  expect(field.textContent).toBe('hg');
});

it('obeys maxLength, a controlled value and a prevented key', () => {
  const refuseH = (event) => event.key === 'h' && event.preventDefault();
  const ui = <Controlled maxLength={3} tidy={(text) => text.toUpperCase()} onKeyDown={refuseH} />;
  const { tap, field } = open(ui);
  tap('South', 'DPadRight', 'South', 'DPadRight', 'South', 'South', 'South');
  expect(field.value).toBe('GJJ');
});

it('gives a number pad by inputMode, and types a number through its half-written forms', async () => {
  const { field, type } = open(<input aria-label="Name" type="number" />);
  expect(keyNamed('g')).toBeUndefined();
  await type(['-', '1', '.', '5']);
  expect(field.valueAsNumber).toBe(-1.5);
});

it('never shows or announces a password', () => {
  const { rig, tap } = open(<Controlled type="password" initial="secret" />);
  tap('South');
  rig.advance(20);
  expect(document.querySelector('.rgi-osk-text').textContent).toBe('•••••••');
  expect(spoken()).toEqual(['Typed']);
});

it.each([
  ['ru', ['п', 'ё', 'Accents', 'ї', 'Latin letters', 'q'], 'пёїq'],
  ['sr-Latn', ['Accents', 'đ'], 'đ'],
  ['ar-EG', ['ن', 'و', 'ر'], 'نور'],
  ['tr', ['Shift', 'İ'], 'İ'],
  ['no tag!', ['q'], 'q'],
])('takes its layout from the nearest lang, %s', async (lang, keys, expected) => {
  const { field, type } = open(
    <p lang={lang}>
      <Controlled />
    </p>,
  );
  await type(keys);
  expect(field.value).toBe(expected);
});

it('accepts with Start as Enter would, where East submits nothing', () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  const { tap } = open(
    <form onSubmit={onSubmit}>
      <Controlled />
    </form>,
  );
  tap('East', 'South');
  expect(onSubmit).not.toHaveBeenCalled();
  tap('Start');
  expect(onSubmit).toHaveBeenCalledOnce();
  expect(board()).toBeNull();
});

it('repeats a held West and a held direction, and takes one step for a diagonal stick', () => {
  const { rig, pad, field } = open(<Controlled initial="abcdefgh" />);
  pad.press('Pad.West');
  rig.advance(1500);
  pad.release('Pad.West');
  expect(field.value).toBe('');
  pad.move('Pad.LeftStick', 0.8, 0.6);
  expect(currentKey().textContent).toBe('h');
  rig.advance(1500);
  expect(currentKey().textContent).toBe('@');
});

it.each([{ readOnly: true }, { inputMode: 'none' }, { type: 'checkbox' }])(
  'stays shut for a field with %o',
  (props) => {
    open(<input aria-label="Name" {...props} />);
    expect(board()).toBeNull();
  },
);

it('stays shut for a mouse and a keyboard, types for a mouse, and gives way to real keys', async () => {
  const { tap, field } = open();
  await mouse.click(keyNamed('x'));
  expect(document.activeElement).toBe(field);
  await keyboard.tap('KeyA');
  await expect.poll(board).toBeNull();
  expect(field.value).toBe('xa');
  tap('East');
  await mouse.click(field);
  await keyboard.tap('Enter');
  expect(board()).toBeNull();
});

it('hands the job over when onOpen prevents it', () => {
  const onOpen = vi.fn((event) => event.preventDefault());
  const { field } = open(undefined, { onOpen });
  expect(onOpen).toHaveBeenCalledOnce();
  expect(onOpen.mock.calls[0][0].field).toBe(field);
  expect(board()).toBeNull();
});

it('shows the words that it is given, and English for the rest', () => {
  open(undefined, {}, { keyboard: { accept: 'Fertig', close: undefined } });
  expect(keyNamed('Fertig')).toBeVisible();
  expect(board()).toHaveTextContent('Close');
});

it('hides the pad from the game, and the keys that it types', () => {
  const heard = vi.fn();
  function Game() {
    useChord('Pad.West', heard);
    useChord('Pad.Start', heard);
    useChord('KeyG', heard, { whileTyping: true });
    return <Controlled />;
  }
  const { tap } = open(<Game />);
  tap('South', 'West', 'Start');
  expect(heard).not.toHaveBeenCalled();
  tap('West');
  expect(heard).toHaveBeenCalledOnce();
});

it('closes when its field goes', () => {
  const { rig, field } = open(<div ref={(box) => box?.replaceChildren(newField())} />);
  expect(board()).toBeVisible();
  act(() => field.remove());
  rig.advance(20);
  expect(board()).toBeNull();
});
const newField = () => Object.assign(document.createElement('input'), { ariaLabel: 'Name' });

it('belongs to the player in scope', () => {
  const { rig, tap } = play(
    <>
      <Menu>
        <Controlled />
      </Menu>
      <PlayerScope player={1}>
        <OnScreenKeyboard />
      </PlayerScope>
    </>,
  );
  const second = rig.connectGamepad();
  tap('South');
  expect(board()).toBeNull();
  second.tap('Pad.South');
  tap('South');
  second.tap('Pad.South');
  expect(screen.getByLabelText('Name').value).toBe('g');
});

it('types into a Radix dialog on a modal layer, which neither East nor a click on a key closes', async () => {
  const onClose = vi.fn();
  const { tap } = play(
    <>
      <OnScreenKeyboard />
      <Dialog.Root open onOpenChange={onClose}>
        <Dialog.Portal>
          <Dialog.Content aria-describedby={undefined}>
            <Dialog.Title>Sign in</Dialog.Title>
            <InputLayer modal>
              <Menu onBack={onClose}>
                <Controlled />
              </Menu>
            </InputLayer>
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </>,
  );
  tap('South', 'South');
  await mouse.click(keyNamed('o'));
  tap('East');
  expect(screen.getByLabelText('Name').value).toBe('go');
  expect(onClose).not.toHaveBeenCalled();
});

it.each([
  [1280, 800, 24],
  [1920, 1080, 34],
])('fits %i by %i with large letters, clear of a low field', async (width, height, least) => {
  await page.viewport(width, height);
  const { field } = open(<Controlled initial="Zoë" style={{ position: 'fixed', bottom: 40 }} />);
  await Promise.all(
    board()
      .getAnimations()
      .map(({ finished }) => finished),
  );
  const box = board().getBoundingClientRect();
  expect(Math.min(box.top, box.left, width - box.right)).toBeGreaterThan(height * 0.025);
  expect(box.bottom).toBeLessThan(field.getBoundingClientRect().top);
  expect(parseFloat(getComputedStyle(currentKey()).fontSize)).toBeGreaterThan(least);
  expect((await axe.run(board())).violations.map(({ id }) => id)).toEqual([]);
});

it('takes the name in the showcase', async () => {
  const { tap } = play(<Invaders seed={7} />);
  const field = screen.getByLabelText('Your name');
  for (let left = 5; document.activeElement !== field && left; left--) tap('DPadUp');
  tap('South');
  await typeKeys(tap, ['Shift', 'V', 'e']);
  tap('Start');
  expect(screen.getByText('Ve', { selector: 'dt' })).toBeVisible();
  expect(screen.queryByText('Paused')).toBeNull();
});

const line = () => document.querySelector('.rgi-osk-text').textContent;

it.each([
  ['an uncontrolled', <input key="" aria-label="Name" type="number" />],
  ['a controlled', <Controlled key="" type="number" />],
])('shows a half-typed number in %s field, and leaves the caret alone', async (_, ui) => {
  const { rig, tap, type, field } = open(ui);
  const lines = [];
  for (const name of ['-', '3', '.', '5']) {
    await type([name]);
    rig.advance(20);
    lines.push(line());
  }
  expect(lines).toEqual(['-', '-3', '-3.', '-3.5']);
  tap('LeftBumper', 'LeftBumper');
  for (const name of ['1', '2']) {
    await type([name]);
    rig.advance(20);
  }
  expect([line(), field.value]).toEqual(['-312.5', '-312.5']);
});

it("follows the field's present type", () => {
  const { rig, field, tap } = open(<input aria-label="Name" defaultValue="12" />);
  const become = (type) => {
    field.type = type;
    rig.advance(20);
    return line();
  };
  expect(become('password')).toBe('••');
  tap('DPadRight');
  expect(spoken()).toEqual([]);
  expect(become('text')).toBe('12');
  become('tel');
  expect(keyNamed('g')).toBeUndefined();
});

it.each([
  ['de-AT', 'qwertz'],
  ['cs', 'qwertz'],
  ['fr', 'azerty'],
  ['fr-CH', 'qwertz'],
  ['fr-CA', 'qwerty'],
])('lays out the letters for %s as %s, with all of ASCII', (lang, start) => {
  const { tap } = open(<Controlled lang={lang} />);
  expect(document.querySelectorAll('.rgi-osk-row')[1].textContent.slice(0, 6)).toBe(start);
  const letters = board().textContent;
  tap('RightTrigger');
  const found = letters + letters.toUpperCase() + board().textContent;
  const ascii = Array.from({ length: 94 }, (_, index) => String.fromCodePoint(33 + index));
  expect(ascii.filter((character) => !found.includes(character))).toEqual([]);
});

it('moves on with Done while the form has more to fill in, and submits from its last field', () => {
  const onSubmit = vi.fn((event) => event.preventDefault());
  const { tap } = open(
    <form onSubmit={onSubmit}>
      <Controlled />
      <input disabled />
      <input type="hidden" />
      <input aria-label="Clan" />
      <button>Join</button>
    </form>,
  );
  tap('South', 'Start');
  expect(screen.getByLabelText('Clan')).toHaveFocus();
  expect(onSubmit).not.toHaveBeenCalled();
  tap('South', 'South', 'Start');
  expect(screen.getByLabelText('Clan').value).toBe('g');
  expect(onSubmit).toHaveBeenCalledOnce();
});

it('takes clicks over a native modal dialog', async () => {
  const { tap } = play(
    <>
      <dialog
        ref={(dialog) => {
          if (dialog?.open === false) dialog.showModal();
        }}
      >
        <Menu>
          <Controlled />
        </Menu>
      </dialog>
      <OnScreenKeyboard />
    </>,
  );
  tap('South');
  await mouse.click(keyNamed('o'));
  tap('South', 'East');
  expect(screen.getByLabelText('Name').value).toBe('oo');
  expect(board()).toBeNull();
  expect(document.querySelector('dialog').open).toBe(true);
});

it.each(['inside', 'outside'])('types into a field in a frame, mounted %s it', (where) => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  onTestFinished(() => frame.remove());
  const { body } = frame.contentDocument;
  const ui = (
    <Menu>
      <Controlled />
      {where === 'inside' && <OnScreenKeyboard />}
    </Menu>
  );
  const { tap } = play(
    <>
      {createPortal(ui, body)}
      {where === 'outside' && <OnScreenKeyboard />}
    </>,
  );
  void act(() => body.querySelector('input').focus());
  tap('South', 'South', 'DPadRight', 'South');
  expect(body.querySelector('input').value).toBe('gh');
});

function openForTwo(isScoped) {
  const game = play(
    <>
      {[0, 1].map((player) => (
        <PlayerScope key={player} player={player}>
          <Menu>
            <Controlled aria-label={`Name ${player}`} />
            <button style={{ display: 'block' }}>Ready {player}</button>
          </Menu>
          {isScoped && <OnScreenKeyboard />}
        </PlayerScope>
      ))}
      {!isScoped && <OnScreenKeyboard />}
    </>,
  );
  const pads = [game.pad, game.rig.connectGamepad()];
  const press = (player, ...names) => {
    for (const name of names) {
      act(() => pads[player].tap(`Pad.${name}`));
      // A pad that copies another at once is taken for its twin.
      game.rig.advance(150);
    }
  };
  const names = () => [0, 1].map((player) => screen.getByLabelText(`Name ${player}`).value);
  press(0, 'DPadUp', 'South');
  press(1, 'DPadUp', 'South');
  return { ...game, pads, press, names };
}
const boards = () => [...document.querySelectorAll('.rgi-osk')];

it.each([
  ['one for each', true],
  ['only one', false],
])('gives two players a keyboard each, with %s mounted', (_, isScoped) => {
  const { rig, pads, press, names } = openForTwo(isScoped);
  press(0, 'South');
  press(1, 'DPadRight', 'South');
  press(0, 'South');
  press(1, 'South');
  expect(names()).toEqual(['gg', 'hh']);
  pads[0].press('Pad.West');
  press(1, 'South');
  rig.advance(600);
  pads[0].release('Pad.West');
  press(1, 'South');
  expect(names()).toEqual(['', 'hhhh']);
  press(0, 'East', 'DPadDown');
  expect(screen.getByText('Ready 0')).toHaveFocus();
  expect(boards()).toHaveLength(1);
  press(1, 'West');
  expect(names()).toEqual(['', 'hhh']);
});

it("keeps one player's real keys out of another's field", async () => {
  const { press, names } = openForTwo(true);
  await keyboard.tap('KeyA');
  await expect.poll(boards).toHaveLength(1);
  press(1, 'South');
  expect(names()).toEqual(['', 'g']);
});

it.each([
  [320, 568],
  [568, 320],
  [1280, 800],
])('keeps two keyboards apart at %i by %i', async (width, height) => {
  await page.viewport(width, height);
  openForTwo(false).press(1, 'South');
  await Promise.all(document.getAnimations().map(({ finished }) => finished));
  const [first, second] = boards().map((panel) => panel.getBoundingClientRect());
  expect(first.right <= second.left || first.bottom <= second.top).toBe(true);
  expect(Math.min(first.left, first.top, width - second.right)).toBeGreaterThanOrEqual(0);
});
