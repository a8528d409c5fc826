import { useMemo } from 'react';
import {
  initialLook,
  promptOf,
  takeLook,
  watchLook,
  type ActionPromptOptions,
} from '../core/features/prompts/look.js';
import { screenPromptOf } from '../core/features/prompts/screen-prompt.js';
import { drawnControlsOf, type DrawnControl } from '../core/features/screen-controls/drawn.js';
import type { Engine } from '../core/manager/engine.js';
import { checkActionName } from '../core/model/maps/options.js';
import type { ActionMap, ActionName, Actions } from '../core/model/maps/types.js';
import { PROMPT } from '../core/model/texts/controls.js';
import { DEV } from '../core/support/dev.js';
import { useEngine, usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';
import { useLocalization, useTexts } from './locale/context.js';
import { useActionLabel } from './locale/use-action-label.js';

export type { ActionPromptOptions };

const createLookStore = (engine: Engine, player: number | undefined) =>
  createStore(engine, {
    initial: initialLook(),
    take: (previous) => takeLook(engine, player, previous),
    watch: (throttle) => watchLook(engine, () => throttle.now()),
  });

/** All that decides how a player's bindings look. */
export function usePromptLook(player: number | undefined) {
  const engine = useRunningEngine();
  const look = useStore(useMemo(() => createLookStore(engine, player), [engine, player]));
  return { ...look, ...useLocalization().controlNames };
}

export function usePrompt(map: ActionMap, action: string, options: ActionPromptOptions) {
  if (DEV) checkActionName(map, action);
  const player = usePlayer(options.player);
  return promptOf(useEngine(), usePromptLook(player), map, action, { ...options, player });
}

/** The on-screen control of an action, if one is mounted. */
function useControlOnScreen(
  map: string,
  action: string,
  player: number | undefined,
  enabled: boolean,
): DrawnControl | undefined {
  const drawn = drawnControlsOf(useEngine());
  const getState = () => (enabled ? drawn.find(map, action, player) : undefined);
  return useStore({ initial: undefined, getState, subscribe: drawn.changes.add });
}

/** A prompt which, on a touch screen, gives an action with no gesture its on-screen control. */
export function useScreenPrompt(map: ActionMap, action: string, options: ActionPromptOptions) {
  const prompt = usePrompt(map, action, options);
  const t = useTexts('prompt', PROMPT);
  const label = useActionLabel()({ map, action });
  const isOnTouch = prompt.device === 'touch' && !prompt.binding;
  const drawn = useControlOnScreen(map.id, action, usePlayer(options.player), isOnTouch);
  const screen = isOnTouch ? screenPromptOf(map.actions[action]!, label, drawn, t) : undefined;
  return { ...prompt, onScreen: undefined, ...screen };
}

/**
 * The action's current binding in words, such as `'Space'` or `'Cross'`, or `''` if it is unbound.
 * It follows rebinding, the device used last, the pad's family and the keyboard layout.
 *
 * @param map - The map that has the action. It need not be active.
 * @param action - The action whose binding to name.
 * @returns The binding's name, in the words of the locale.
 */
export function useActionPrompt<MapActions extends Actions>(
  map: ActionMap<MapActions>,
  action: ActionName<MapActions>,
  options: ActionPromptOptions = {},
): string {
  return useScreenPrompt(map, action, options).text;
}
