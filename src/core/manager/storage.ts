import { SavedProfiles, type StorageOptions } from '../features/profiles/saved.js';
import { profilesOf } from '../features/profiles/store.js';
import { pageWorld, type Engine, type World } from './engine.js';

/** In a test rig or a story, a game that names no storage keeps its choices in memory, silently. */
export function createSavedProfiles(options: StorageOptions, world: World): SavedProfiles {
  const saved = new SavedProfiles(options);
  return saved.isUnnamed && world !== pageWorld ? new SavedProfiles({ storageKey: null }) : saved;
}

/** Gives a new engine its players' profiles, and returns it. */
export function withStorage(engine: Engine, options: StorageOptions): Engine {
  profilesOf(engine).open(createSavedProfiles(options, engine.world));
  return engine;
}
