import { useEffect, useReducer, useRef } from 'react';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { useEngineError } from '../errors/use-engine-error.js';
import { targetOf, type Watched } from '../errors/use-watch.js';
import { useWatchCanvas } from '../errors/watchers.js';
import { useCommitEffect } from '../internal/effects.js';
import { useInputManager } from '../use-input-manager.js';
import { connectGame, seekers } from './connect-game.js';
import type { PhaserGameLike } from './types.js';

/**
 * Pauses a Phaser game under modal menus and recovery screens, and sends its errors and a lost
 * context to the nearest boundary. Call it below the effect that makes the game. Its scenes can
 * then use `activateInScene`.
 *
 * @param game - The `Phaser.Game` or a ref to it. `null` connects nothing.
 */
export function usePhaser(game: Watched<PhaserGameLike>): void {
  const manager = useInputManager();
  const { report } = useEngineError();
  const [, render] = useReducer((count: number) => count + 1, 0);
  const running = useRef<{ game: PhaserGameLike; stop(): void }>(undefined);

  function follow(offered?: PhaserGameLike): void {
    const target = targetOf(game) ?? offered;
    if (target === running.current?.game) return;
    if (DEV && target && !(target.loop && typeof target.pause === 'function'))
      throw invalidOption(
        'usePhaser needs a Phaser.Game, of version 3.60 or later, or a ref to one.',
      );
    running.current?.stop();
    running.current = target && { game: target, stop: connectGame(target, manager, report) };
    // While the document is loading, Phaser waits, and has no canvas to watch yet.
    if (target && !target.isBooted) target.events.on('boot', render);
  }

  // This cleanup is passive, so that it comes after the one that destroys the game.
  useEffect(
    () => () => {
      running.current?.stop();
      running.current = undefined;
    },
    [manager, report],
  );
  // The game may be made in either kind of effect, or later with no render at all.
  useCommitEffect(() => {
    const seek = (offered?: PhaserGameLike) => {
      follow(running.current?.game ?? offered);
      render();
    };
    follow();
    seekers.add(seek);
    return () => void seekers.delete(seek);
  });
  useEffect(() => follow());

  useWatchCanvas(
    {
      get current() {
        return running.current?.game.canvas;
      },
    },
    {
      // Since 3.80, Phaser keeps a list of its textures, from which it uploads them again.
      get canRestore() {
        const renderer = running.current?.game.renderer ?? {};
        return !('gl' in renderer) || 'glTextureWrappers' in renderer;
      },
    },
  );
}
