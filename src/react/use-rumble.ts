import { useMemo } from 'react';
import type { RumbleStatus } from '../core/features/rumble/mixer.js';
import { playRumble, unitsToRumble, type RumblePattern } from '../core/features/rumble/rumble.js';
import type { Engine } from '../core/manager/engine.js';
import type { Scope } from '../core/runtime/errors/scope.js';
import type { Unit } from '../core/runtime/signals/unit.js';
import { PLAYER, checkOptions } from '../core/support/check-options.js';
import { DEV } from '../core/support/dev.js';
import { usePausableScope, usePlayer } from './internal/context.js';
import { useCommitEffect, useRunningEngine } from './internal/effects.js';

/** What `useRumble` returns. */
export interface Rumbler {
  /**
   * Plays an effect or a pattern, mixed with any that are playing, and resolves when it ends. It
   * never rejects: a device that cannot rumble gives `'unsupported'`. `signal` stops it early.
   */
  rumble(
    this: void,
    pattern?: RumblePattern,
    options?: { readonly signal?: AbortSignal | undefined },
  ): Promise<RumbleStatus>;
  /** Stops all that this hook has started. */
  stop(this: void): void;
}

type Choose = (engine: Engine, player: number | undefined) => (Unit | undefined)[];

function createRumbler(
  engine: Engine,
  player: number | undefined,
  scope: Scope | undefined,
  choose: Choose,
) {
  let controller: AbortController | undefined;
  const rumbler: Rumbler = {
    rumble(pattern, options) {
      const signals = [(controller ??= new AbortController()).signal, options?.signal];
      return playRumble(engine, choose(engine, player), pattern, { player, scope, signals });
    },
    stop() {
      if (controller?.signal.aborted) return;
      controller?.abort();
      controller = undefined;
    },
  };
  function mount() {
    if (controller?.signal.aborted) controller = undefined;
    // The aborted signal stays, so that a call that comes after unmounting plays nothing.
    return () => (controller ??= new AbortController()).abort();
  }
  return { rumbler, mount };
}

/** A rumbler for the units that `choose` picks, which stops when the component unmounts. */
export function useRumbler(engine: Engine, player: number | undefined, choose: Choose): Rumbler {
  const scope = usePausableScope();
  const { rumbler, mount } = useMemo(
    () => createRumbler(engine, player, scope, choose),
    [engine, player, scope, choose],
  );
  useCommitEffect(mount, [mount]);
  return rumbler;
}

/** The options of `useRumble`. */
export interface UseRumbleOptions {
  /** Whose pads to rumble. Defaults to the player in scope, or else whoever played last. */
  readonly player?: number | undefined;
}

/**
 * Rumbles the pads or phone of the player in scope, or else whichever was used last. It stops on
 * blur, interruption, a shell's pause and unmount. The result is stable, and it never causes a render.
 */
export function useRumble(options: UseRumbleOptions = {}): Rumbler {
  if (DEV) checkOptions('useRumble', options, { player: PLAYER });
  return useRumbler(useRunningEngine(), usePlayer(options.player), unitsToRumble);
}
