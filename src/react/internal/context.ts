import { createContext, useContext, useMemo } from 'react';
import type { Layer } from '../../core/features/layers/layers.js';
import type { SavedProfiles } from '../../core/features/profiles/saved.js';
import type { Engine } from '../../core/manager/engine.js';
import { sharedEngine } from '../../core/manager/shared-engine.js';
import type { Scope } from '../../core/runtime/errors/scope.js';

export const EngineContext = /* @__PURE__ */ createContext<Engine | undefined>(undefined);
export const SavedProfilesContext = /* @__PURE__ */ createContext<SavedProfiles | undefined>(
  undefined,
);
export const LayerContext = /* @__PURE__ */ createContext<Layer | undefined>(undefined);
export const ScopeContext = /* @__PURE__ */ createContext<Scope | undefined>(undefined);
/** Inside a `<GameShell>`, gives a scope that its pause interrupts too. */
export const PausableContext = /* @__PURE__ */ createContext<
  ((scope: Scope | undefined) => Scope) | undefined
>(undefined);
export const PlayerContext = /* @__PURE__ */ createContext<number | undefined>(undefined);

/** The nearest provider's engine, or the one that hooks share. It is not started by this. */
export function useEngine(): Engine {
  return useContext(EngineContext) ?? sharedEngine();
}

/** The scope of what a pause stops, as loops and rumble. Input is left to the pause menu's layer. */
export function usePausableScope(): Scope | undefined {
  const scope = useContext(ScopeContext);
  const pausable = useContext(PausableContext);
  return useMemo(() => pausable?.(scope) ?? scope, [pausable, scope]);
}

/** The player that an option names, or else the nearest `PlayerScope`'s. */
export function usePlayer(option?: number): number | undefined {
  const scoped = useContext(PlayerContext);
  return option ?? scoped;
}
