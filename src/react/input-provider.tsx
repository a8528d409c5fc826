import * as React from 'react';
import { GameTarget, type InputTarget } from '../core/devices/page/target.js';
import { errorFeedOf } from '../core/features/error-feed/error-feed.js';
import { profilesOf } from '../core/features/profiles/store.js';
import { createEngine } from '../core/manager/engine.js';
import type { InputManager, InputManagerOptions } from '../core/manager/manager-types.js';
import { engineOf } from '../core/manager/manager.js';
import { DEV } from '../core/support/dev.js';
import { EngineContext, LayerContext } from './internal/context.js';
import { useLatest } from './internal/effects.js';

export interface InputProviderProps extends Omit<InputManagerOptions, 'target'> {
  /** A manager of your own. Without it, the provider makes one from its other props. */
  readonly manager?: InputManager | undefined;
  /**
   * An element, or a ref to one, that embeds the game in a page. `null` waits for the element.
   * Defaults to the window.
   */
  readonly target?: InputTarget | null | undefined;
  /** The game. */
  readonly children?: React.ReactNode;
}

/** Gives the hooks inside it another manager than the shared one. It renders no element. */
export function InputProvider({
  manager,
  target,
  followRotation = false,
  storageKey,
  storage: ownStorage,
  onError,
  children,
}: InputProviderProps): React.ReactNode {
  // A provider inside a test rig's or a story's keeps its clock and pads.
  const world = React.useContext(EngineContext)?.world;
  const storage = ownStorage ?? world?.storage;
  const engine = React.useMemo(
    () =>
      manager
        ? engineOf(manager)
        : createEngine({ target: new GameTarget(target), storageKey, storage }, world),
    // oxlint-disable-next-line react/exhaustive-deps -- a new target or storage is handed to the manager, below
    [manager, storageKey, world],
  );
  const latestOnError = useLatest(onError);
  const hasOnError = !!onError;

  // The manager of an earlier key keeps the storage that it had, for the edits that it still owes.
  React.useInsertionEffect(() => {
    if (!manager) profilesOf(engine).setStorage(storage);
  });
  const hasStorage = !!storage;
  // An inline storage is a new object in each render, so only its coming or going is a reason to read.
  const hadStorage = React.useRef(hasStorage);
  React.useEffect(() => {
    if (!manager && hadStorage.current !== hasStorage) profilesOf(engine).load();
    hadStorage.current = hasStorage;
  }, [engine, manager, hasStorage]);
  // It must listen before a boundary inside reports an error of the first render.
  React.useInsertionEffect(() => {
    if (DEV) engine.world.environment.adoptReact?.(React);
    return hasOnError
      ? errorFeedOf(engine).listeners.add((error) => latestOnError.current?.(error))
      : undefined;
  }, [engine, hasOnError, latestOnError]);
  // A ref outside the provider is filled only after its layout effects.
  React.useEffect(() => {
    if (manager) return;
    engine.page.target?.set(target, followRotation);
    engine.lifecycle.followTarget();
  });
  React.useEffect(() => engine.lifecycle.start(), [engine]);

  return (
    <EngineContext.Provider value={engine}>
      <LayerContext.Provider value={undefined}>{children}</LayerContext.Provider>
    </EngineContext.Provider>
  );
}
