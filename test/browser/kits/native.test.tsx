import { screen } from '@testing-library/react';
import { Dialog, Slider } from 'radix-ui';
import { useState } from 'react';
import { EngineErrorBoundary, InputLayer, useChord } from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { frames, keyboard } from '../../support/driver.js';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { SHEET } from './cases.js';
import { Menu, current, eventually, expectCurrent, play } from './helpers.js';

describe('a select', () => {
  const Fruit = ({ log }) => (
    <select aria-label="Fruit" onChange={(event) => log(event.target.value)}>
      <option>Apple</option>
      <option disabled>Banana</option>
      <option hidden>Secret</option>
      <optgroup label="Red">
        <option>Cherry</option>
      </optgroup>
      <optgroup label="Sold out" disabled>
        <option>Date</option>
      </optgroup>
    </select>
  );

  it('is passed in a row, and changes only when an option of its list is confirmed', async () => {
    const [log, onBack] = [vi.fn(), vi.fn()];
    const { walk } = await play(
      <Menu style={{ display: 'flex' }} onBack={onBack}>
        <button>Fly</button>
        <Fruit log={log} />
        <button>Quit</button>
      </Menu>,
    );
    expect(await walk('Right', 'Right', 'Left', 'South', 'Down', 'Down', 'Right', 'East')).toBe(
      'Fruit Quit Fruit Apple Cherry Cherry Cherry Fruit',
    );
    expect(log).not.toHaveBeenCalled();
    expect(await walk('South', 'Down', 'South', 'Left')).toBe('Apple Cherry Fruit Fly');
    expect(log.mock.calls).toEqual([['Cherry']]);
    expect(screen.queryByRole('listbox')).toBeNull();
    expect(onBack).not.toHaveBeenCalled();
  });

  it.each([
    [
      'a kit’s dialog',
      ({ children }) => (
        <Dialog.Root defaultOpen>
          <Dialog.Content style={SHEET} aria-describedby={undefined}>
            <Dialog.Title>Title</Dialog.Title>
            <Menu>{children}</Menu>
          </Dialog.Content>
        </Dialog.Root>
      ),
    ],
    [
      'a modal dialog',
      ({ children }) => (
        <dialog ref={(dialog) => dialog?.showModal()}>
          <Menu>{children}</Menu>
        </dialog>
      ),
    ],
  ])('takes a click and Escape on its list inside %s, which stays open', async (_, Around) => {
    const log = vi.fn();
    const { tap } = await play(
      <Around>
        <Fruit log={log} />
      </Around>,
    );
    await tap('South');
    await userEvent.click(screen.getByRole('listbox').querySelectorAll('[role=option]')[2]);
    expect(log.mock.calls).toEqual([['Cherry']]);
    await tap('South');
    expect(screen.getByRole('listbox')).toBeVisible();
    await keyboard.tap('Escape');
    expect(screen.queryByRole('listbox')).toBeNull();
    expect(screen.getByRole('dialog')).toBeVisible();
  });

  it('keeps a long list on the screen, and removes it with the select', async () => {
    const { tap, unmount } = await play(
      <Menu style={{ position: 'fixed', right: 0, bottom: 0 }}>
        <select defaultValue="50" style={{ width: 40 }}>
          {Array.from({ length: 99 }, (_, i) => (
            <option key={i} value={i}>{`Level ${i}`}</option>
          ))}
        </select>
      </Menu>,
    );
    await tap('South', 'RightBumper');
    expect(current()).toBe('Level 60');
    const row = screen.getByRole('listbox').children[60];
    const { right, bottom } = row.getBoundingClientRect();
    expect(document.elementFromPoint(right - 8, bottom - 8)).toBe(row);
    unmount();
    expect(screen.queryByRole('listbox')).toBeNull();
  });
});

describe('the focus', () => {
  const marked = () =>
    [...document.querySelectorAll('[data-menu-focus]')].map((it) => it.textContent);

  it('stays shown after a click on nothing, and confirm does what it shows', async () => {
    const log = vi.fn();
    const { tap } = await play(
      <Menu>
        <h2>Paused</h2>
        <button>Resume</button>
        <button onClick={log}>Quit</button>
      </Menu>,
    );
    await tap('Down');
    await userEvent.click(screen.getByText('Paused'));
    expect(marked()).toEqual(['Quit']);
    await tap('South');
    expect(log).toHaveBeenCalledTimes(1);
  });

  it('is not shown while a control outside the menu has it', async () => {
    await play(
      <>
        <Menu>
          <button>Resume</button>
        </Menu>
        <input />
      </>,
    );
    await userEvent.click(screen.getByRole('textbox'));
    expect(marked()).toEqual([]);
  });

  it.each(['before', 'as'])(
    'is on a menu that opened %s a pad was lost, once that is back',
    async (when) => {
      const log = vi.fn();
      function Game({ isPaused, pause }) {
        useChord('Pad.Start', pause);
        useChord('Pad.North', () => {});
        return (
          isPaused && (
            <InputLayer modal>
              <Menu>
                <button onClick={log}>Resume</button>
                <button>Quit</button>
              </Menu>
            </InputLayer>
          )
        );
      }
      function App() {
        const [isPaused, setPaused] = useState(false);
        const pause = () => setPaused(true);
        return (
          <EngineErrorBoundary onError={pause}>
            <Game isPaused={isPaused} pause={pause} />
          </EngineErrorBoundary>
        );
      }
      const { tap, pad } = await play(<App />);
      await tap(when === 'before' ? 'Start' : 'North');
      pad.unplug();
      await screen.findByRole('alertdialog');
      await frames();
      const again = plugSimulatedPad();
      onTestFinished(() => again.unplug());
      const confirm = async () => {
        again.press('South');
        await frames();
        again.release('South');
        await frames();
      };
      await frames();
      await eventually(async () => {
        if (screen.queryByRole('alertdialog')) await confirm();
        expect(screen.queryByRole('alertdialog')).toBeNull();
      });
      await expectCurrent('Resume');
      expect(marked()).toEqual(['Resume']);
      await confirm();
      expect(log).toHaveBeenCalledTimes(1);
    },
  );
});

it('speeds up on a kit’s slider while a direction is held', async () => {
  const values = [];
  const { pad } = await play(
    <Menu>
      <Slider.Root max={900} onValueChange={([value]) => values.push(value)}>
        <Slider.Thumb style={{ display: 'block', width: 20, height: 20 }} />
      </Slider.Root>
    </Menu>,
  );
  pad.press('DPadRight');
  let stepsInFrame = 0;
  while (stepsInFrame < 4 && values.length < 40) {
    const before = values.length;
    await new Promise(requestAnimationFrame);
    stepsInFrame = values.length - before;
  }
  expect(stepsInFrame).toBeGreaterThan(3);
  expect(values).toEqual(values.map((_, i) => i + 1));
});
