import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, createRef } from 'react';
import { renderToString } from 'react-dom/server';
import {
  EngineErrorBoundary,
  InputProvider,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useGameLoop,
  useRecorder,
  vector,
} from 'react-game-input';
import { createFlightRecorder, createRecorder, createRemapper } from 'react-game-input/core';
import { InputInspector } from 'react-game-input/devtools';
import { createTestInput } from 'react-game-input/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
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

  describe('after rebinding', () => {
    const slot = (action, device = 'keyboard') => ({ map: 'game', action, device, slot: 0 });
    const IJKL = { up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' };

    test.each([
      ['Space', slot('fire'), 'KeyF', 'rebound it from Space to KeyF'],
      ['Space', slot('fire'), null, 'unbound Space from it'],
      ['KeyA', slot('move'), IJKL, 'rebound it from KeyA to KeyJ'],
      ['Control+KeyP', { ...slot('save'), slot: 1 }, 'F5', 'rebound it from Control+KeyP to F5'],
    ])('%s says what the player changed (%#)', (chord, target, binding, change) => {
      const { rig } = inspect();
      const remapper = createRemapper(rig.manager, { maps: [game] });
      if (binding) remapper.bind(target, binding);
      else remapper.clear(target);
      rig.tap(chord);
      rig.advance(50);
      expect(screen.getByText(/^\w+ did nothing/).closest('[data-outcome]')).toHaveTextContent(
        `game.${target.action} missed it: the player has ${change}.`,
      );
    });

    test("a pad's button, and not the key that is still bound", () => {
      const { rig } = inspect();
      createRemapper(rig.manager, { maps: [game] }).bind(slot('fire', 'gamepad'), 'Pad.North');
      rig.tap('Space');
      rig.connectGamepad().press('Pad.South');
      rig.advance(50);
      expect(events().filter((line) => line.includes('rebound'))).toEqual([
        expect.stringContaining('rebound it from Pad.South to Pad.North.'),
      ]);
    });

    test("a second player's key on a shared keyboard, and the action that has it since", () => {
      const duel = defineActionMap(
        'duel',
        { fire: button('KeyQ'), duck: button('KeyE') },
        { players: [{}, { fire: ['KeyO'], duck: ['KeyL'] }] },
      );
      const { rig } = inspect();
      rig.manager.activate(duel, { player: 1 });
      const remapper = createRemapper(rig.manager, { maps: [duel], player: 1 });
      remapper.bind({ ...slot('fire'), map: 'duel' }, 'KeyU');
      remapper.bind({ ...slot('duck'), map: 'duel' }, 'KeyO');
      rig.tap('KeyO');
      rig.advance(50);
      expect(screen.getByText('KeyO was taken').closest('[data-outcome]')).toHaveTextContent(
        /duel.duck.* got it.*duel.fire.* missed it: the player has rebound it from KeyO to KeyU/,
      );
    });

    test("another player's change is not blamed", () => {
      const { rig } = inspect({ player: 1 });
      createRemapper(rig.manager, { maps: [game], player: 1 }).bind(slot('fire'), 'KeyF');
      rig.tap('Space');
      rig.advance(50);
      expect(events()[0]).toContain('No active map or chord binds it.');
    });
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

describe('a press that reaches its action', () => {
  function verdictOn(rig, code) {
    rig.tap(code);
    rig.advance(50);
    return document.querySelector('[data-outcome]').textContent;
  }

  function replaying(options) {
    const { rig } = inspect();
    const input = rig.manager.activate(shop, { priority: 1, ...options });
    const recorder = createRecorder(market, input);
    tapEach(rig, recorder.step, ['KeyL']);
    recorder.play();
    return { rig, input, recorder };
  }

  test.each(['stopReplay', 'restart'])('is dropped during a replay, until %s', (end) => {
    const { rig, recorder } = replaying();
    expect(verdictOn(rig, 'KeyW')).toMatch(/^KeyW was dropped.*walk drops it: a replay is showing/);
    expect(panel('Actions')).toHaveTextContent('live input');
    recorder[end]();
    expect(verdictOn(rig, 'KeyW')).toMatch(/^KeyW was taken/);
    expect(panel('Actions')).not.toHaveTextContent('live input');
    recorder.step({ dt: 0.1 });
    expect(recorder.state.steps).toBe(1);
  });

  test('is taken during a replay by a handler, and by a map that is not recorded', () => {
    const wave = vi.fn();
    const { rig } = replaying({ onPress: { wave } });
    expect(verdictOn(rig, 'KeyV')).toMatch(/^KeyV was taken.*for its handler, but reads drop it/);
    expect(wave).toHaveBeenCalledOnce();
    expect(verdictOn(rig, 'Space')).toMatch(/^Space was taken/);
  });

  test('is taken during a replay by a game that goes on reading', () => {
    const { rig, input } = replaying();
    rig.advance(50);
    input.read();
    expect(verdictOn(rig, 'KeyV')).toMatch(/^KeyV was taken/);
    expect(input.read().wave.presses).toBe(1);
  });

  const hero = defineActionMap('hero', {
    fire: button('Space'),
    crouch: button('KeyC', { toggle: true }),
  });
  function Selector() {
    return useActionSelector(hero, ({ fire }) => fire.held) && 'Firing';
  }
  function Looping({ paused = false, onRead = () => {}, children }) {
    const input = useActionMap(hero);
    useGameLoop(() => onRead(input.read()), { paused });
    return (
      <>
        <InputInspector />
        {children}
      </>
    );
  }

  test('is dropped while the loop that reads it is paused, unless it switches a toggle', () => {
    const seen = { shots: 0, isCrouching: false };
    function onRead({ fire, crouch }) {
      seen.shots += fire.presses;
      seen.isCrouching = crouch.held;
    }
    const { rig, rerender } = renderGame(<Looping onRead={onRead} />);
    rig.advance(50);
    rerender(<Looping onRead={onRead} paused />);
    expect(verdictOn(rig, 'Space')).toBe(
      'Space was droppedhero.fire drops it: the loop that reads it is paused.',
    );
    expect(verdictOn(rig, 'KeyC')).toMatch(/^KeyC was taken/);
    rerender(<Looping onRead={onRead} />);
    expect(verdictOn(rig, 'Space')).toBe('Space was takenhero.fire got it.');
    expect(seen).toEqual({ shots: 1, isCrouching: true });
  });

  test('still reaches a selector during a pause', () => {
    const scene = (paused) => (
      <Looping paused={paused}>
        <Selector />
      </Looping>
    );
    const { rig, rerender } = renderGame(scene(false));
    rig.advance(50);
    rerender(scene(true));
    rig.press('Space');
    rig.advance(50);
    expect(screen.getByText('Firing')).toBeVisible();
    expect(events().join()).toContain('Selectors and combos still see it.');
  });

  test('is dropped after its loop has thrown', () => {
    const onRead = vi.fn();
    const { rig } = renderGame(<Looping onRead={onRead} />);
    rig.manager.on('error', () => {});
    onRead.mockImplementation(() => {
      throw new Error('A bug');
    });
    rig.advance(50);
    expect(verdictOn(rig, 'Space')).toContain('the loop that reads it has thrown');
  });

  test('is said to be unread while its loop has never run', () => {
    const { rig } = renderGame(<Looping paused />);
    rig.advance(50);
    expect(verdictOn(rig, 'Space')).toContain('Nothing has read its map yet.');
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

  function withRecorder(create = (input) => createRecorder(market, input)) {
    const { rig, rerender } = inspect();
    const input = rig.manager.activate(shop);
    const recorder = create(input, rig.manager);
    rerender(<InputInspector recorder={recorder} />);
    return {
      input,
      recorder,
      rerender,
      walk: (steps) => tapEach(rig, recorder.step, Array(steps).fill('KeyW')),
    };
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

  const withoutCheckpoints = { ...market, save: undefined, load: undefined };
  const simulations = [
    ['with', market],
    ['without', withoutCheckpoints],
  ];

  test.each(simulations)(
    'Record leaves the round and its recording, %s checkpoints',
    (_, rules) => {
      const { recorder, walk } = withRecorder((input) => createRecorder(rules, input));
      walk(2);
      click('Record');
      walk(3);
      expect(recorder.state.steps).toBe(5);
      click('Replay');
      expect(panel('Recording')).toHaveTextContent('Replaying, tick 2 of 5.');
      expect(recorder.play()).toMatchObject({ startTick: 0, endTick: 5 });
    },
  );

  test.each(['restart', 'clear'])("the game's %s ends a recording, which is kept", (forget) => {
    const { recorder, walk } = withRecorder();
    const { seed } = recorder;
    walk(2);
    click('Record');
    walk(5);
    act(() => {
      recorder[forget]();
      recorder[forget]();
    });
    walk(1);
    expect(screen.getByRole('status')).toHaveTextContent('the game restarted or cleared it');
    const play = vi.spyOn(recorder, 'play');
    click('Replay');
    expect(play.mock.calls[0][0].seed).toBe(seed);
    expect(recorder.replay.run().steps).toBe(7);
    expect(recorder.replay.divergedAt).toBeUndefined();
  });

  test('so does a new recorder', () => {
    const { input, rerender, walk } = withRecorder();
    click('Record');
    walk(3);
    const next = createRecorder(market, input);
    rerender(<InputInspector recorder={next} />);
    expect(screen.getByRole('status')).toHaveTextContent('replaced its recorder');
    click('Replay');
    expect(next.replay.run().steps).toBe(3);
  });

  describe('in a game that starts again', () => {
    let recorder;
    function Game({ onStep }) {
      const kept = useRecorder(market, useActionMap(shop));
      useGameLoop((step) => {
        recorder = kept;
        onStep?.();
        kept.step(step);
      });
      return <InputInspector recorder={kept} />;
    }
    const scene = ({ manager }, props, key) => (
      <StrictMode>
        <InputProvider manager={manager}>
          <EngineErrorBoundary>
            <Game key={key} {...props} />
          </EngineErrorBoundary>
        </InputProvider>
      </StrictMode>
    );
    function createRig() {
      const rig = createTestInput();
      onTestFinished(() => rig.dispose());
      return rig;
    }
    function walk(rig, steps) {
      for (let i = 0; i < steps; i++) {
        rig.tap('KeyW');
        rig.advance(50);
      }
    }
    function recordThreeSteps() {
      const rig = createRig();
      const { rerender } = render(scene(rig));
      rig.advance(100);
      click('Record');
      walk(rig, 3);
      return { rig, rerender };
    }
    function replayedSteps(rig) {
      rig.advance(100);
      click('Replay');
      return recorder.replay.run().steps;
    }

    test('a recording outlasts its manager', () => {
      const { rerender } = recordThreeSteps();
      const next = createRig();
      rerender(scene(next));
      expect(replayedSteps(next)).toBe(3);
      expect(panel('Recording')).toHaveTextContent('Recording stopped');
    });

    test('a recording outlasts a new key, also one that comes with a restart', () => {
      const { rig, rerender } = recordThreeSteps();
      act(() => {
        recorder.restart();
        rerender(scene(rig, {}, 'second round'));
      });
      rerender(scene(rig, {}, 'third round'));
      expect(replayedSteps(rig)).toBe(3);
      expect(panel('Recording')).toHaveTextContent('the game restarted');
    });

    test('a recording outlasts a crash and its retry', () => {
      const { rig, rerender } = recordThreeSteps();
      const onStep = vi.fn().mockImplementationOnce(() => {
        throw new Error('A bug');
      });
      const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
      onTestFinished(() => logged.mockRestore());
      rerender(scene(rig, { onStep }));
      rig.advance(2000);
      click('Try again');
      expect(replayedSteps(rig)).toBe(3);
      expect(panel('Recording')).toHaveTextContent('Recording stopped');
    });
  });

  test('it says when a flight recorder has let the start go', () => {
    const { walk } = withRecorder((input, manager) =>
      createFlightRecorder(manager, market, input, { keep: 100 }),
    );
    click('Record');
    walk(40);
    click('Stop');
    expect(screen.getByRole('status')).toHaveTextContent('the start is missing');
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
