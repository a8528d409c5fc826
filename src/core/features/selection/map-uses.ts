import type { Activation } from '../../runtime/actions/activation.js';
import type { Activations } from '../../runtime/actions/activations.js';
import { onePer } from '../../support/one-per.js';

interface Watched {
  uses: readonly Activation[] | undefined;
  readonly listeners: Set<() => void>;
}

/** The game's own uses of each map that a selector shows, so that none hears of other maps. */
export const mapUsesOf = /* @__PURE__ */ onePer((activations: Activations) => {
  const watched = new Map<string, Watched>();
  activations.changes.add(({ map, isPassive }) => {
    const entry = isPassive ? undefined : watched.get(map.id);
    if (!entry) return;
    entry.uses = undefined;
    for (const listener of entry.listeners) listener();
  });
  return {
    /** Oldest first. The id must be watched. */
    of: (id: string): readonly Activation[] =>
      (watched.get(id)!.uses ??= activations.usesOf(id).filter((use) => !use.isPassive)),

    watch(id: string, listener: () => void): () => void {
      const entry = watched.get(id) ?? { uses: undefined, listeners: new Set() };
      watched.set(id, entry);
      entry.listeners.add(listener);
      return () => {
        entry.listeners.delete(listener);
        if (!entry.listeners.size) watched.delete(id);
      };
    },
  };
});
