import { act, cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Activity, Fragment, StrictMode, Suspense, lazy, useRef, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  InputLayer,
  InputProvider,
  WASD,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useChord,
  useGameLoop,
  useGamepad,
  useGamepads,
  useInputFocus,
  useKeyboard,
  useMenuNavigation,
  usePointer,
  vector,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { addToPage, keyDown } from '../core/helpers.js';
import { renderGame } from './helpers.js';

const walking = defineActionMap('walking', {
  move: vector([WASD, 'Pad.LeftStick']),
  fire: button('Pad.South'),
});

function Chord({ chord = 'KeyE', onPress }) {
  useChord(chord, onPress);
  return null;
}

function Walker({ name = 'walker' }) {
  useActionMap(walking);
  return <p data-testid={name}>{useActionSelector(walking, ({ move }) => move.y)}</p>;
}

function countKeyListeners() {
  const spies = [vi.spyOn(window, 'addEventListener'), vi.spyOn(window, 'removeEventListener')];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const count = (spy) => spy.mock.calls.filter(([type]) => type === 'keydown').length;
  return () => ({ added: count(spies[0]), live: count(spies[0]) - count(spies[1]) });
}

describe('listeners', () => {
  it('are one set under StrictMode, however many hooks, and none after unmount', async () => {
    const count = countKeyListeners();
    const { unmount } = render(
      <StrictMode>
        {Array.from({ length: 20 }, (_, key) => (
          <Walker key={key} />
        ))}
      </StrictMode>,
    );
    await Promise.resolve();
    expect(count()).toEqual({ added: 1, live: 1 });
    unmount();
    expect(count().live).toBe(0);
  });

  it('stay through a swap of scenes, and so does a held key', () => {
    const count = countKeyListeners();
    const { rerender } = render(
      <StrictMode>
        <Walker key="a" />
      </StrictMode>,
    );
    act(() => void keyDown('KeyW'));
    rerender(
      <StrictMode>
        <Walker key="b" />
      </StrictMode>,
    );
    expect(count().added).toBe(1);
    expect(screen.getByTestId('walker')).toHaveTextContent('-1');
  });

  it('go while an Activity is hidden, and come back', async () => {
    const [count, onPress] = [countKeyListeners(), vi.fn()];
    const scene = (mode) => (
      <Activity mode={mode}>
        <Chord onPress={onPress} />
      </Activity>
    );
    const { rerender } = render(scene('visible'));
    rerender(scene('hidden'));
    await Promise.resolve();
    expect(count().live).toBe(0);
    rerender(scene('visible'));
    keyDown('KeyE');
    expect([count().live, onPress.mock.calls.length]).toEqual([1, 1]);
  });
});

describe.each([Fragment, StrictMode])(
  'the menu that gets the presses has the focus (%#)',
  (Mode) => {
    function Menu({ name, log }) {
      const ref = useRef(null);
      useMenuNavigation(ref, { onBack: () => log.push(name) });
      return (
        <div ref={ref}>
          <button>{name}</button>
        </div>
      );
    }

    /** Shows each scene in turn. Returns who has the focus, and who hears back. */
    function show(...scenes) {
      const log = [];
      const menu = (name) => <Menu name={name} log={log} />;
      const modal = (name) => <InputLayer modal>{menu(name)}</InputLayer>;
      const { rig, rerender } = renderGame(null);
      for (const scene of scenes) rerender(<Mode>{scene({ menu, modal })}</Mode>);
      rig.connectGamepad().tap('Pad.East');
      return [document.activeElement.textContent, ...log];
    }

    const two =
      (old, young) =>
      ({ modal }) => (
        <>
          {young && <Activity mode={young}>{modal('young')}</Activity>}
          <Activity mode={old}>{modal('old')}</Activity>
        </>
      );

    it('when an Activity shows a modal again over a newer one', () => {
      const scenes = [two('visible'), two('hidden', 'visible'), two('visible', 'visible')];
      expect(show(...scenes)).toEqual(['old', 'old']);
      cleanup();
      expect(show(...scenes, two('hidden', 'visible'))).toEqual(['young', 'young']);
    });

    it('when two modals are shown again together, in the order that they had', () => {
      const both =
        (mode, hasYoung = true) =>
        ({ modal }) => (
          <Activity mode={mode}>
            {hasYoung && modal('young')}
            {modal('old')}
          </Activity>
        );
      expect(
        show(both('visible', false), both('visible'), both('hidden'), both('visible')),
      ).toEqual(['young', 'young']);
    });

    it('when a menu opens under a modal, and when that closes', () => {
      const scene =
        (hasModal, hasMenu) =>
        ({ menu, modal }) => (
          <>
            {hasModal && modal('over')}
            {hasMenu && menu('under')}
          </>
        );
      expect(show(scene(true), scene(true, true))).toEqual(['over', 'over']);
      cleanup();
      expect(show(scene(true), scene(true, true), scene(false, true))).toEqual(['under', 'under']);
    });
  },
);

describe('InputLayer', () => {
  it('gives Escape to the menu only, and keeps the opening press from it', () => {
    function Game() {
      const [isOpen, setOpen] = useState(false);
      useChord('Escape', () => setOpen(true));
      return (
        isOpen && (
          <InputLayer modal>
            <Chord chord="Escape" onPress={() => setOpen(false)} />
            Menu
          </InputLayer>
        )
      );
    }
    const { rig } = renderGame(
      <StrictMode>
        <Game />
      </StrictMode>,
    );
    rig.tap('Escape');
    expect(screen.getByText('Menu')).toBeVisible();
    rig.tap('Escape');
    expect(screen.queryByText('Menu')).toBeNull();
  });

  it('ranks by first commit, whatever the order in the tree or effects that run again', () => {
    const log = [];
    const layer = (name) => (
      <InputLayer>
        <Chord onPress={() => log.push(name)} />
      </InputLayer>
    );
    const scene = (hasLate, mode) => (
      <>
        {hasLate && layer('late')}
        <Activity mode={mode}>{layer('early')}</Activity>
      </>
    );
    const { rig, rerender } = renderGame(scene(false, 'visible'));
    for (const mode of ['visible', 'hidden', 'visible']) rerender(scene(true, mode));
    rig.tap('KeyE');
    expect(log).toEqual(['late']);
  });

  it('shows the game nothing between two modals', () => {
    const onPress = vi.fn();
    const Ship = () => void useActionMap(walking, { onPress: { move: onPress } });
    const scene = (key) => (
      <>
        <Ship />
        <InputLayer modal key={key}>
          <Chord onPress={() => {}} />
        </InputLayer>
      </>
    );
    const { rig, rerender } = renderGame(scene('a'));
    rig.press('KeyW');
    rerender(scene('b'));
    expect(onPress).not.toHaveBeenCalled();
  });

  it('warns of a modal with nothing inside that reads input', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    renderGame(<InputLayer modal>Paused</InputLayer>);
    await Promise.resolve();
    expect(warn).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining('Nothing inside this modal layer'),
    );
    warn.mockRestore();
  });
});

