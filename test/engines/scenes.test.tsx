import { act, fireEvent, render } from '@testing-library/react';
import { StrictMode, useRef } from 'react';
import {
  EngineError,
  EngineErrorBoundary,
  GameMenu,
  InputProvider,
  WASD,
  button,
  getInputManager,
  guard,
  useActionMap,
  useInputManager,
  useWatchCanvas,
  vector,
} from 'react-game-input';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { activate, createRig, mapOf, play as playMap } from '../core/helpers.js';
import { renderGame } from '../react/helpers.js';
import { choose, dialog, play, silenceConsole, thrower } from '../recovery/helpers.js';

const offline = () => new EngineError('No server', { code: 'offline' });

describe("a scene's reader", () => {
  test('is canceled when it is disabled, and gathers nothing until it is enabled', () => {
    const { rig, input, read, log } = playMap({ fire: button('KeyF'), jump: button('Space') });
    rig.press('KeyF');
    read();
    rig.tap('Space');
    input.setEnabled(false);
    rig.tap('Space');
    input.setEnabled(true);
    input.setEnabled(true);
    expect(read()).toMatchObject({
      fire: { held: false, canceled: true },
      jump: { pressed: false, released: false },
    });
    rig.tap('Space');
    expect(read().jump.presses).toBe(1);
    expect(log.filter((line) => line === 'press jump')).toHaveLength(2);
  });

  test('does not hear the press that enables it, and follows a stick that is still held', () => {
    const { rig, input, read } = playMap({ pause: button('KeyP'), move: vector(WASD) });
    activate(
      rig,
      { resume: button('KeyP') },
      { onPress: { resume: () => input.setEnabled(true) } },
    );
    input.setEnabled(false);
    rig.press('KeyD');
    rig.press('KeyP');
    expect(read()).toMatchObject({ pause: { pressed: false }, move: { x: 1 } });
  });

  test('ends with its signal, for good', () => {
    const rig = createRig();
    const map = mapOf({ fire: button('KeyF') });
    const scenes = [0, 1, 2].map(() => new AbortController());
    scenes[0].abort();
    const uses = scenes.map(({ signal }) => activate(rig, map, { signal }));
    scenes[1].abort();
    for (const { input } of uses) input.setEnabled(true);
    rig.press('KeyF');
    expect(uses.map(({ log }) => log)).toEqual([[], [], ['press fire']]);
    expect(() => activate(rig, map, { signal: scenes[2] })).toThrow('an AbortSignal');
  });

  test('gathers nothing under a recovery screen, unless it is global', () => {
    const { rig, game } = play();
    const scene = activate(rig, { jump: button('KeyJ') });
    const mute = activate(rig, { mute: button('KeyM') }, { global: true });
    let end;
    act(() => void (end = game.errors.interrupt(offline())));
    rig.tap('KeyJ');
    rig.tap('KeyM');
    act(end);
    expect([scene.read().jump.pressed, mute.read().mute.pressed]).toEqual([false, true]);
  });
});

describe("manager.on('modal')", () => {
  const watch = (manager) => {
    const log: boolean[] = [];
    onTestFinished(manager.on('modal', ({ covered }) => log.push(covered)));
    return log;
  };

  test("tells of the first modal and of the last, and not of one player's", () => {
    const { manager } = createRig();
    const log = watch(manager);
    manager.addLayer();
    manager.addLayer({ modal: true, player: 1 });
    expect(log).toEqual([]);
    const layers = [0, 1].map(() => manager.addLayer({ modal: true }));
    expect(watch(manager)).toEqual([true]);
    for (const layer of layers) layer.dispose();
    expect(log).toEqual([true, false]);
  });

  test('one menu giving way to another is no change', () => {
    const menu = (key) => <StrictMode>{key && <GameMenu key={key} modal />}</StrictMode>;
    const { rig, rerender } = renderGame(menu(''));
    const log = watch(rig.manager);
    for (const key of ['pause', 'options', '']) rerender(menu(key));
    expect(log).toEqual([true, false]);
  });

  test('tells of a recovery screen, also when its boundary unmounts', async () => {
    const { rig, report, unmount } = play();
    const log = watch(rig.manager);
    report(new Error('Boom'));
    choose('Try again');
    report(offline());
    expect(log).toEqual([true, false, true]);
    await act(async () => unmount());
    expect(log).toEqual([true, false, true, false]);
  });

  test('a crash in an inner boundary leaves the game uncovered', () => {
    const { rig, report } = play({}, undefined, (ui) => (
      <EngineErrorBoundary>{ui}</EngineErrorBoundary>
    ));
    const log = watch(rig.manager);
    report(new Error('Boom'));
    expect([!!dialog(), log]).toEqual([true, []]);
  });
});

