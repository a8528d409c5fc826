import type { InputManager } from '../../core/manager/manager-types.js';
import type { PhaserGameLike } from './types.js';

interface Connection {
  readonly manager: InputManager;
  /** Ends the readers of the game's scenes. */
  readonly readers: AbortController;
  /** Takes what the game throws. It is gone once the game is disconnected. */
  onError: ((error: unknown) => void) | undefined;
}

const connections = /* @__PURE__ */ new WeakMap<PhaserGameLike, Connection>();

/** Each mounted `usePhaser`, as a function that connects its game, or else the one that it is offered. */
export const seekers = /* @__PURE__ */ new Set<(offered?: PhaserGameLike) => void>();

/**
 * A game that is made after an `import()` can start a scene before React renders again. The hooks
 * then look at their refs, and failing that, one that is still waiting for its game takes it.
 */
export function connectionOf(game: PhaserGameLike): Connection | undefined {
  for (const offered of [undefined, game])
    for (const seek of seekers) if (!connections.has(game)) seek(offered);
  return connections.get(game);
}

/** `destroy()` only sets this flag. The work is done in the game's next step. */
const isDestroyed = (game: PhaserGameLike) => !!Reflect.get(game, 'pendingDestroy');

function catchIn(owner: object, method: string, onError: (error: unknown) => void): void {
  const original = Reflect.get(owner, method) as (first: unknown, second: unknown) => void;
  // None of these methods takes more than two arguments, and a rest parameter would allocate.
  Reflect.set(owner, method, (first: unknown, second: unknown) => {
    try {
      original.call(owner, first, second);
    } catch (error) {
      onError(error);
    }
  });
}

/** An error that gets out of a step ends Phaser's loop, after which it cannot even be destroyed. */
function catchErrors(game: PhaserGameLike): void {
  function inStep(error: unknown): void {
    const { onError } = connections.get(game)!;
    if (!onError) throw error;
    onError(error);
  }
  // A game that StrictMode destroys at once still starts its first scene, and must reach its step.
  const inScene = (error: unknown) => (isDestroyed(game) ? console.error(error) : inStep(error));

  // The loop keeps the `step` that it was started with.
  if (Reflect.get(game, 'isRunning')) catchIn(game.loop, 'callback', inStep);
  else catchIn(game, 'step', inStep);
  // A scene's `init`, `preload` and `create` can run outside any step.
  catchIn(game.scene, 'bootScene', inScene);
  catchIn(game.scene, 'create', inScene);
}

/** Pauses a game while it is covered, and reports what it throws. Returns what ends that. */
export function connectGame(
  game: PhaserGameLike,
  manager: InputManager,
  report: (error: unknown) => void,
): () => void {
  let isHeld = false;
  /** A game that has paused itself stays paused when the menu closes. */
  function hold(isWanted: boolean): void {
    if (isWanted ? game.isPaused : !isHeld) return;
    isHeld = isWanted;
    if (isWanted) game.pause();
    else game.resume();
  }

  const before = connections.get(game);
  const connection: Connection = {
    manager,
    readers: before?.readers ?? new AbortController(),
    onError(error) {
      hold(true);
      report(error);
    },
  };
  connections.set(game, connection);
  if (!before) catchErrors(game);
  const stop = manager.on('modal', ({ covered }) => hold(covered));

  return () => {
    stop();
    connection.onError = undefined;
    if (!isDestroyed(game)) return hold(false);
    // Phaser never gets to its other scenes or its sound if one scene throws as it is destroyed.
    connection.readers.abort();
    game.sound.stopAll();
  };
}
