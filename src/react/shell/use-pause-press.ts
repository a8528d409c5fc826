import { useEffect } from 'react';
import { chordsOf } from '../../core/model/maps/bindings.js';
import { createMap } from '../../core/model/maps/define-action-map.js';
import type { ActionMap, Binding } from '../../core/model/maps/types.js';
import { PRESS, REPEAT } from '../../core/reading/change.js';
import type { LiveAction } from '../../core/runtime/actions/live-action.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { Cleanups, allOf } from '../../core/support/cleanups.js';
import { DEV, warnOnce } from '../../core/support/dev.js';
import { useEngine } from '../internal/context.js';
import { useActivation } from '../internal/use-activation.js';

export interface PauseAction {
  readonly map: ActionMap;
  readonly action: string;
}

const PAUSE_CONTROLS = ['Escape', 'Pad.Start'] as Binding[];

/** The shell's own pause, which players can rebind. Its id keys what they have saved. */
export const createPauseMap = (label?: string, actionLabel?: string): ActionMap =>
  createMap(
    'react-game-input/shell',
    {
      pause: {
        kind: 'button',
        bindings: PAUSE_CONTROLS,
        options: { required: true, label: actionLabel },
      },
    },
    label ? { label } : {},
  );

const ownPause: PauseAction = { map: /* @__PURE__ */ createPauseMap(), action: 'pause' };

/** Below the game's maps and any menu, so that they keep a control that they bind. */
const PRIORITY = -1e8;

function warnOfRivals(map: ActionMap): void {
  for (const [name, { bindings }] of Object.entries(map.actions)) {
    const taken = bindings
      .flatMap(chordsOf)
      .find(([chord]) => PAUSE_CONTROLS.includes(chord as Binding));
    if (DEV && taken) {
      warnOnce(
        map,
        `"${map.id}.${name}" binds ${taken[0]}, so that does not pause the game. If this is your pause action, give <GameShell> pauseAction="${name}". Otherwise bind it to something else.`,
      );
    }
  }
}

/** The game's button of that name, or with no name the shell's own. */
export function findPauseAction(maps: readonly ActionMap[], action: string | undefined) {
  if (DEV && !action) maps.forEach(warnOfRivals);
  if (!action) return ownPause;
  const map = maps.find(({ actions }) => actions[action]?.kind === 'button');
  if (map) return { map, action };
  throw invalidOption(
    DEV ? `pauseAction is "${action}", but no button in \`maps\` has that name.` : '',
  );
}

/** Calls back when the game in play is asked to pause. The game's own action is only listened to. */
export function usePausePress({ map, action }: PauseAction, onPress: () => void, enabled: boolean) {
  const { activations, transaction } = useEngine();
  const isOwn = map === ownPause.map;
  useActivation(ownPause.map, {
    enabled: enabled && isOwn,
    priority: PRIORITY,
    onPress: { pause: onPress },
  });
  useEffect(() => {
    if (!enabled || isOwn) return undefined;
    const cleanups = new Cleanups();
    const hear = ({ name, change, activation }: LiveAction) => {
      if (name === action && (change.flags & (PRESS | REPEAT)) === PRESS)
        transaction.defer(onPress, undefined, activation.scope);
    };
    const listen = () => {
      cleanups.run();
      for (const use of activations.usesOf(map.id)) cleanups.add(use.listeners.add(hear));
    };
    listen();
    return allOf(activations.changes.add(listen), cleanups.run);
  }, [activations, transaction, map.id, action, onPress, enabled, isOwn]);
}

/** Gives the pause menu the controls that the player pauses with, and none of the map's others. */
export function useResumePress({ map, action }: PauseAction, onPress: () => void): void {
  const { preferences } = useEngine().activations;
  const { bindings } = preferences.customize(map.actions[action]!, map, action, undefined);
  const resuming = createMap('', { resume: { kind: 'button', bindings, options: {} } });
  useActivation(resuming, { priority: PRIORITY, onPress: { resume: onPress } });
}