describe('guard outside React', () => {
  test('reports to the outermost boundary, and is skipped until the retry', () => {
    const onError = vi.fn();
    const { rig } = play({}, undefined, (ui) => (
      <EngineErrorBoundary onError={onError}>{ui}</EngineErrorBoundary>
    ));
    const update = vi.fn().mockImplementationOnce(thrower()).mockReturnThis();
    const scene = { update: guard(rig.manager, update) };
    act(() => void scene.update(1));
    scene.update(2);
    expect(onError).toHaveBeenCalledOnce();
    choose('Try again');
    expect(scene.update(3)).toBe(scene);
    expect(update.mock.calls).toEqual([[1], [3]]);
  });

  test('finds a boundary that is around a provider with a target', async () => {
    silenceConsole();
    const managers = [];
    const Scene = () => (managers.push(useInputManager()), null);
    render(
      <EngineErrorBoundary>
        <InputProvider target={document.body}>
          <Scene />
        </InputProvider>
      </EngineErrorBoundary>,
    );
    expect(managers[0]).not.toBe(getInputManager());
    await act(() => guard(managers[0], Promise.reject(new Error('Boom'))));
    expect(dialog()).not.toBeNull();
  });

  test('with no boundary, it reports once and stays stopped', () => {
    const onError = vi.fn();
    const update = guard(createRig({ onError }).manager, thrower());
    update();
    update();
    expect(onError).toHaveBeenCalledOnce();
  });
});

test('a lost context that the engine cannot restore is a crash, which a restore does not end', () => {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  onTestFinished(() => canvas.remove());
  const { onError } = play({}, () => useWatchCanvas(useRef(canvas), { canRestore: false }));
  fireEvent(canvas, new Event('webglcontextlost'));
  fireEvent(canvas, new Event('webglcontextrestored'));
  expect(dialog()?.dataset).toMatchObject({ kind: 'crash', code: 'webgl-context-lost' });
  expect(onError).toHaveBeenCalledOnce();
});

describe('onNeedsFrame', () => {
  /** A loop that reads only on the frames that were asked for. */
  function onDemand(actions) {
    const map = mapOf(actions);
    const loop = { isDue: false, input: undefined, frames: [] };
    const keep = (input) => void (loop.input = input);
    const onNeedsFrame = () => (loop.isDue = true);
    const Game = () => (keep(useActionMap(map, { onNeedsFrame })), null);
    const { rig, unmount } = renderGame(<Game />);
    function run(frames: number) {
      loop.frames = [];
      for (let i = 0; i < frames; i++) {
        rig.advance(1000 / 60);
        if (!loop.isDue) continue;
        loop.isDue = false;
        loop.frames.push((loop.input.read(), loop.input.snapshot()));
      }
      return loop.frames;
    }
    return { rig, run, unmount };
  }

  test('a smoothed vector arrives, comes back, and then asks for nothing', () => {
    const { rig, run } = onDemand({ move: vector(WASD, { smoothing: 50 }) });
    expect(run(5)).toEqual([]);
    rig.press('KeyD');
    expect(run(60).at(-1).move.x).toBe(1);
    expect(run(5)).toEqual([]);
    rig.release('KeyD');
    expect(run(60).at(-1).move.x).toBe(0);
    expect(rig.needsFrame).toBe(false);
  });

  test("a hold's progress is drawn on every frame, and a tap's edge is taken back", () => {
    const { rig, run } = onDemand({ use: button('KeyE', { hold: 500 }), jump: button('Space') });
    rig.tap('Space');
    expect(run(5).map(({ jump }) => jump.pressed)).toEqual([true, false]);
    rig.press('KeyE');
    const progress = run(29).map(({ use }) => use.progress);
    expect(new Set(progress).size).toBe(29);
  });

  test('it stops with the component, though the last change is never read', () => {
    const { rig, unmount } = onDemand({ jump: button('Space') });
    rig.press('Space');
    unmount();
    rig.advance(100);
    expect(rig.needsFrame).toBe(false);
  });
});