describe('embedded games', () => {
  function Embedded({ name }) {
    const ref = useRef(null);
    return (
      <div ref={ref} data-testid={`${name} frame`}>
        <InputProvider target={ref} storageKey={null}>
          <Walker name={name} />
        </InputProvider>
      </div>
    );
  }
  const values = () => ['a', 'b'].map((name) => screen.getByTestId(name).textContent);

  it('take keys only while focused, and cancel on leaving', async () => {
    const user = userEvent.setup();
    render(
      <>
        <Embedded name="a" />
        <Embedded name="b" />
      </>,
    );
    await user.keyboard('{s>}');
    expect(values()).toEqual(['0', '0']);
    await user.click(screen.getByTestId('a'));
    await user.keyboard('{/s}{w>}');
    expect(values()).toEqual(['-1', '0']);
    await user.click(screen.getByTestId('b'));
    expect(values()).toEqual(['0', '0']);
  });

  it("start focused under a rig's provider if they fill the window", () => {
    const Focus = () => String(useInputFocus());
    const { rig, container } = renderGame(
      <InputProvider storageKey={null}>
        <Focus />
      </InputProvider>,
    );
    expect(container).toHaveTextContent('true');
    rig.blur();
    expect(container).toHaveTextContent('false');
  });

  it("give the pad to the one focused last, under a rig's provider", () => {
    const { rig } = renderGame(
      <>
        <Embedded name="a" />
        <Embedded name="b" />
      </>,
    );
    const pad = rig.connectGamepad();
    act(() => screen.getByTestId('b frame').focus());
    pad.press('Pad.LeftStickUp');
    expect(values()).toEqual(['0', '-1']);
    act(() => screen.getByTestId('a frame').focus());
    rig.advance(16);
    expect(values()).toEqual(['-1', '0']);
  });
});

it('hydrates what a server rendered with no mismatch', async () => {
  function Everything() {
    useGameLoop(() => {});
    const state = [
      useKeyboard().held.size,
      useGamepad().connected,
      useGamepads().length,
      usePointer().client.x,
      useInputFocus(),
    ];
    return (
      <InputLayer>
        <Walker />
        {JSON.stringify(state)}
      </InputLayer>
    );
  }
  const container = addToPage(`<div>${renderToString(<Everything />)}</div>`);
  const onRecoverableError = vi.fn();
  const root = await act(async () =>
    hydrateRoot(container, <Everything />, { onRecoverableError }),
  );
  expect(container).toHaveTextContent('[0,false,0,0,');
  expect(onRecoverableError).not.toHaveBeenCalled();
  act(() => root.unmount());
});

it('finds a target that a child renders later', async () => {
  const onPress = vi.fn();
  function Stage({ target }) {
    const [isLoaded, setLoaded] = useState(false);
    return isLoaded ? (
      <canvas ref={target} data-testid="stage" />
    ) : (
      <button onClick={() => setLoaded(true)}>Load</button>
    );
  }
  const target = { current: null };
  render(
    <InputProvider target={target} storageKey={null}>
      <Chord onPress={onPress} />
      <Stage target={target} />
    </InputProvider>,
  );
  await userEvent.click(screen.getByText('Load'));
  await userEvent.click(screen.getByTestId('stage'));
  await userEvent.keyboard('e');
  expect(onPress).toHaveBeenCalledOnce();
});

it('cancels what is held when Suspense hides the game', async () => {
  const onCancel = vi.fn();
  const Ship = () => void useActionMap(walking, { onCancel: { move: onCancel } });
  const Level = lazy(() => new Promise(() => {}));
  const scene = (isLoading) => (
    <Suspense>
      <Ship />
      {isLoading && <Level />}
    </Suspense>
  );
  const { rig, rerender } = renderGame(scene(false));
  rig.press('KeyW');
  await act(async () => rerender(scene(true)));
  expect(onCancel).toHaveBeenCalledOnce();
});
