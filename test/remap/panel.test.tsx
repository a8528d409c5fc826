import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import {
  ActionPrompt,
  RemapPanel,
  button,
  defineActionMap,
  useActionPrompt,
  useRemap,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, keyUp, stub } from '../core/helpers.js';
import { renderGame, renderResults } from '../react/helpers.js';
import { flight, memoryStorage, slot } from './helpers.js';

const slotButton = (name) => screen.getByRole('button', { name: new RegExp(`^${name}`) });

describe('RemapPanel', () => {
  it('rebinds by keyboard, announces each stage and gives the focus back', async () => {
    const user = userEvent.setup();
    renderGame(<RemapPanel maps={[flight]} />);
    act(() => slotButton('Drop bomb, Primary').focus());
    await user.keyboard('{Enter}');
    expect(screen.getByRole('alertdialog', { name: 'Drop bomb' })).toBeVisible();
    expect(screen.getByRole('application', { name: /^Drop bomb: Press a key/ })).toHaveFocus();
    await user.keyboard(' ');
    expect(screen.getByRole('alertdialog')).toHaveAccessibleDescription(
      'Space is used by Fire. Use it for Drop bomb?',
    );
    await user.keyboard('{Enter}');
    expect(screen.getByRole('status')).toHaveTextContent('Drop bomb is now Space. Fire is now B.');
    expect(slotButton('Fire, Primary: B')).toHaveAttribute('data-changed');
    expect(slotButton('Drop bomb, Primary: Space')).toHaveFocus();
    await user.keyboard('{Delete}');
    expect(slotButton('Drop bomb, Primary: Unbound')).toHaveFocus();
  });

  it('closes on Escape, but not on the one that cancels a capture', async () => {
    const onClose = vi.fn();
    const { rig } = renderGame(<RemapPanel maps={[flight]} onClose={onClose} />);
    await userEvent.click(slotButton('Fire, Primary'));
    rig.tap('Escape');
    expect([screen.queryByRole('alertdialog'), onClose.mock.calls.length]).toEqual([null, 0]);
    rig.tap('Escape');
    expect(onClose).toHaveBeenCalledOnce();
  });

  it('does not bind the click on Cancel', async () => {
    renderGame(<RemapPanel maps={[flight]} />);
    await userEvent.click(slotButton('Drop bomb, Primary'));
    await userEvent.click(screen.getByRole('button', { name: 'Cancel' }));
    expect(screen.getByRole('status')).toHaveTextContent('Nothing was changed.');
  });

  it('marks the action that is being pressed', () => {
    const { rig } = renderGame(<RemapPanel maps={[flight]} />);
    rig.press('KeyB');
    expect(screen.getAllByRole('listitem').filter((row) => 'pressed' in row.dataset)).toEqual([
      slotButton('Drop bomb, Primary').closest('li'),
    ]);
  });

  it('draws the stick against its dead zone as it moves', async () => {
    const { rig } = renderGame(<RemapPanel maps={[flight]} />);
    await userEvent.click(screen.getByRole('tab', { name: 'Gamepad' }));
    await userEvent.click(screen.getByRole('button', { name: 'Options for Look' }));
    const dot = screen.getByRole('img', { name: /dead zone/ }).querySelector('[data-dot]');
    const pad = rig.connectGamepad();
    const seen = [0.1, 0.25].map(
      (x) => (
        pad.move('Pad.RightStick', x, 0),
        [dot.getAttribute('transform'), 'active' in dot.dataset]
      ),
    );
    expect(seen).toEqual([
      ['translate(10 0)', false],
      ['translate(25 0)', true],
    ]);
  });

  it('exports a file that it can import again', async () => {
    let saved;
    stub(URL, 'createObjectURL', (blob) => ((saved = blob), '#saved'));
    renderGame(<RemapPanel maps={[flight]} />);
    await userEvent.click(screen.getByRole('tab', { name: 'Settings' }));
    await userEvent.selectOptions(screen.getByRole('combobox'), 'Nintendo');
    await userEvent.click(screen.getByRole('button', { name: 'Export' }));
    await userEvent.click(screen.getByRole('button', { name: 'Reset all' }));
    await userEvent.click(within(screen.getByRole('alertdialog')).getByText('Reset all'));
    expect(screen.getByRole('combobox')).toHaveValue('auto');
    await userEvent.upload(screen.getByLabelText('Import'), new File([saved], 'controls.json'));
    await screen.findByText('The profile was imported.');
    expect(screen.getByRole('combobox')).toHaveValue('nintendo');
  });

  it('searches a long list only', async () => {
    const more = defineActionMap('more', {
      épée: button('Digit1'),
      bow: button('Digit2'),
      axe: button('Digit3'),
    });
    const { rerender } = renderGame(<RemapPanel maps={[flight]} />);
    expect(screen.queryByRole('searchbox')).toBeNull();
    rerender(<RemapPanel maps={[flight, more]} />);
    await userEvent.type(screen.getByRole('searchbox'), 'EPE');
    expect(screen.getByRole('listitem')).toHaveTextContent('Épée');
  });

  it('renders names as text and passes props on', () => {
    const [map, ref] = [
      defineActionMap('odd', { jump: button('Space', { label: '<img src=x>' }) }),
      createRef(),
    ];
    renderGame(<RemapPanel maps={[map]} ref={ref} className="mine" dir="rtl" />);
    const panel = screen.getByRole('region', { name: 'Controls' });
    expect([
      ref.current,
      panel.dir,
      panel.classList.contains('mine'),
      panel.querySelector('img'),
    ]).toEqual([panel, 'rtl', true, null]);
    expect(
      within(panel).getByRole('button', { name: '<img src=x>, Primary: Space' }),
    ).toBeVisible();
  });

  it('tells the player of a bad file and of full storage', async () => {
    const setItem = () => Promise.reject(new DOMException('Full', 'QuotaExceededError'));
    renderGame(<RemapPanel maps={[flight]} />, { storage: { ...memoryStorage(), setItem } });
    await userEvent.click(screen.getByRole('tab', { name: 'Settings' }));
    await userEvent.upload(
      screen.getByLabelText('Import'),
      new File(['[]'], 'x.json', { type: 'application/json' }),
    );
    expect(
      await screen.findByText(/That file was not imported. It is not a controls profile/),
    ).toBeVisible();
    await userEvent.selectOptions(screen.getByRole('combobox'), 'Xbox');
    expect(screen.getByRole('alert')).toHaveTextContent('Storage is full');
  });

  it('leads to the calibration wizard while an unmapped pad is connected', async () => {
    const { rig } = renderGame(<RemapPanel maps={[flight]} />);
    await userEvent.click(screen.getByRole('tab', { name: 'Gamepad' }));
    rig.connectGamepad();
    expect(screen.queryByRole('button', { name: 'Calibrate' })).toBeNull();
    rig.connectGamepad({ id: 'Wheel', mapping: '' });
    await userEvent.click(screen.getByRole('button', { name: 'Calibrate' }));
    expect(screen.getByRole('dialog')).toContainElement(document.activeElement);
    rig.tap('Escape');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(screen.getByRole('button', { name: 'Calibrate' })).toHaveFocus();
  });

  it('ends a capture when it unmounts', async () => {
    const { rig, rerender } = renderGame(<RemapPanel maps={[flight]} />);
    const input = rig.manager.activate(flight);
    await userEvent.click(slotButton('Fire, Primary'));
    rerender(null);
    rig.tap('KeyB');
    expect([input.read().bomb.pressed, rig.needsFrame]).toEqual([true, false]);
  });

  it('renders on a server', () => {
    expect(
      renderToString(
        <>
          <RemapPanel maps={[flight]} />
          <ActionPrompt map={flight} action="fire" />
        </>,
      ),
    ).toContain('Fire, Primary: Space');
  });
});

