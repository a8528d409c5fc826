import { act, fireEvent, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import {
  GameMenu,
  InputLayer,
  OnScreenKeyboard,
  PadNavigation,
  RemapPanel,
  button,
  useActionMap,
} from 'react-game-input';
import { createRemapper } from 'react-game-input/core';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, mapOf, pointer } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { KEY, fileOf, memoryStorage } from './helpers.js';

const BEAT = 1500;

const map = mapOf({
  swap: button(['KeyR', 'Pad.West'], { hold: true }),
  reload: button(['KeyR', 'Pad.West'], { unless: 'swap' }),
  revive: button('KeyE', { hold: true }),
});

const buttons = (names, onClick?) =>
  Array.from(names, (name: string) => (
    <button key={name} onClick={() => onClick?.(name)}>
      {name}
    </button>
  ));
const focused = () => document.activeElement.textContent;

function open(ui, settings = {}) {
  const entries = Object.entries(settings).map(([name, value]) => ({ name, value }));
  const storage = memoryStorage(fileOf({ bindings: [], settings: entries }));
  const { rig } = renderGame(<StrictMode>{ui}</StrictMode>, { storage });
  const pad = rig.connectGamepad();
  const saved = () =>
    Object.fromEntries(
      JSON.parse(storage.items.get(KEY)).players[0].settings.map(({ name, value }) => [
        name,
        value,
      ]),
    );
  /** A real key, or a pad's button. Returns the key's event. */
  function tap(control, ms = 0) {
    const key = { key: control === 'Space' ? ' ' : control };
    let event;
    if (control.startsWith('Pad.')) pad.press(control);
    else act(() => void (event = keyDown(control, key, document.activeElement)));
    if (ms) rig.advance(ms);
    if (control.startsWith('Pad.')) pad.release(control);
    else act(() => void keyUp(control, key, document.activeElement));
    return event;
  }
  const beat = () => (rig.advance(BEAT + 1), focused());
  return { rig, pad, saved, tap, beat };
}

function until(isThere, step) {
  for (let steps = 0; !isThere(); steps++) {
    if (steps > 80) throw new Error('Scanning never came to it.');
    step();
  }
}
const reach = (element, step) => until(() => document.activeElement === element, step);

describe('menuRepeat', () => {
  it.each([
    [1000, 900, 'b'],
    [1000, 1300, 'd'],
    [0, 4000, 'b'],
  ])('at %d takes a press of %d ms to %s', (menuRepeat, ms, expected) => {
    open(<GameMenu>{buttons('abcdefgh')}</GameMenu>, { menuRepeat }).tap('Pad.DPadDown', ms);
    expect(focused()).toBe(expected);
  });

  it('holds for the delete button of the on-screen keyboard too', () => {
    const ui = (
      <GameMenu>
        <input defaultValue="Robin" />
        <OnScreenKeyboard />
      </GameMenu>
    );
    const { tap } = open(ui, { menuRepeat: 0 });
    tap('Pad.South', 50);
    tap('Pad.West', 900);
    expect(screen.getByRole('textbox')).toHaveValue('Robi');
  });
});

it('drops bounces in a menu, of a pad, a key and a click', () => {
  const log = vi.fn();
  const { rig, tap } = open(<GameMenu>{buttons('abcd', log)}</GameMenu>, { debounce: 300 });
  for (const control of ['Pad.DPadDown', 'Enter'])
    for (let bounce = 0; bounce < 3; bounce++) {
      tap(control, 20);
      rig.advance(60);
    }
  for (const wait of [40, 40, 400, 0]) {
    fireEvent.click(screen.getByText('d'), { detail: 1 });
    rig.advance(wait);
  }
  expect(log.mock.calls.flat()).toEqual(['b', 'd', 'd']);
});

