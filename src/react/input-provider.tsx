import * as React from 'react';
import { DEV } from '../core/support/dev.js';
import { GameTarget, type InputTarget } from '../core/devices/page/target.js';
import { Engine } from '../core/manager/engine.js';
import { errorFeedOf } from '../core/features/error-feed/error-feed.js';
import type { InputManager, InputManagerOptions } from '../core/manager/manager-types.js';
import { engineOf } from '../core/manager/manager.js';
import { EngineContext, LayerContext } from './internal/context.js';
import { useLatest } from './internal/effects.js';

export interface InputProviderProps extends Omit<InputManagerOptions, 'target'> {
  /** A manager of your own. Without it, the provider makes one from its other props. */
  readonly manager?: InputManager | undefined;
  /** An element, or a ref to one, that embeds the game in a page. `null` waits for the element. */
  readonly target?: InputTarget | null | undefined;
  readonly children?: React.ReactNode;
}

/** Gives the hooks inside it another manager than the shared one. It renders no element. */
export function InputProvider({
  manager,
  target,
  storageKey,
  storage,
  onError,
  children,
}: InputProviderProps): React.ReactNode {
  // A provider inside a test rig's keeps the rig's clock and pads.
  const environment = React.useContext(EngineContext)?.environment;
  const engine = React.useMemo(
    () =>
      manager
        ? engineOf(manager)
        : new Engine({ target: new GameTarget(target), storageKey, storage }, environment),
    // oxlint-disable-next-line react/exhaustive-deps -- a new target or storage is handed to the manager, below
    [manager, storageKey, environment],
  );
  const latestOnError = useLatest(onError);
  const hasOnError = !!onError;

  // The manager of an earlier key keeps the storage that it had, for the edits that it still owes.
  React.useInsertionEffect(() => {
    if (!manager) engine.profiles.setStorage(storage);
  });
  const hasStorage = !!storage;
  // An inline storage is a new object in each render, so only its coming or going is a reason to read.
  const hadStorage = React.useRef(hasStorage);
  React.useEffect(() => {
    if (!manager && hadStorage.current !== hasStorage) engine.profiles.load();
    hadStorage.current = hasStorage;
  }, [engine, manager, hasStorage]);
  // It must listen before a boundary inside reports an error of the first render.
  React.useInsertionEffect(() => {
    if (DEV) engine.environment.adoptReact?.(React);
    return hasOnError
      ? errorFeedOf(engine).listeners.add((error) => latestOnError.current?.(error))
      : undefined;
  }, [engine, hasOnError, latestOnError]);
  // A ref outside the provider is filled only after its layout effects.
  React.useEffect(() => {
    if (manager) return;
    engine.options.target?.set(target);
    engine.followTarget();
  });
  React.useEffect(() => engine.start(), [engine]);

  return (
    <EngineContext.Provider value={engine}>
      <LayerContext.Provider value={undefined}>{children}</LayerContext.Provider>
    </EngineContext.Provider>
  );
}
