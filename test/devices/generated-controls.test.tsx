import { screen } from '@testing-library/react';
import { StrictMode, useState } from 'react';
import { renderToString } from 'react-dom/server';
import {
  ActionHints,
  ActionPrompt,
  InputLayer,
  InputLocale,
  TouchControls,
  TouchLayoutEditor,
  axis,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useActionPrompt,
  useActionSelector,
  vector,
} from 'react-game-input';
import { describe, expect, it, vi } from 'vitest';
import { SAMPLE_MAPS } from '../../stories/devices/sample-maps.js';
import { renderGame } from '../react/helpers.js';

const { blocks, firstPerson, platformer, rpg, twinStick } = SAMPLE_MAPS;
const control = (name) => screen.getByRole('button', { name });
const shown = () =>
  screen
    .queryAllByRole('button')
    .map((it) => `${it.classList[1].slice(10)} ${it.getAttribute('aria-label') ?? it.textContent}`);
const armsOf = (name) =>
  [...control(name).querySelectorAll('[data-side]')].map((it) => it.dataset.side);

function Use({ map, onReader, ...options }) {
  const reader = useActionMap(map, options);
  onReader?.(reader);
  return null;
}

function play(map, more?, props?) {
  let input;
  const game = renderGame(
    <StrictMode>
      <Use map={map} onReader={(reader) => (input = reader)} />
      <TouchControls maps={[map]} {...props} />
      {more}
    </StrictMode>,
  );
  game.rig.touch();
  return { ...game, read: () => input.read() };
}

describe('<TouchControls>', () => {
  it.each([
    [platformer, ['dpad Run', 'button Jump']],
    [twinStick, ['stick Move', 'stick Aim', 'button Fire', 'button Bomb']],
    [firstPerson, ['area Look', 'stick Move', 'button Fire', 'button Jump', 'button Reload']],
    [blocks, ['dpad Left, Right, Soft drop', 'button Rotate', 'button Hard drop', 'button Hold']],
  ])('gives each action a fitting control (%#)', (map, controls) => {
    play(map);
    expect(shown()).toEqual(controls);
  });

  it('shows only while touch is in use', () => {
    const { rig } = play(platformer);
    const jump = control('Jump');
    rig.tap('Space');
    expect(shown()).toEqual([]);
    expect(() => rig.touch(jump)).toThrow('call rig.touch() first');
  });

  it('makes one d-pad of direction buttons, across which a thumb rolls', () => {
    const { rig, read } = play(blocks);
    expect(armsOf(/^Left/)).toEqual(['right', 'down', 'left']);
    const thumb = rig.touch(control(/^Left/), -0.5, -0.9);
    expect(read()).toMatchObject({ left: { presses: 1 }, right: { held: false } });
    thumb.move(0.3, 0.8);
    expect(read()).toMatchObject({
      left: { released: true },
      softDrop: { held: true },
      right: { held: false },
    });
    thumb.cancel();
    expect(read().softDrop).toMatchObject({ held: false, canceled: true });
  });

  it.each([
    [{ negative: 'ArrowUp', positive: 'ArrowDown' }, -1],
    [{ negative: 'KeyS', positive: 'KeyW' }, 1],
    ['Pad.LeftStickY', -1],
    [{ control: 'Pad.LeftStickY', invertX: true }, 1],
  ])('pushes an axis on %j up as its bindings do', (binding, value) => {
    const { rig, read } = play(defineActionMap('pong', { paddle: axis(binding) }));
    expect(armsOf('Paddle')).toEqual(['up', 'down']);
    rig.touch(control('Paddle'), 0.9, -1);
    expect(read().paddle.value).toBe(value);
  });

  it('joins two axes in one stick', () => {
    const map = defineActionMap('ship', { x: axis('Pad.LeftStickX'), y: axis('Pad.LeftStickY') });
    const { rig, read } = play(map);
    rig.touch(control('X, Y'), 0.5, -0.25);
    expect(read()).toMatchObject({ x: { value: 0.5 }, y: { value: -0.25 } });
  });

  it('gives flippers a thumb each', () => {
    play(
      defineActionMap('pinball', {
        right: button(['ArrowRight', 'Pad.RightBumper']),
        left: button(['ArrowLeft', 'Pad.LeftBumper']),
      }),
    );
    expect(control('Left').dataset.corner).toBe('bottom-left');
    expect(control('Right').dataset.corner).toBe('bottom-right');
  });

  it('gives a delta the distance of a drag, while another thumb moves', () => {
    const { rig, read } = play(firstPerson);
    rig.touch(control('Move'), 0, -1);
    const finger = rig.touch(control('Look'), 30, 0);
    finger.move(50, -10);
    expect(read()).toMatchObject({ move: { y: -1 }, look: { x: 50, y: -10 } });
    rig.advance(100);
    finger.lift();
    expect(read().look).toMatchObject({ x: 0, y: 0 });
  });

  it('leaves out what opts out, and lays no drag area over gestures', () => {
    const map = defineActionMap('board', {
      pan: delta('Touch.Drag'),
      look: delta('Mouse.Move'),
      debug: button('F2', { touch: false }),
      pause: button('Escape'),
    });
    play(map, null, { except: ['pause'] });
    expect(shown()).toEqual(['stick Look']);
  });

  it('keeps further buttons behind one, which works under a held thumb', () => {
    const { rig, read } = play(rpg);
    const folded = shown();
    expect(folded).toHaveLength(7);
    rig.touch(control('Walk'), 1, 0);
    rig.touch(control('More buttons')).lift();
    rig.touch(control('Map')).lift();
    expect(read()).toMatchObject({ walk: { x: 1 }, map: { presses: 1 } });
    rig.touch(control('More buttons')).lift();
    expect(shown()).toEqual(folded);
  });

  it('follows the active maps and modal layers, and keeps a finger that is down', () => {
    const wheel = defineActionMap('wheel', { choose: vector('Pad.RightStick') });
    const onCancel = vi.fn();
    const game = (more?) => (
      <>
        <Use map={platformer} onCancel={{ jump: onCancel }} />
        {more}
        <TouchControls maps={[platformer, wheel]} show="always" />
      </>
    );
    const { rig, rerender } = renderGame(game(<Use map={wheel} player={1} />));
    expect(shown()).toEqual(['dpad Run', 'button Jump']);
    rig.touch(control('Jump'));
    rerender(game(<Use map={wheel} />));
    expect(shown()).toEqual(['dpad Run', 'stick Choose', 'button Jump']);
    expect(onCancel).not.toHaveBeenCalled();
    rerender(
      game(
        <InputLayer modal>
          <Use map={wheel} />
        </InputLayer>,
      ),
    );
    expect(shown()).toEqual(['stick Choose']);
  });

  it('serves a game that has only selectors, in the words of its locale', () => {
    const Hero = () => <p>{useActionSelector(platformer, ({ jump }) => jump.held) && 'Up'}</p>;
    const { rig, container } = renderGame(
      <InputLocale labels={{ 'platformer.jump': 'Sprung' }}>
        <TouchControls maps={[platformer]} show="always" />
        <Hero />
      </InputLocale>,
    );
    rig.touch(control('Sprung'));
    expect(container.querySelector('p').textContent).toBe('Up');
  });

  it('renders on a server, and names the remedy for a lone map', () => {
    expect(renderToString(<TouchControls maps={[rpg]} />)).not.toContain('<button');
    expect(() => renderToString(<TouchControls maps={rpg} />)).toThrow('maps={[hero]}');
  });
});

