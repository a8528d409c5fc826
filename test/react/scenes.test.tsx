import { act, render, screen } from '@testing-library/react';
import { Fragment, StrictMode, useLayoutEffect, useState } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import {
  InputLayer,
  InputProvider,
  TouchButton,
  WASD,
  axis,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useGameLoop,
  useInputFocus,
  useInputMask,
  useTouch,
  vector,
} from 'react-game-input';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { addToPage, createRig, stub } from '../core/helpers.js';
import { renderGame, renderResults } from './helpers.js';

const hero = defineActionMap('hero', { move: vector(WASD), draw: button('Mouse.Left') });
const menu = defineActionMap('menu', { close: button('Escape') });

describe.each([
  ['plainly', Fragment],
  ['in StrictMode', StrictMode],
])('the game sees nothing of a held key between two scenes, %s', (_, Mode) => {
  const Plain = () => void useActionMap(menu);
  const Touchy = () => (
    useActionMap(menu),
    useTouch(),
    (<TouchButton map={menu} action="close" />)
  );
  function Reading() {
    const input = useActionMap(menu);
    useLayoutEffect(() => void input.read(), [input]);
    return useActionSelector(menu, ({ close }) => String(close.held));
  }
  const modal = (Inside) => () => (
    <InputLayer modal>
      <Inside />
    </InputLayer>
  );

  it.each([
    ['modals', modal(Plain)],
    ['modals with touch controls', modal(Touchy)],
    ['modals that read as they mount', modal(Reading)],
    ['masks', () => (useInputMask(), null)],
  ])('that are %s', (_, Cover) => {
    const heard = vi.fn();
    const Hero = () =>
      void useActionMap(hero, { onPress: { move: heard }, onCancel: { move: heard } });
    const rig = createRig();
    const scene = (key) => (
      <Mode>
        <InputProvider manager={rig.manager}>
          <Hero />
          {key && <Cover key={key} />}
        </InputProvider>
      </Mode>
    );
    const { rerender } = render(scene('a'));
    rig.press('KeyW');
    rerender(scene('b'));
    rerender(scene('c'));
    expect(heard).not.toHaveBeenCalled();
    rerender(scene(''));
    expect(heard).toHaveBeenCalledOnce();
  });
});

describe('a loop that resumes', () => {
  function paused() {
    const seen = [];
    const game = renderResults(() => {
      const [isPaused, setPaused] = useState(false);
      const input = useActionMap(hero);
      const step = () => {
        const states = input.read(
          ({ action, type }) => type !== 'change' && seen.push(`${type} ${action}`),
        );
        for (const [name, state] of Object.entries(states))
          for (const edge of ['pressed', 'released', 'canceled'])
            if (state[edge]) seen.push(`${name} ${edge}`);
        if (states.draw.held) seen.push('drawn');
      };
      useGameLoop(step, { paused: isPaused });
      return setPaused;
    });
    game.rig.advance(16);
    act(() => void game.results[0](true));
    return { ...game, seen, resume: () => act(() => void game.results[0](false)) };
  }

  it.each(['Mouse.Left', 'KeyW'])('sees neither end of the %s that ended its pause', (control) => {
    const { rig, seen, resume } = paused();
    rig.press(control);
    resume();
    rig.advance(50);
    rig.release(control);
    rig.advance(50);
    expect(seen).toEqual([]);
    rig.tap('Mouse.Left');
    rig.advance(16);
    expect(seen).toEqual(['press draw', 'release draw', 'draw pressed', 'draw released']);
  });
});

describe('useInputFocus', () => {
  function Focus({ seen }) {
    seen.push(useInputFocus());
    return <p>{String(seen.at(-1))}</p>;
  }

  it.each([true, false])('is %s from the first render, as the page is', (hasFocus) => {
    stub(document, 'hasFocus', () => hasFocus);
    const seen = [];
    render(<Focus seen={seen} />);
    expect(new Set(seen)).toEqual(new Set([hasFocus]));
  });

  it('hydrates a focused page with no mismatch', async () => {
    stub(document, 'hasFocus', () => true);
    const container = addToPage(`<div>${renderToString(<Focus seen={[]} />)}</div>`);
    const onRecoverableError = vi.fn();
    const root = await act(async () =>
      hydrateRoot(container, <Focus seen={[]} />, { onRecoverableError }),
    );
    onTestFinished(() => act(() => root.unmount()));
    expect([container.textContent, onRecoverableError.mock.calls]).toEqual(['true', []]);
  });
});

describe('the latest inline curve applies', () => {
  const steering = (k) =>
    defineActionMap('steering', { steer: axis('KeyD', { curve: (length) => length * k }) });

  it('to a reader, also while the control is held still', () => {
    const { rig, results, rerender } = renderResults(({ k = 1 }) => useActionMap(steering(k)));
    rig.press('KeyD');
    results[0].read();
    rerender({ k: 0.5 });
    expect(results.at(-1).read().steer).toMatchObject({
      value: 0.5,
      canceled: false,
      pressed: false,
    });
  });

  it('to a selector', () => {
    const Dial = ({ k }) => (
      <output>{useActionSelector(steering(k), ({ steer }) => steer.value)}</output>
    );
    const { rig, rerender } = renderGame(<Dial k={1} />);
    rerender(<Dial k={0.25} />);
    rig.press('KeyD');
    expect(screen.getByRole('status')).toHaveTextContent('0.25');
  });
});
