import { useMemo } from 'react';
import { saverOf } from '../../core/features/profiles/saver.js';
import { profilesOf } from '../../core/features/profiles/store.js';
import { ProfileEditor } from '../../core/features/profiles/profile-editor.js';
import { withProfile } from '../../core/model/profile/edit.js';
import type { Profiles } from '../../core/model/profile/format.js';
import {
  withPlacement,
  type LayoutAddress,
  type ControlLayout,
} from '../../core/model/profile/touch-layout.js';
import { useStore } from '../internal/store.js';
import { useSavingEngine } from '../internal/use-saving-engine.js';

export interface PlacementChange {
  readonly address: LayoutAddress;
  readonly player: number | undefined;
  readonly defaults: ControlLayout;
  readonly changes: Partial<ControlLayout>;
}

/** Saves changes of the touch layout, in steps that can be undone. */
export function useLayoutEdits() {
  const engine = useSavingEngine('TouchLayoutEditor');
  const { store, ...commands } = useMemo(() => {
    const profiles = profilesOf(engine);
    const editor = new ProfileEditor(engine, undefined);
    const withChange = (
      players: Profiles,
      { address, player, defaults, changes }: PlacementChange,
    ) =>
      withProfile(players, player, (profile) => withPlacement(profile, address, defaults, changes));
    return {
      store: {
        initial: { canUndo: false, problem: undefined },
        getState: () => ({
          canUndo: editor.canUndo(profiles.players),
          problem: saverOf(engine).problem,
        }),
        subscribe: profiles.changes.add,
      },
      /** Changes on the same topic are undone as one. */
      save: (all: readonly PlacementChange[], topic?: string) =>
        editor.edit((players) => all.reduce(withChange, players), topic),
      undo: () => editor.undo(),
    };
  }, [engine]);
  return { ...commands, ...useStore(store) };
}
