import { fireEvent, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { createRef } from 'react';
import { renderToString } from 'react-dom/server';
import { WASD, button, defineActionMap, vector } from 'react-game-input';
import { createRecorder } from 'react-game-input/core';
import { InputInspector } from 'react-game-input/devtools';
import { describe, expect, test } from 'vitest';
import { addToPage, keyDown } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { market, shop, tapEach } from '../replay/games.js';

const game = defineActionMap('game', {
  move: vector([WASD, 'Pad.LeftStick']),
  fire: button(['Space', 'Pad.South']),
  save: button(['Control+KeyS', 'Control+KeyP']),
  charge: button('KeyC', { hold: true }),
});
const menu = defineActionMap('menu', { confirm: button('Space') });

function inspect(options = {}) {
  const view = renderGame(<InputInspector />);
  const input = view.rig.manager.activate(game, options);
  view.rig.advance(50);
  return { ...view, input };
}

const panel = (name) => screen.getByRole('group', { name });
const events = () =>
  within(panel('Events'))
    .getAllByRole('listitem')
    .map((item) => item.textContent);

describe('why a press did nothing', () => {
  const inLayer = (manager, options) =>
    manager.activate(menu, { layer: manager.addLayer(options) });

  test.each([
    ['KeyZ', () => {}, 'KeyZ did nothing', 'No active map or chord binds it.'],
    ['Space', () => {}, 'Space was taken', 'game.fire got it.'],
    ['KeyC', () => {}, 'KeyC was taken', 'game.charge got it, and presses once it is held'],
    [
      'KeyP',
      () => {},
      'KeyP did nothing',
      'game.save missed it: it needs the whole chord Control+KeyP',
    ],
    [
      'Control+KeyS',
      () => {},
      'KeyS was taken',
      'game.move missed it: it was taken by the chord Control+KeyS',
    ],
    [
      'Space',
      (manager) => inLayer(manager),
      'Space was taken',
      'game.fire missed it: it is hidden by layer 1 (menu)',
    ],
    [
      'KeyW',
      (manager) => inLayer(manager, { modal: true }),
      'KeyW did nothing',
      'hidden by modal layer 1 (menu)',
    ],
    [
      'Space',
      (manager) => manager.activate(menu, { priority: 2 }),
      'Space was taken',
      'hidden by menu.confirm, which has priority 2',
    ],
    [
      'Space',
      (manager) => manager.mask({ actions: ['fire'] }),
      'Space did nothing',
      'it is masked (fire)',
    ],
  ])('%s (%#)', (chord, prepare, title, reason) => {
    const { rig } = inspect();
    prepare(rig.manager);
    rig.tap(chord);
    rig.advance(50);
    expect(screen.getByText(title).closest('[data-outcome]')).toHaveTextContent(reason);
  });

  test("another player's device", () => {
    const { rig } = inspect({ player: 1 });
    rig.tap('Space');
    rig.advance(50);
    expect(events()[0]).toContain('game.fire (player 1) missed it: the device belongs to player 0');
  });

  test('a click on a page control', async () => {
    const { rig } = inspect();
    await userEvent.click(addToPage('<button>Shop</button>'));
    rig.advance(50);
    expect(events()[0]).toMatch(/Mouse.Left.*it was on a page control/);
  });

  test('a text field, without showing what was typed', () => {
    const { rig, container } = inspect();
    keyDown('KeyW', { key: 'w' }, addToPage('<input type="password">'));
    rig.advance(50);
    expect(events()[0]).toContain('typed in a text field');
    expect(container.textContent).not.toMatch(/KeyW|game.move missed/);
  });
});

test('it shows devices, layers, masks and values, and takes nothing from the game', () => {
  const { rig, input } = inspect();
  const pad = rig.connectGamepad({ id: 'Test pad' });
  pad.press('Pad.South');
  pad.move('Pad.LeftStick', 1, 0);
  rig.press('KeyZ');
  rig.advance(100);
  expect(input.read().fire.presses).toBe(1);
  expect(panel('Devices')).toHaveTextContent(/KeyZ.*Test pad.*LeftStick 1.00, 0.00.*South/);
  const fillOf = (name) =>
    document.querySelector(`[data-control=${name}]`).getAttribute('fill-opacity');
  expect([fillOf('South'), fillOf('East')]).toEqual(['1', '0']);
  expect(panel('Actions')).toHaveTextContent('game.move1.00, 0.00game.fire1.00game.save0.00');

  rig.manager.activate(menu, { layer: rig.manager.addLayer({ modal: true }) });
  rig.manager.mask({ devices: ['mouse'] });
  rig.advance(50);
  expect(panel('Layers')).toHaveTextContent('MaskmouseModal layer 1menuBase layerhiddengame');
});

test('a tap between two samples still shows in the plot', () => {
  const { rig } = inspect();
  const plot = () => screen.getByText('game.fire', { selector: 'span' }).closest('li');
  const heights = () =>
    new Set(
      plot()
        .querySelector('polyline')
        .getAttribute('points')
        .match(/,[\d.]+/g),
    );
  expect(heights().size).toBe(1);
  rig.tap('Space');
  rig.advance(200);
  expect(heights().size).toBe(2);
});

test('the log filters by text and kind, ignores its own typing, and is bounded', async () => {
  const { rig } = inspect();
  rig.tap('Space');
  rig.tap('KeyZ');
  rig.advance(50);
  await userEvent.type(screen.getByLabelText('Filter events'), 'FIRE released');
  rig.advance(50);
  expect(events()).toEqual(['0.05 game.fire released']);
  await userEvent.clear(screen.getByLabelText('Filter events'));
  await userEvent.selectOptions(screen.getByLabelText('Kind of event'), 'ignored');
  rig.advance(50);
  expect(events()).toEqual(['0.05 KeyZ No active map or chord binds it.']);
  for (let i = 0; i < 300; i++) rig.tap('KeyZ');
  rig.advance(50);
  expect(events()).toHaveLength(200);
});

describe('the recording buttons', () => {
  const click = (name) => fireEvent.click(screen.getByText(name));
  const choose = (text) =>
    userEvent.upload(
      screen.getByLabelText('Recording or crash report'),
      new File([text], 'a.json'),
    );

  function withRecorder() {
    const { rig, rerender } = inspect();
    const recorder = createRecorder(market, rig.manager.activate(shop));
    rerender(<InputInspector recorder={recorder} />);
    return { recorder, walk: (steps) => tapEach(rig, recorder.step, Array(steps).fill('KeyW')) };
  }

  test('record, replay, step, seek and go back', () => {
    const { recorder, walk } = withRecorder();
    walk(2);
    click('Record');
    walk(5);
    click('Stop');
    walk(1);
    click('Replay');
    expect(panel('Recording')).toHaveTextContent('Replaying, tick 2 of 7.');
    click('Step');
    walk(3);
    expect(recorder.state.steps).toBe(3);
    fireEvent.change(screen.getByLabelText('Tick'), { target: { value: '6' } });
    expect(recorder.state.steps).toBe(6);
    click('Back to live');
    expect(recorder.state.steps).toBe(8);
  });

  test('open a file, or say why not', async () => {
    const { recorder, walk } = withRecorder();
    walk(4);
    const text = JSON.stringify(recorder.getRecording());
    await choose(text.slice(0, -30));
    expect(await screen.findByRole('alert')).toHaveTextContent('cut short');
    await choose(text);
    expect(await screen.findByText('Replaying, tick 0 of 4.')).toBeVisible();
    expect(screen.queryByRole('alert')).toBeNull();
  });
});

test('it passes props on, renders on a server, and stops when it is unmounted', () => {
  const ref = createRef();
  const { rig, unmount } = renderGame(<InputInspector ref={ref} className="mine" id="tools" />);
  expect(ref.current).toMatchObject({ id: 'tools', className: 'rgi-inspector mine' });
  unmount();
  expect(rig.needsFrame).toBe(false);
  expect(renderToString(<InputInspector />)).toContain('aria-label="Input inspector"');
});
