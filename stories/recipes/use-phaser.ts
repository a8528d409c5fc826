import type * as Phaser from 'phaser';
import { useLayoutEffect, useRef, type RefObject } from 'react';
import { guard, useInputManager, useWatchCanvas } from 'react-game-input';
import type { ActionMap, Actions, InputManager } from 'react-game-input';

/** Call it below the effect that starts the game. */
export function usePhaser(ref: RefObject<Phaser.Game | null>) {
  const manager = useInputManager();
  const canvas = useRef<HTMLCanvasElement | null>(null);
  useWatchCanvas(canvas);
  useLayoutEffect(() => {
    const game = ref.current!;
    canvas.current = game.canvas;
    game.registry.set('manager', manager);
    game.scene.update = guard(manager, game.scene.update.bind(game.scene));
    const stop = manager.on('modal', ({ covered }) => (covered ? game.pause() : game.resume()));
    return () => {
      stop();
      game.sound.stopAll(); // Phaser never gets this far if a scene throws as it is destroyed.
    };
  }, [ref, manager]);
}

export const managerOf = (scene: Phaser.Scene) => scene.registry.get('manager') as InputManager;

/** Call it in a scene's `create`, and `read()` the result in its `update`. */
export function sceneInput<A extends Actions>(scene: Phaser.Scene, map: ActionMap<A>) {
  const input = managerOf(scene).activate(map);
  for (const event of ['pause', 'resume', 'sleep', 'wake'])
    scene.events.on(event, () => input.setEnabled(scene.sys.isActive()));
  scene.events.once('shutdown', input.dispose).once('destroy', input.dispose);
  return input;
}
