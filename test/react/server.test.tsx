// @vitest-environment node
import { renderToString } from 'react-dom/server';
import {
  GameMenu,
  InputProvider,
  PadNavigation,
  button,
  defineActionMap,
  useActionSelector,
  useChord,
  useGameLoop,
  useKeyboard,
} from 'react-game-input';
import { createTestInput } from 'react-game-input/testing';
import { expect, it } from 'vitest';

const map = defineActionMap('server', { fire: button(['Space', 'Mod+KeyF']) });

it('renders where there is no DOM', () => {
  function Game() {
    useChord('Escape', () => {});
    useGameLoop(() => {});
    return `${useActionSelector(map, ({ fire }) => fire.held)} ${useKeyboard().held.size}`;
  }
  expect(
    renderToString(
      <InputProvider target={{ current: null }}>
        <Game />
      </InputProvider>,
    ),
  ).toBe('false 0');
});

it('renders menus and a hidden cursor where there is no DOM', () => {
  const html = renderToString(
    <>
      <GameMenu modal wrap id="pause">
        Paused
      </GameMenu>
      <PadNavigation cursor />
    </>,
  );
  expect(html).toMatch(/^<div id="pause">Paused<\/div><div class="rgi-cursor"[^>]* hidden/);
});

it('plays where there is no DOM', () => {
  const rig = createTestInput();
  const input = rig.manager.activate(map);
  rig.tap('Space');
  expect(input.read().fire.presses).toBe(1);
});
