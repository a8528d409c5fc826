import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import {
  RemapPanel,
  axis,
  button,
  defineActionMap,
  definePreset,
  useChord,
  vector,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { activate } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { KEY, fileOf, flight, memoryStorage, remapping, savedIn, slot } from './helpers.js';

const control = (name, role = 'button') => screen.getByRole(role, { name: new RegExp(`^${name}`) });
const click = (text) => fireEvent.click(screen.getByText(text, { selector: 'button' }));
const status = () => document.querySelector('.rgi-remap-status');
function rebind(rig, name, key) {
  const opener = screen.getByText(new RegExp(`^${name}`)).closest('button');
  act(() => opener.focus());
  fireEvent.click(opener);
  rig.tap(key);
  return opener;
}

describe('a tab changes only what it shows', () => {
  it('for a reset, while the plain command resets every device', () => {
    const { bind, reset, setActionSettings, bindingsOf, actionOf } = remapping();
    bind(slot('bomb'), 'KeyX');
    bind(slot('bomb', 'gamepad'), 'Pad.North');
    reset(slot('bomb'), { device: 'gamepad' });
    expect([bindingsOf('bomb')[0], bindingsOf('bomb', 'gamepad')[0]]).toEqual(['KeyX', 'Pad.West']);
    reset(slot('bomb', 'gamepad'));
    expect(bindingsOf('bomb')[0]).toBe('KeyB');

    setActionSettings(slot('move', 'gamepad'), { deadZone: 0.4, invertY: true });
    expect(actionOf('move').changedOn).toEqual(['gamepad']);
    reset(slot('move'), { device: 'keyboard' });
    expect(actionOf('move').settings.gamepad).toMatchObject({ deadZone: 0.4, invertY: true });
    reset(slot('move'), { device: 'gamepad' });
    expect(actionOf('move').changed).toBe(false);
  });

  it("for the panel's presets and resets", () => {
    const storage = memoryStorage();
    const presets = [definePreset('Other', flight, { fire: ['KeyZ', 'Pad.North'] })];
    const { rig } = renderGame(<RemapPanel maps={[flight]} presets={presets} />, { storage });
    const saved = () => savedIn(storage).bindings.map(({ binding }) => binding);
    rebind(rig, 'Fire, Primary', 'KeyX');
    click('Gamepad');
    click('Other');
    expect(saved()).toEqual(['KeyX', 'Pad.North']);
    fireEvent.click(screen.getByLabelText('Options for Fire'));
    click('Reset to default');
    expect(saved()).toEqual(['KeyX']);
    expect(screen.getByText('Reset to default')).toHaveAttribute('aria-disabled');
  });
});

describe('a warning is given', () => {
  it('for a key that a global chord has, and not for those of the panel itself', () => {
    function Game() {
      useChord('KeyM', () => {}, { global: true });
      return <RemapPanel maps={[flight]} />;
    }
    const { rig } = renderGame(<Game />);
    expect(rebind(rig, 'Fire, Primary', 'KeyM')).toHaveAttribute('data-conflict');
    expect(status()).toHaveTextContent('Fire is now M. The game also uses this control');
    for (const key of ['Enter', 'Delete'])
      expect(rebind(rig, 'Fire, Primary', key)).not.toHaveAttribute('data-conflict');
  });

  it('for a key of an unlisted map beside the action, and not of one at another priority', () => {
    const { rig, bind, getState } = remapping();
    activate(rig, defineActionMap('radio', { mute: button('KeyM') }));
    activate(rig, defineActionMap('chat', { open: button('KeyT') }), { priority: 1 });
    const shared = ['KeyM', 'KeyT'].map(
      (key) => (bind(slot('fire'), key), getState().outcome.shared),
    );
    expect(shared).toEqual([true, false]);
  });

  it('once for a preset that gives two actions one key', () => {
    const presets = [definePreset('Clash', flight, { fire: 'KeyZ', bomb: 'KeyZ' })];
    renderGame(<RemapPanel maps={[flight]} presets={presets} />);
    click('Clash');
    const text = 'Drop bomb and Fire have the same control. Rebind one of them.';
    expect(screen.getByRole('alert').textContent).toBe(text);
    expect(status()).toHaveTextContent(`Applied Clash. ${text}`);
  });

  it.each([
    [undefined, 1],
    ['my-game', 0],
  ])('when saving under the key %s: %i time', (storageKey, count) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => (warn.mockRestore(), localStorage.clear()));
    const options = { storage: localStorage, ...(storageKey && { storageKey }) };
    const { rig } = renderGame(<RemapPanel maps={[flight]} />, options);
    expect(warn).not.toHaveBeenCalled();
    for (const key of ['KeyX', 'KeyY']) rebind(rig, 'Fire, Primary', key);
    expect(warn.mock.calls.filter(([text]) => text.includes('storageKey'))).toHaveLength(count);
  });
});

