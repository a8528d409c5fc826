import { useMemo } from 'react';
import type { Engine } from '../core/manager/engine.js';
import { toModifiers, type Key, type Modifiers } from '../core/model/controls/keys.js';
import type { KeyControl } from '../core/model/controls/names.js';
import { parseControl } from '../core/model/controls/parse.js';
import { resolveControl } from '../core/model/controls/resolve.js';
import type { Signal } from '../core/runtime/signals/signal.js';
import { shallowEqual } from '../core/support/snapshots.js';
import { usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';

/** The keyboard at one moment. It is immutable. */
export interface KeyboardState {
  /** The held keys by position, in the order in which they were pressed. */
  readonly held: ReadonlySet<Key>;
  /** Also takes `'Shift'`, `'Mod'` and `'Char.z'`. */
  isHeld(this: void, key: KeyControl): boolean;
  /** Which of Shift, Control, Alt and Meta are held. */
  readonly modifiers: Modifiers;
}

function toKeyboardState(keys: readonly Signal[]): KeyboardState {
  const names = new Set(keys.flatMap(({ control, char }) => [control, char]));
  return Object.freeze({
    held: new Set(keys.map(({ control }) => control as Key)),
    isHeld: (key: string) =>
      parseControl(key)
        .split('+')
        .every((name) => resolveControl(name)?.parts.some(({ control }) => names.has(control))),
    modifiers: toModifiers(keys.reduce((bits, { modifier }) => bits | modifier, 0)),
  });
}

/** Whether the keyboard and mouse serve a player: as their own, or through a map's `players`. */
export function hasKeyboard(engine: Engine, player: number | undefined): boolean {
  if (player === undefined || player === engine.units.keyboard.player) return true;
  return engine.activations.all.some(
    (use) => use.player === player && use.actions.some((action) => action.variant?.sharesKeyboard),
  );
}

function createKeyboardStore(engine: Engine, player: number | undefined) {
  const { routes, router } = engine;
  const { keyboard } = engine.units;
  const heldKeys = () =>
    routes.live.map(({ signal }) => signal).filter(({ unit }) => unit === keyboard);
  return createStore(engine, {
    initial: toKeyboardState([]),
    take(previous) {
      const next = toKeyboardState(hasKeyboard(engine, player) ? heldKeys() : []);
      return shallowEqual(next.held, previous.held) ? previous : next;
    },
    watch: (throttle) =>
      router.observers.add(({ signal }) => signal.unit === keyboard && throttle.now()),
  });
}

/**
 * The keyboard as it is, whatever the layers and masks. It renders when the result changes.
 *
 * @param select - Picks what the component shows, so that it renders only when that changes.
 * @returns What `select` gives, or without one all that it would be given.
 */
export function useKeyboard<Selected = KeyboardState>(
  select?: (keyboard: KeyboardState) => Selected,
): Selected {
  const engine = useRunningEngine();
  const player = usePlayer();
  return useStore(
    useMemo(() => createKeyboardStore(engine, player), [engine, player]),
    select,
  );
}
