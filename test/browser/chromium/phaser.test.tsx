import { render, screen } from '@testing-library/react';
import * as Phaser from 'phaser';
import { StrictMode, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { GameShell, activateInScene, button, defineActionMap, usePhaser } from 'react-game-input';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { frames, keyboard } from '../../support/driver.js';

const PATIENCE = { timeout: 30_000 };
const duel = defineActionMap(
  'duel',
  { hit: button('KeyF') },
  { players: [{ hit: ['KeyF'] }, { hit: ['KeyJ'] }] },
);

let games: Phaser.Game[];
let log: string[];
beforeEach(() => {
  [games, log] = [[], []];
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', false);
  return () => vi.unstubAllGlobals();
});

function start(more = {}) {
  function create(this: Phaser.Scene) {
    for (const player of [0, 1])
      activateInScene(this, duel, { player, onPress: { hit: () => log.push(`hit ${player}`) } });
  }
  const config = { type: Phaser.CANVAS, width: 8, height: 8, banner: false, autoFocus: false };
  games.push(new Phaser.Game({ ...config, audio: { noAudio: true }, scene: { create }, ...more }));
  return games.at(-1);
}

const inRef = (useSomeEffect: typeof useEffect) =>
  function Game() {
    const game = useRef<Phaser.Game>(null);
    useSomeEffect(() => {
      const started = (game.current = start());
      return () => started.destroy(true);
    }, []);
    usePhaser(game);
    return null;
  };

function LateInRef() {
  const game = useRef<Phaser.Game>(null);
  useEffect(() => {
    const timer = setTimeout(() => (game.current = start()));
    return () => (clearTimeout(timer), game.current?.destroy(true));
  }, []);
  usePhaser(game);
  return null;
}

/** React hears of the game only once its first scene has started. */
function LateInState() {
  const [game, setGame] = useState<Phaser.Game>();
  useEffect(() => {
    const timer = setTimeout(() => start({ callbacks: { postBoot: setGame } }));
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => () => game?.destroy(true), [game]);
  usePhaser(game);
  return null;
}

async function play(Game, target?: HTMLElement) {
  const view = render(
    <StrictMode>
      <GameShell name="duel" storageKey={null} maps={[duel]} target={target} onError={() => {}}>
        <Game />
      </GameShell>
    </StrictMode>,
    { container: target },
  );
  await expect.poll(() => games.at(-1)?.scene.getScenes().length, PATIENCE).toBe(1);
  await frames();
  return { ...view, game: games.at(-1) };
}

test.each([
  ['a layout effect', inRef(useLayoutEffect)],
  ['an effect', inRef(useEffect)],
  ['a later task, into a ref,', LateInRef],
  ['a later task, into state,', LateInState],
])('a game made in %s plays for two, and pauses with the shell', async (_, Game) => {
  const { game } = await play(Game);
  for (const code of ['KeyF', 'KeyJ', 'Escape']) await keyboard.tap(code);
  await expect.poll(() => game.isPaused, PATIENCE).toBe(true);
  await screen.findByRole('button', { name: 'Resume' });
  for (const code of ['KeyF', 'Escape']) await keyboard.tap(code);
  await expect.poll(() => game.isPaused, PATIENCE).toBe(false);
  expect(log).toEqual(['hit 0', 'hit 1']);
});

test('a game inside a page hears keys only once it has the focus', async () => {
  const box = document.body.appendChild(document.createElement('div'));
  onTestFinished(() => box.remove());
  const outside = render(<button>Outside</button>).getByRole('button');
  outside.focus();
  const { game } = await play(inRef(useLayoutEffect), box);
  await keyboard.tap('KeyJ');
  box.focus();
  for (const code of ['KeyF', 'Escape']) await keyboard.tap(code);
  await expect.poll(() => game.isPaused, PATIENCE).toBe(true);
  expect(log).toEqual(['hit 0']);
});

test('a game that paused itself stays paused when the menu closes', async () => {
  const { game } = await play(inRef(useLayoutEffect));
  game.pause();
  await keyboard.tap('Escape');
  await screen.findByRole('button', { name: 'Resume' });
  await keyboard.tap('Escape');
  await expect.poll(() => screen.queryByRole('dialog'), PATIENCE).toBeNull();
  await frames();
  expect(game.isPaused).toBe(true);
});

test('a game that was running before it was connected has its errors caught', async () => {
  const game = start({ scene: {} });
  onTestFinished(() => game.destroy(true));
  await expect.poll(() => game.isRunning, PATIENCE).toBe(true);
  await play(() => (usePhaser(game), null));
  game.events.once('step', () => {
    throw new Error('Boom');
  });
  await screen.findByRole('alertdialog', {}, PATIENCE);
  const { frame } = game.loop;
  await expect.poll(() => game.loop.frame, PATIENCE).toBeGreaterThan(frame);
});

test('activateInScene says what is missing', async () => {
  expect(() => activateInScene(new Phaser.Scene('early'), duel)).toThrow('`this` in `create`');
  const game = start({ scene: {} });
  onTestFinished(() => game.destroy(true));
  await expect.poll(() => game.isRunning, PATIENCE).toBe(true);
  expect(() => activateInScene(game.scene.scenes[0], duel)).toThrow('needs usePhaser(game)');
});