describe('taking one side of a whole control', () => {
  const sides = (stem, rest) => ({
    up: `${stem}Up`,
    down: `${stem}Down`,
    left: `${stem}Left`,
    right: `${stem}Right`,
    ...rest,
  });
  it.each([
    [vector('Pad.DPad'), 'Pad.DPadUp', 'replace', sides('Pad.DPad', { up: null })],
    [vector('Pad.DPad'), 'Pad.DPadUp', 'swap', sides('Pad.DPad', { up: 'Pad.South' })],
    [
      vector('Pad.LeftStick'),
      'Pad.LeftStickLeft',
      'replace',
      sides('Pad.LeftStick', { left: null }),
    ],
    [
      axis('Pad.LeftStickY'),
      'Pad.LeftStickUp',
      'replace',
      { negative: null, positive: 'Pad.LeftStickDown' },
    ],
    [
      axis({ control: 'Pad.Axis5', invertX: true }),
      'Pad.Axis5Positive',
      'replace',
      { negative: null, positive: 'Pad.Axis5Negative' },
    ],
  ])('leaves the others (%#)', (move, taken, choice, left) => {
    const game = remapping({
      maps: [defineActionMap('flight', { move, fire: button('Pad.South') })],
    });
    game.bind(slot('fire', 'gamepad'), taken);
    game.resolveConflict(choice);
    expect(game.bindingsOf('move', 'gamepad')[0]).toEqual(left);
  });
});

it('lets the stick be tried in its picture, while the d-pad steps the slider', () => {
  const { rig } = renderGame(<RemapPanel maps={[flight]} />);
  const pad = rig.connectGamepad();
  click('Gamepad');
  fireEvent.click(screen.getByLabelText('Options for Move'));
  const slider = screen.getByLabelText('Dead zone');
  act(() => slider.focus());
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [0, 0],
    [1, 0],
  ]) {
    pad.move('Pad.LeftStick', x, y);
    rig.advance(600);
  }
  expect([slider.value, document.activeElement]).toEqual(['0.15', slider]);
  expect(document.querySelector('[data-dot]')).toHaveAttribute('transform', 'translate(100 0)');
  pad.move('Pad.LeftStick', 0, 0);
  pad.tap('Pad.DPadRight');
  expect(Number(slider.value)).toBeGreaterThan(0.15);
});

describe('the warning about stored controls goes for good', () => {
  it.each([
    [
      'corrupt text, once a change is saved',
      '{"form',
      (rig) => rebind(rig, 'Fire, Primary', 'KeyX'),
    ],
    ['corrupt text, once dismissed', '{"form', () => click('Dismiss')],
    ['a bad entry, once dismissed', fileOf({ bindings: [{ map: 1 }] }), () => click('Dismiss')],
  ])('for %s', (_, text, settle) => {
    const storage = memoryStorage(text);
    const { rig, unmount } = renderGame(<RemapPanel maps={[flight]} />, { storage });
    expect(screen.getByRole('alert')).toHaveTextContent('have a problem');
    settle(rig);
    expect(screen.getByRole('alert')).toBeEmptyDOMElement();
    expect(document.body).not.toHaveFocus();
    unmount();
    renderGame(<RemapPanel maps={[flight]} />, { storage });
    expect(screen.getByRole('alert')).toBeEmptyDOMElement();
    expect(storage.items.get(KEY) === text).toBe(text === '{"form');
  });
});

it('asks before Reset all, and takes Escape for no', () => {
  const onClose = vi.fn();
  const { rig } = renderGame(<RemapPanel maps={[flight]} onClose={onClose} />);
  const fire = rebind(rig, 'Fire, Primary', 'KeyX');
  click('Reset all');
  expect(control('Cancel')).toHaveFocus();
  rig.tap('Escape');
  expect(fire).toHaveAttribute('data-changed');
  expect(onClose).not.toHaveBeenCalled();
  click('Reset all');
  fireEvent.click(within(screen.getByRole('alertdialog')).getByText('Reset all'));
  expect(fire).not.toHaveAttribute('data-changed');
});

it('shows the tab on which Undo changed something', () => {
  const { rig } = renderGame(<RemapPanel maps={[flight]} />);
  rebind(rig, 'Fire, Primary', 'KeyX');
  click('Gamepad');
  click('Undo');
  expect(control('Keyboard', 'tab')).toHaveAttribute('aria-selected', 'true');
});

it('keeps a row, and the focus, when it is rebound out of the search', async () => {
  const more = defineActionMap('more', {
    a: button('Digit1'),
    b: button('Digit2'),
    c: button('Digit3'),
  });
  const { rig } = renderGame(<RemapPanel maps={[flight, more]} />);
  await userEvent.type(screen.getByRole('searchbox'), 'spac');
  expect(rebind(rig, 'Fire, Primary', 'KeyX')).toHaveFocus();
  await userEvent.type(screen.getByRole('searchbox'), 'e');
  expect(screen.getByText('No action matches.')).toBeInTheDocument();
});

it('hints at Rebind and Clear only on the tabs that have bindings', () => {
  renderGame(<RemapPanel maps={[flight]} touchControls={<i />} />);
  const hinted = screen.getAllByRole('tab').filter((tab) => {
    fireEvent.click(tab);
    return screen.queryByText(/Rebind.*Clear/);
  });
  expect(hinted.map((tab) => tab.textContent)).toEqual(['Keyboard and mouse', 'Gamepad']);
});
