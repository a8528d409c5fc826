// A game laid out as Phaser's React template is, with the manual's recipe in `use-phaser.ts`.
import * as Phaser from 'phaser';
import { StrictMode, useLayoutEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  EngineErrorBoundary,
  GameMenu,
  VirtualCursor,
  button,
  defineActionMap,
  useChord,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { sceneInput, usePhaser } from './use-phaser.ts';

const hero = defineActionMap('hero', { jump: button('KeyJ') });
const seen = Object.assign(window, { log: [], games: new Set(), updates: 0, throws: false });

class Level extends Phaser.Scene {
  create() {
    this.controls = sceneInput(this, hero);
    this.keys = this.input.keyboard.addKeys('W,A,S,D,SPACE');
    const wall = this.add.rectangle(64, 56, 128, 112, 0x00ff00).setInteractive();
    for (const type of ['pointerdown', 'pointerup']) wall.on(type, () => seen.log.push(type));
    seen.level = this;
  }

  update() {
    seen.updates++;
    if (seen.throws) throw new Error('The level fell over.');
    if (this.controls.read().jump.pressed) seen.log.push('jump');
  }
}

function PhaserGame() {
  const ref = useRef(null);
  useLayoutEffect(() => {
    const config = { type: Phaser.WEBGL, width: 128, height: 112, zoom: 8, banner: false };
    const game = new Phaser.Game({ ...config, parent: 'game-container', scene: Level });
    seen.games.add((ref.current = game));
    game.events.once('destroy', () => seen.games.delete(game));
    return () => game.destroy(true);
  }, []);
  usePhaser(ref);
  return <div id="game-container" />;
}

function App() {
  const [isOpen, setOpen] = useState(false);
  useChord('Escape', () => setOpen(true));
  return (
    <EngineErrorBoundary watchWindow onError={() => {}}>
      <PhaserGame />
      <VirtualCursor />
      {isOpen && (
        <GameMenu
          modal
          isolate
          onBack={() => setOpen(false)}
          style={{ position: 'fixed', top: 99 }}
        >
          <input aria-label="Name" />
          <button onClick={() => setOpen(false)}>Resume</button>
        </GameMenu>
      )}
    </EngineErrorBoundary>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
