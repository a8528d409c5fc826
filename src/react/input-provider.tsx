import * as React from 'react';
import { GameTarget, type InputTarget } from '../core/devices/page/target.js';
import { errorFeedOf } from '../core/features/error-feed/error-feed.js';
import { SavedProfiles } from '../core/features/profiles/saved.js';
import { profilesOf } from '../core/features/profiles/store.js';
import { createEngine } from '../core/manager/engine.js';
import type { InputManager, InputManagerOptions } from '../core/manager/manager-types.js';
import { engineOf } from '../core/manager/manager.js';
import { sharedEngine } from '../core/manager/shared-engine.js';
import { createSavedProfiles } from '../core/manager/storage.js';
import { DEV } from '../core/support/dev.js';
import { EngineContext, LayerContext, SavedProfilesContext } from './internal/context.js';
import { useCommitEffect, useIsMounted, useLatest } from './internal/effects.js';
import { useSharedClaim } from './internal/use-shared-claim.js';

/** The props of `<InputProvider>`. */
export interface InputProviderProps extends Omit<InputManagerOptions, 'target'> {
  /** A manager of your own, in place of the shared one. */
  readonly manager?: InputManager | undefined;
  /**
   * An element, or a ref to one, that embeds the game in a page and gives it a manager of its own.
   * `null` waits for the element. Defaults to the window.
   */
  readonly target?: InputTarget | null | undefined;
  /** The game. */
  readonly children?: React.ReactNode;
}

/** Runs a layout effect before those of its later siblings, which their parent's cannot. */
function FirstEffect(props: { effect: React.EffectCallback; dependencies: unknown[] }): null {
  useCommitEffect(props.effect, props.dependencies);
  return null;
}

/**
 * Configures the page's shared manager. With a `target` or a `manager`, or as a second provider, it
 * gives the hooks inside it another one. It renders no element.
 */
export function InputProvider(props: InputProviderProps): React.ReactNode {
  const { manager, target, followRotation, storageKey, onError, children } = props;
  // A provider inside a test rig's or a story's keeps its clock and pads.
  const world = React.useContext(EngineContext)?.world;
  const storage = props.storage ?? world?.storage;
  const hasStorage = !!storage;
  const mayShare = !manager && !world && target === undefined && typeof document !== 'undefined';
  const [isShared, claimShared] = useSharedClaim(props, mayShare);
  const engine = React.useMemo(() => {
    if (manager) return engineOf(manager);
    return isShared ? sharedEngine() : createEngine(new GameTarget(target), world);
    // oxlint-disable-next-line react/exhaustive-deps -- a new target is handed to the manager, below
  }, [manager, isShared, world]);
  const saved = React.useMemo(
    () => (manager ? undefined : createSavedProfiles({ storageKey, storage }, engine.world)),
    // oxlint-disable-next-line react/exhaustive-deps -- an inline storage is a new object in each render
    [engine, manager, storageKey, hasStorage],
  );
  const latestOnError = useLatest(onError);
  const isMounted = useIsMounted();
  const hasOnError = !!onError;

  function openProfiles(): (() => void) | undefined {
    const release = claimShared();
    if (saved && (release || !isShared)) profilesOf(engine).open(saved);
    return release;
  }
  React.useInsertionEffect(() => saved?.setStorage(storage));
  // The shared manager outlives its provider, and must not keep that game's key or players.
  React.useEffect(() => {
    const profiles = profilesOf(engine);
    return () => {
      if (!isShared || profiles.saved !== saved) return;
      profiles.open(new SavedProfiles({}));
      if (!isMounted()) engine.transaction.run(engine.resets.notify);
    };
    // oxlint-disable-next-line react/exhaustive-deps -- it only reads a ref
  }, [engine, isShared, saved]);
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
      <SavedProfilesContext.Provider value={saved}>
        <FirstEffect effect={openProfiles} dependencies={[engine, saved, mayShare]} />
        <LayerContext.Provider value={undefined}>{children}</LayerContext.Provider>
      </SavedProfilesContext.Provider>
    </EngineContext.Provider>
  );
}