it.each([
  [rpg, 'bicycle', '“Bicycle” button', 'On-screen button Bicycle'],
  [rpg, 'walk', 'On-screen d-pad', 'On-screen d-pad'],
  [blocks, 'softDrop', 'On-screen d-pad ↓', 'On-screen d-pad ↓'],
  [firstPerson, 'look', 'Drag area', 'Drag area'],
  [defineActionMap('tools', { debug: button('F2', { touch: false }) }), 'debug', '', 'Unbound'],
])('a touch prompt names the control (%#)', (map, action, text, name) => {
  const Text = () => <output>{useActionPrompt(map, action)}</output>;
  play(
    map,
    <>
      <Text />
      <ActionPrompt map={map} action={action} />
    </>,
  );
  expect(screen.getByRole('status').textContent).toBe(text);
  expect(screen.queryByRole('img', { name })).not.toBeNull();
});

it('<ActionHints> lists what the device in use can do in the active maps', () => {
  const map = defineActionMap('hero', {
    jump: button(['Space', 'Pad.South']),
    dash: button(['KeyE', 'Touch.SwipeUp']),
  });
  const game = (more?) => (
    <>
      <Use map={map} />
      <ActionHints maps={[map, rpg]} />
      {more}
    </>
  );
  const hints = () =>
    screen
      .queryAllByRole('listitem')
      .map((it) => `${it.firstChild.getAttribute('aria-label')}: ${it.lastChild.textContent}`);
  const { rig, rerender } = renderGame(game());
  expect(hints()).toEqual(['Space: Jump', 'E: Dash']);
  rig.connectGamepad({ id: 'Xbox' }).tap('Pad.South');
  expect(hints()).toEqual(['A: Jump']);
  rig.touch();
  expect(hints()).toEqual(['Swipe up: Dash']);
  rerender(
    game(
      <InputLayer modal>
        <Use map={blocks} />
      </InputLayer>,
    ),
  );
  expect(hints()).toEqual([]);
});

it("the rig's finger clicks a button of the page once, and refuses what cannot be touched", () => {
  function Counter() {
    const [clicks, setClicks] = useState(0);
    return <button onClick={() => setClicks(clicks + 1)}>Clicks {clicks}</button>;
  }
  const { rig } = play(platformer, <Counter />);
  rig.touch(control('Clicks 0')).lift();
  rig.touch(control('Run'), 1, 0);
  const finger = rig.touch(control('Clicks 1'));
  finger.lift();
  expect(control(/Clicks/).textContent).toBe('Clicks 2');
  expect(() => finger.move(1)).toThrow('has lifted');
  expect(() => rig.touch(null)).toThrow('needs an element');
  expect(() => rig.touch(control('Jump'), NaN)).toThrow('two numbers');
});

it('shows in the editor, while no map is active, only maps that can be played together', () => {
  const maps = [
    defineActionMap('world', { talk: button('KeyE') }),
    defineActionMap('battle', { attack: button('KeyE'), flee: button('KeyF') }),
    defineActionMap('bag', { drink: button('KeyP') }),
  ];
  renderGame(
    <TouchLayoutEditor>
      <TouchControls maps={maps} />
    </TouchLayoutEditor>,
  );
  const drawn = [...document.querySelectorAll('.rgi-touch')].map((it) => it.textContent);
  expect(drawn).toEqual(['Talk', 'Drink']);
});
