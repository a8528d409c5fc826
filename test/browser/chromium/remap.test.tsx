import { cleanup, render, screen } from '@testing-library/react';
import axe from 'axe-core';
import { useState } from 'react';
import {
  InputLayer,
  InputProvider,
  RemapPanel,
  definePreset,
  useActionMap,
  useChord,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { page } from 'vitest/browser';
import { plugSimulatedPad } from '../../support/simulated-pad.js';
import { flight } from '../../remap/helpers.js';
import { touch } from '../../support/cdp.js';
import { frames, keyboard, mouse } from '../../support/driver.js';

const presets = [definePreset('One-handed', flight, { fire: 'KeyC' })];

function Game({ log, startsOpen = true, ...props }) {
  const [isOpen, setOpen] = useState(startsOpen);
  useActionMap(flight, { onPress: { bomb: () => log.push('bomb'), fire: () => log.push('fire') } });
  useChord('Pad.Select', () => setOpen(true));
  return (
    isOpen && (
      <InputLayer modal>
        <RemapPanel maps={[flight]} presets={presets} onClose={() => setOpen(false)} {...props} />
      </InputLayer>
    )
  );
}

async function start(props = {}) {
  const log = [];
  await page.viewport(900, 760);
  render(
    <InputProvider storageKey="remap-test">
      <Game log={log} {...props} />
    </InputProvider>,
  );
  await frames();
  return log;
}

afterEach(() => localStorage.clear());

const control = (name) => screen.getByRole('button', { name: new RegExp(`^${name}`) });
const expectStatus = (text) =>
  vi.waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(text));

it('rebinds, reloads and plays', async () => {
  await start();
  await mouse.click(control('Drop bomb, Primary'));
  await keyboard.tap('ShiftLeft', 'Tab');
  await expectStatus('Drop bomb is now Shift + Tab.');
  expect(control('Drop bomb, Primary')).toHaveFocus();
  await mouse.click(control('Fire, Alternative'));
  await mouse.click(screen.getByRole('heading', { name: 'Fire' }), 'right');
  await expectStatus('Fire is now Right click.');

  // A new document has nothing of this one but its storage.
  cleanup();
  const frame = Object.assign(document.createElement('iframe'), {
    src: '/test/support/saved-profile.html',
  });
  document.body.append(frame);
  onTestFinished(() => frame.remove());
  await vi.waitFor(() => expect(frame.contentDocument.title).toBe('ready'), { timeout: 20_000 });
  await mouse.click(frame);
  await keyboard.tap('KeyB');
  await mouse.click(frame, 'right');
  await keyboard.tap('ShiftLeft', 'Tab');
  expect(frame.contentDocument.body.textContent.trim()).toBe('fire bomb');
});

it('does the whole flow by gamepad alone', async () => {
  const pad = plugSimulatedPad();
  onTestFinished(() => pad.unplug());
  const log = await start({ startsOpen: false });
  const tap = async (...names) => {
    for (const name of names) {
      pad.press(name);
      await frames(3);
      pad.release(name);
      await frames(3);
    }
  };
  await tap('Select');
  expect(screen.getByRole('tab', { name: 'Gamepad', selected: true })).toHaveFocus();
  for (let i = 0; i < 8 && document.activeElement !== control('Drop bomb, Primary'); i++)
    await tap('DPadDown');
  await tap('South', 'East');
  await expectStatus('Nothing was changed.');
  await tap('South', 'South');
  expect(control('Swap')).toHaveFocus();
  await tap('South');
  await expectStatus('Drop bomb is now A.');
  expect(control('Drop bomb, Primary')).toHaveAttribute('data-menu-focus');
  await tap('DPadUp', 'West');
  expect(control('Fire, Primary: Unbound')).toHaveFocus();
  await tap('RightBumper', 'RightBumper', 'DPadDown', 'DPadLeft');
  expect(screen.getByRole('slider', { name: 'Rumble strength' })).toHaveValue('0.95');
  await tap('East', 'South', 'West');
  expect(log).toEqual(['bomb']);
});

it('works by touch alone, and a finger binds nothing', async () => {
  await start();
  const tap = async (element) => {
    element.scrollIntoView({ block: 'center' });
    await touch.start(1, element);
    await touch.end(1);
    await frames(4);
  };
  await tap(control('Fire, Primary'));
  await tap(await screen.findByRole('timer'));
  await tap(control('Clear'));
  await expectStatus('Cleared a binding of Fire.');
  await tap(control('Undo'));
  await expectStatus('Undone.');
});

it.each(['light', 'dark'])(
  'has no axe violations in any state, in %s',
  async (theme) => {
    localStorage.setItem('remap-test', 'not a profile');
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    await start({ 'data-theme': theme, style: { '--rgi-duration': '0s' } });
    const states = [
      async () => {},
      () => mouse.click(control('Move, Alternative')),
      () => keyboard.tap('Escape'),
      () => mouse.click(control('Look, Primary')).then(() => keyboard.tap('Escape')),
      () => mouse.click(control('Fire, Primary')).then(() => keyboard.tap('KeyW')),
      () => mouse.click(control('Replace')),
      () => mouse.click(screen.getByRole('tab', { name: 'Gamepad' })),
      () => mouse.click(control('Options for Move')),
      () => mouse.click(screen.getByRole('tab', { name: 'Settings' })),
    ];
    for (const enter of states) {
      await enter();
      await frames();
      const { violations } = await axe.run(document.querySelector('.rgi-remap'));
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    }
  },
  60_000,
);
