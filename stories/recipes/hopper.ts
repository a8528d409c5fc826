// A whole game with no React: this file and its level import only the core.
import { axis, button, createInputManager, defineActionMap } from 'react-game-input/core';
import { createLevel } from './hopper-level.js';

const hopping = defineActionMap('hopping', {
  run: axis([
    { negative: 'KeyA', positive: 'KeyD' },
    { negative: 'ArrowLeft', positive: 'ArrowRight' },
    'Pad.LeftStickX',
  ]),
  jump: button(['Space', 'Pad.South']),
  pause: button(['KeyP', 'Pad.Start']),
});

const pauseMenu = defineActionMap('hopping-paused', { resume: button(['KeyP', 'Pad.Start']) });

const STEP_MS = 1000 / 120;
const LONGEST_FRAME_MS = 250;

/** Runs the game in `canvas` until the returned function is called. */
export function startHopper(canvas: HTMLCanvasElement, onStatus: (status: string) => void) {
  const level = createLevel();
  const manager = createInputManager({ target: canvas });
  let isFocused = false;
  let isPaused = false;
  const stopWatching = manager.on('focus', ({ focused }) => (isFocused = focused));
  const stop = manager.start();

  function pause() {
    isPaused = true;
    const layer = manager.addLayer({ modal: true });
    const resume = () => {
      menu.dispose();
      layer.dispose();
      isPaused = false;
    };
    const menu = manager.activate(pauseMenu, { layer, onPress: { resume } });
  }
  const input = manager.activate(hopping, { onPress: { pause } });

  let time = performance.now();
  let shown = '';
  let request = requestAnimationFrame(function frame(now) {
    time = Math.max(time, now - LONGEST_FRAME_MS);
    while (time + STEP_MS <= now) {
      time += STEP_MS;
      // Each step reads its own slice of time, so a jump is as high on a slow frame as on a fast one.
      const { run, jump } = input.readUntil(time);
      if (isPaused) continue;
      // A press up to 120 ms before landing still jumps.
      if (level.hero.isOnGround && input.consume('jump', 120)) level.jump();
      level.step(run.value, jump.held, STEP_MS / 1000);
    }
    const banner = isFocused ? (isPaused ? 'Paused' : '') : 'Click to play';
    level.draw(canvas, banner);
    const status = banner || level.score();
    if (status !== shown) onStatus((shown = status));
    request = requestAnimationFrame(frame);
  });

  return () => {
    cancelAnimationFrame(request);
    input.dispose();
    stopWatching();
    stop();
  };
}