describe('prompts', () => {
  it('follow rebinding, the device, the family and its override, but not drift', () => {
    const { rig, results } = renderResults(() => [
      useActionPrompt(flight, 'fire'),
      useRemap({ maps: [flight] }),
    ]);
    const remap = () => results.at(-1)[1];
    const pad = rig.connectGamepad({ id: 'DualSense Wireless Controller Extended Gamepad' });
    const steps = [
      () => pad.move('Pad.LeftStick', 0.2, 0),
      () => remap().bind(slot('fire'), 'Control+Slash'),
      () => pad.tap('Pad.North'),
      () => remap().setSettings({ padFamily: 'nintendo' }),
      () => rig.tap('KeyZ'),
      () => [0, 1].forEach((index) => remap().clear(slot('fire', 'keyboard', index))),
      () => remap().clear(slot('fire', 'gamepad')),
    ];
    expect(steps.map((step) => (act(step), results.at(-1)[0]))).toEqual([
      'Space',
      'Ctrl + /',
      'Cross',
      'B',
      'Ctrl + /',
      'B',
      '',
    ]);
  });

  it('learn AZERTY from a typed key', () => {
    render(<ActionPrompt map={flight} action="move" />);
    act(() => void (keyDown('KeyW', { key: 'z' }), keyUp('KeyW')));
    expect(screen.getByRole('img')).toHaveAccessibleName('Z / A / S / D');
  });

  it("use the browser's layout map", async () => {
    stub(navigator, 'keyboard', {
      getLayoutMap: async () =>
        new Map([
          ['KeyW', 'z'],
          ['KeyA', 'q'],
        ]),
    });
    renderGame(<ActionPrompt map={flight} action="move" />);
    expect(await screen.findByRole('img', { name: 'Z / Q / S / D' })).toBeVisible();
  });
});