describe('scanning', () => {
  it('leaves Tab to the page and North to the game while it is off', () => {
    const jump = vi.fn();
    const game = mapOf({ jump: button('Pad.North') });
    const Game = () => (useActionMap(game, { onPress: { jump }, priority: -1 }), null);
    const { tap, beat } = open(
      <GameMenu>
        <Game />
        {buttons('ab')}
      </GameMenu>,
    );
    tap('Pad.North');
    expect([tap('Tab').defaultPrevented, jump.mock.calls.length, beat()]).toEqual([false, 1, 'a']);
  });

  it.each(['Tab', 'Pad.North'])('goes round by %s, one step for each slow press', (control) => {
    const ui = (
      <GameMenu>
        <button>a</button>
        <button disabled>x</button>
        <input />
        {buttons('b')}
      </GameMenu>
    );
    const { tap } = open(ui, { scanning: 'switch' });
    expect([1, 2, 3].map(() => (tap(control, 2000), focused()))).toEqual(['', 'b', 'a']);
  });

  it('waits while the switch is down, after a click, and while the window is away', () => {
    const { rig, tap, beat } = open(<GameMenu>{buttons('abcd')}</GameMenu>, { scanning: 'timer' });
    tap('Pad.South', 2.9 * BEAT);
    rig.advance(BEAT - 50);
    const seen = [focused(), beat()];
    act(() => void pointer('pointerdown'));
    seen.push(beat());
    rig.blur();
    rig.advance(9000);
    expect([...seen, focused()]).toEqual(['a', 'b', 'b', 'b']);
  });

  it('takes one step after a long stall', () => {
    const { rig } = open(<GameMenu>{buttons('abcdefg')}</GameMenu>, { scanning: 'timer' });
    rig.stall(5 * BEAT);
    rig.advance(100);
    expect(focused()).toBe('b');
  });

  it('moves only in the menu that has the switch', () => {
    const ui = (
      <>
        <PadNavigation />
        <GameMenu>{buttons('xyz')}</GameMenu>
        <GameMenu modal>{buttons('abc')}</GameMenu>
      </>
    );
    const { beat } = open(ui, { scanning: 'timer' });
    expect([focused(), beat(), beat(), beat()]).toEqual(['a', 'b', 'c', 'a']);
  });

  it('works a page that is a menu, by a key too', () => {
    const log = vi.fn();
    const { tap, beat } = open(
      <>
        <PadNavigation />
        {buttons('ab', log)}
      </>,
      { scanning: 'timer' },
    );
    expect([beat(), beat()]).toEqual(['a', 'b']);
    tap('Space');
    expect(log.mock.calls).toEqual([['b']]);
  });

  it("leaves the page's buttons alone while the game has the switch", () => {
    const game = mapOf({ flap: button('Space') });
    const Game = () => (useActionMap(game), null);
    const { beat } = open(
      <>
        <PadNavigation />
        <Game />
        {buttons('ab')}
      </>,
      { scanning: 'timer' },
    );
    beat();
    expect(document.body).toHaveFocus();
  });

  it("is one player's own", () => {
    const { rig, beat } = open(<GameMenu player={0}>{buttons('ab')}</GameMenu>);
    function scan(player) {
      const { setSettings } = createRemapper(rig.manager, { maps: [], player });
      act(() => {
        setSettings({ scanning: 'timer' });
      });
    }
    scan(1);
    expect(beat()).toBe('a');
    scan(0);
    expect(beat()).toBe('b');
  });

  describe.each([
    ['timer', 'Space', undefined],
    ['timer', 'Pad.South', undefined],
    ['switch', 'Enter', 'Tab'],
    ['switch', 'Pad.South', 'Pad.North'],
  ])('by %s, with %s to confirm', (scanning, confirm, next) => {
    function scan(ui) {
      const game = open(ui, { scanning });
      const step = () => (next ? game.tap(next) : game.beat());
      const choose = (element) => (reach(element, step), game.tap(confirm));
      return { ...game, step, choose };
    }

    it('works the tabs, sliders, lists and dialogs of the panel, and turns itself off', () => {
      const { step, choose, tap, saved, beat } = scan(
        <InputLayer modal>
          <RemapPanel maps={[map]} />
        </InputLayer>,
      );
      choose(screen.getByText('Reset all'));
      choose(screen.getByText('Cancel'));
      choose(screen.getByText('Assists'));
      choose(screen.getByLabelText(/Press point/));
      for (let steps = 0; steps < 2; steps++) step();
      tap(confirm);
      expect(saved().pressPoint).toBeCloseTo(0.6);
      tap(confirm);
      for (let steps = 0; steps < 4; steps++) step();
      tap(confirm);
      expect(saved().pressPoint).toBeCloseTo(0.4);
      const list = screen.getByLabelText(/Switch scanning/);
      choose(list);
      until(
        () =>
          document.getElementById(list.getAttribute('aria-activedescendant')).textContent === 'Off',
        step,
      );
      tap(confirm);
      beat();
      expect([saved().scanning, document.activeElement]).toEqual([undefined, list]);
    });

    it('types on the on-screen keyboard, and closes it', () => {
      const { step, choose, tap } = scan(
        <GameMenu>
          <button>a</button>
          <input />
          <OnScreenKeyboard />
        </GameMenu>,
      );
      const field = screen.getByRole('textbox');
      choose(field);
      for (const key of ['h', 'i', 'accept']) {
        const current = () => document.querySelector('.rgi-osk [aria-current]');
        until(() => (current().dataset.command ?? current().textContent) === key, step);
        tap(confirm);
      }
      expect([field.value, document.querySelector('.rgi-osk')]).toEqual(['hi', null]);
    });
  });

  it.each(['Space', 'Pad.South'])('goes on and off with a long hold of %s', (control) => {
    const { tap, saved } = open(<RemapPanel maps={[map]} />);
    const seen = [4900, 5100, 5100].map((ms) => (tap(control, ms), saved().scanning));
    expect(seen).toEqual([undefined, 'timer', undefined]);
  });
});

describe('the Assists tab', () => {
  function openTab() {
    const game = open(<RemapPanel maps={[map]} />);
    fireEvent.click(screen.getByText('Assists'));
    return game;
  }

  it('asks for a new control where one press would fire two actions', () => {
    const { rig } = openTab();
    fireEvent.click(screen.getByLabelText('One press for Revive'));
    expect(document.querySelector('[data-state]').dataset.state).toBe('idle');
    fireEvent.click(screen.getByLabelText('One press for Swap'));
    expect(document.querySelector('[data-topic=capture]')).toHaveTextContent('Swap');
    rig.tap('KeyG');
    expect(screen.getByRole('status')).toHaveTextContent('Swap is now G.');
    // They still share the pad's button.
    expect(screen.getByRole('alert')).toHaveTextContent(/Swap .* Reload/);
  });

  it('saves "never", and comes back into view for an undo', () => {
    const { saved } = openTab();
    fireEvent.change(screen.getByLabelText(/Wait before repeating/), { target: { value: '0' } });
    expect(saved()).toEqual({ menuRepeat: 0 });
    fireEvent.click(screen.getByText('Settings'));
    fireEvent.click(screen.getByText('Undo'));
    expect(screen.getByLabelText(/Wait before repeating/)).toHaveDisplayValue('400 ms');
  });
});
