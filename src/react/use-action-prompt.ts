import { useMemo } from 'react';
import { lastUsedOf } from '../core/features/players/last-used.js';
import { profilesOf, settingsOf } from '../core/features/profiles/store.js';
import { keyboardLayoutOf } from '../core/features/prompts/keyboard-layout.js';
import { promptBinding } from '../core/features/prompts/prompt.js';
import { drawnControlsOf, type DrawnControl } from '../core/features/screen-controls/drawn.js';
import type { Engine } from '../core/manager/engine.js';
import { isApple } from '../core/model/controls/keys.js';
import { padFamily, type PadFamily } from '../core/model/controls/pad-family.js';
import { bindingLabel, type LabelStyle } from '../core/model/labels/labels.js';
import { middleButtonsOf } from '../core/model/labels/playstation.js';
import { checkActionName } from '../core/model/maps/options.js';
import type { ActionMap, ActionName, Actions } from '../core/model/maps/types.js';
import { EMPTY_PROFILE, hasEntriesFor } from '../core/model/profile/format.js';
import { PROMPT } from '../core/model/texts/controls.js';
import { allOf } from '../core/support/cleanups.js';
import { DEV } from '../core/support/dev.js';
import { share } from '../core/support/snapshots.js';
import { useEngine, usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';
import { useLocalization, useTexts } from './locale/context.js';
import { useActionLabel } from './locale/use-action-label.js';

/** The options of `useActionPrompt`. */
export interface ActionPromptOptions {
  /** Whose binding and device to show. Defaults to the player in scope, or else anyone. */
  readonly player?: number | undefined;
  /** Shows this kind of device. Defaults to the one used last. */
  readonly device?: 'keyboard' | 'gamepad' | 'touch' | (string & {}) | undefined;
  /** Shows this family's symbols. Defaults to those of the player's pad. */
  readonly family?: PadFamily | undefined;
}

function createLookStore(engine: Engine, player: number | undefined) {
  const layout = keyboardLayoutOf(engine);
  const initial = {
    profile: EMPTY_PROFILE,
    /** Where no player is named, the one whose device was used last, and their profile. */
    lastPlayer: 0,
    lastProfile: EMPTY_PROFILE,
    device: undefined as string | undefined,
    family: 'generic' as LabelStyle['family'],
    middleButtons: undefined as LabelStyle['middleButtons'],
    layout: new Map() as LabelStyle['layout'],
    apple: false,
  };
  return createStore(engine, {
    initial,
    take(previous) {
      const unit = lastUsedOf(engine).unitOf(player);
      const pad =
        unit?.kind === 'gamepad'
          ? unit
          : (engine.units.pads.find((other) => other.player === (player ?? 0)) ??
            engine.units.pads[0]);
      const chosen = settingsOf(engine, player).padFamily;
      const family = chosen === 'auto' ? (pad ? padFamily(pad.id) : previous.family) : chosen;
      const lastPlayer = player ?? Math.max(0, unit?.player ?? 0);
      return share(previous, {
        profile: profilesOf(engine).of(player),
        lastPlayer,
        lastProfile: profilesOf(engine).of(lastPlayer),
        device: unit?.kind,
        family,
        middleButtons: pad ? middleButtonsOf(pad.id) : previous.middleButtons,
        layout: layout.characters,
        apple: isApple(),
      });
    },
    watch(throttle) {
      const refresh = () => throttle.now();
      return allOf(
        layout.subscribe(refresh),
        ...[lastUsedOf(engine).changes, profilesOf(engine).changes, engine.units.changes].map(
          (changes) => changes.add(refresh),
        ),
      );
    },
  });
}

/** All that decides how a player's bindings look. */
export function usePromptLook(player: number | undefined) {
  const engine = useRunningEngine();
  const look = useStore(useMemo(() => createLookStore(engine, player), [engine, player]));
  return { ...look, ...useLocalization().controlNames };
}

export function usePrompt(map: ActionMap, action: string, options: ActionPromptOptions) {
  if (DEV) checkActionName(map, action);
  const player = usePlayer(options.player);
  const look = usePromptLook(player);
  const device = options.device ?? look.device;
  const style = { ...look, family: options.family ?? look.family };
  const { lookup } = useEngine().units;
  const binding = hasEntriesFor(look.lastProfile, map.id)
    ? promptBinding(look.lastProfile, { map, action, player: look.lastPlayer, lookup }, device)
    : promptBinding(look.profile, { map, action, player, lookup }, device);
  return { binding, device, style, text: binding ? bindingLabel(binding, style) : '' };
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

const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };

/** A prompt which, on a touch screen, gives an action with no gesture its on-screen control. */
export function useScreenPrompt(map: ActionMap, action: string, options: ActionPromptOptions) {
  const prompt = usePrompt(map, action, options);
  const t = useTexts('prompt', PROMPT);
  const label = useActionLabel()({ map, action });
  const { kind, options: own } = map.actions[action]!;
  const isOnTouch = prompt.device === 'touch' && !prompt.binding;
  const drawn = useControlOnScreen(map.id, action, usePlayer(options.player), isOnTouch);
  if (!drawn && (!isOnTouch || own.touch === false)) return { ...prompt, onScreen: undefined };
  // In a menu the controls are not mounted, so the kind of action has to tell.
  const { variant = kind === 'button' ? 'button' : 'stick', face, arm } = drawn ?? {};
  const control = arm ? `${t(variant)} ${ARROWS[arm]}` : t(variant);
  const name = typeof face === 'string' ? face : label;
  return {
    ...prompt,
    text: variant === 'button' ? t('quotedButton', { name }) : control,
    onScreen: {
      variant,
      face,
      arm,
      name: typeof face === 'string' ? t('namedButton', { name }) : control,
    },
  };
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
