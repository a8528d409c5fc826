import { useContext } from 'react';
import { pageWorld } from '../../core/manager/engine.js';
import { EngineContext } from '../internal/context.js';

/** The game's name, except in a test rig, where one test's choices must not reach the next. */
export function useDefaultKey(game: { name: string; storage?: unknown }): string | null {
  const world = useContext(EngineContext)?.world ?? pageWorld;
  return world === pageWorld || world.storage || game.storage ? game.name : null;
}
