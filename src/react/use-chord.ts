import { useMemo } from 'react';
import type { Checked, ControlText } from '../core/model/controls/names.js';
import { createMap } from '../core/model/maps/define-action-map.js';
import type {
  ActionEvent,
  Binding,
  ButtonOptions,
  RoutingOptions,
} from '../core/model/maps/types.js';
import type { Activation } from '../core/runtime/actions/activation.js';
import { toList } from '../core/support/lists.js';
import { useEngine } from './internal/context.js';
import { createStore, useStore } from './internal/store.js';
import { useActivation } from './internal/use-activation.js';

/** A control or a chord, such as `'Mod+KeyS'`, or a list of them. */
type Chords = ControlText | readonly ControlText[];
type ChordHandler = (event: ActionEvent) => unknown;

/** The options of `useChord` and `useChordHeld`. */
export interface UseChordOptions
  extends
    RoutingOptions,
    Omit<ButtonOptions, 'label' | 'required' | 'remappable' | 'renamedFrom' | 'unless'> {
  /** `false` cancels the chord if it is held, and deactivates it. Defaults to `true`. */
  readonly enabled?: boolean | undefined;
  /** The player has let go of the chord. */
  readonly onRelease?: ChordHandler | undefined;
  /** The chord was taken away while held, so no release will come. */
  readonly onCancel?: ChordHandler | undefined;
}

function useChordActivation(
  chords: unknown,
  onPress: ChordHandler | undefined,
  options: UseChordOptions,
): Activation {
  const { enabled, priority, global, player, onRelease, onCancel, ...buttonOptions } = options;
  // An inline interaction is new on each render, and its latest functions apply.
  const { interaction } = buttonOptions;
  const key = JSON.stringify([chords, buttonOptions]);
  const map = useMemo(
    () =>
      createMap('', {
        chord: { kind: 'button', bindings: toList(chords as Binding), options: buttonOptions },
      }),
    // oxlint-disable-next-line react/exhaustive-deps -- the key stands for inline arrays and objects
    [key, interaction],
  );
  return useActivation(map, {
    enabled,
    priority,
    global,
    player,
    onPress: onPress && { chord: onPress },
    onRelease: onRelease && { chord: onRelease },
    onCancel: onCancel && { chord: onCancel },
  });
}

/**
 * Calls the handler when a chord, or any in a list, is pressed. A single control is a chord of one.
 * It never causes a render.
 *
 * @param chords - Such as `'Mod+KeyS'`, or `['KeyE', 'Pad.West']`.
 * @param handler - Runs inside the DOM event. The latest render's is used.
 */
export function useChord<const Given extends Chords>(
  chords: Checked<Given>,
  handler: ChordHandler,
  options: UseChordOptions = {},
): void {
  useChordActivation(chords, handler, options);
}

/**
 * Whether a chord, or any in a list, is held. It renders when that changes.
 *
 * @param chords - Such as `'Shift'`, or `['Tab', 'Pad.Select']`.
 * @returns `true` from the press until the release or a cancel.
 */
export function useChordHeld<const Given extends Chords>(
  chords: Checked<Given>,
  options: UseChordOptions = {},
): boolean {
  const activation = useChordActivation(chords, undefined, options);
  const engine = useEngine();
  const store = useMemo(
    () =>
      createStore(engine, {
        initial: false,
        take: () => activation.actions[0]!.isHeld,
        watch: (throttle) => activation.listeners.add(() => throttle.now()),
      }),
    [engine, activation],
  );
  return useStore(store);
}
