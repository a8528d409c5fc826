// A game laid out as Phaser's React template is, connected as the manual says.
import * as Phaser from 'phaser';
import { useLayoutEffect, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  EngineErrorBoundary,
  GameMenu,
  VirtualCursor,
  activateInScene,
  button,
  defineActionMap,
  useChord,
  usePhaser,
} from 'react-game-input';
import 'react-game-input/styles.css';

const hero = defineActionMap('hero', { jump: button('KeyJ') });
const seen = Object.assign(window, {
  log: [],
  errors: [],
  games: new Set(),
  updates: 0,
  throwsIn: '',
});

function reach(place) {
  if (seen.throwsIn === place) throw new Error(`The level fell over in ${place}.`);
}

class Level extends Phaser.Scene {
  init() {
    reach('init');
  }

  preload() {
    // With a file to load, `create` runs from the file's event and not from a step.
    this.load.text('level', 'index.html');
  }

  create() {
    this.controls = activateInScene(this, hero);
    reach('create');
    this.keys = this.input.keyboard.addKeys('W,A,S,D,SPACE');
    const wall = this.add.rectangle(64, 56, 128, 112, 0x00ff00).setInteractive();
    for (const type of ['pointerdown', 'pointerup']) wall.on(type, () => seen.log.push(type));
    seen.level = this;
  }

  update() {
    seen.updates++;
    reach('update');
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
    game.events.on('postrender', () => reach('render'));
    return () => game.destroy(true);
  }, []);
  usePhaser(ref);
  return <div id="game-container" />;
}

function App() {
  const [isOpen, setOpen] = useState(false);
  useChord('Escape', () => setOpen(true));
  return (
    <EngineErrorBoundary watchWindow onError={({ message }) => seen.errors.push(message)}>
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

const root = createRoot(document.getElementById('root'));
let starts = 0;
// A new boundary spares the test the growing delay between retries.
seen.startOver = () => root.render(<App key={starts++} />);
seen.startOver();
