import { useCallback, useEffect, useMemo } from 'react';
import { addPlayerFollower, seatsOf } from '../core/features/players/seats.js';
import { lastPressedPad } from '../core/features/rumble/rumble.js';
import type { Engine } from '../core/manager/engine.js';
import { PAD_BUTTONS, type PadButton } from '../core/model/controls/names.js';
import { padFamily, type PadFamily } from '../core/model/controls/pad-family.js';
import { isPad, type PadUnit } from '../core/runtime/signals/unit.js';
import { allOf } from '../core/support/cleanups.js';
import { share } from '../core/support/snapshots.js';
import { usePlayer } from './internal/context.js';
import { useRunningEngine } from './internal/effects.js';
import { createStore, useStore } from './internal/store.js';
import { useRumbler, type Rumbler } from './use-rumble.js';

type Stick = { readonly x: number; readonly y: number };

/** What a pad is. It stays the same while the pad is connected. */
export interface GamepadInfo {
  /** The browser's index, or -1 with no pad. It can differ each time the pad connects. */
  readonly index: number;
  /** The browser's name for the model. Identical pads have the same. */
  readonly id: string;
  /** Whose button symbols it has. */
  readonly family: PadFamily;
}

/** A pad at one moment. It is immutable. With no pad, everything is at rest. */
export interface GamepadState extends GamepadInfo {
  /** Whether there is such a pad. Without one, everything is at rest. */
  readonly connected: boolean;
  /** Each button by position, such as `South`. A trigger's `value` runs from 0 to 1. */
  readonly buttons: Readonly<Record<PadButton, { readonly held: boolean; readonly value: number }>>;
  /** From -1 to 1, with no dead zone. */
  readonly leftStick: Stick;
  /** From -1 to 1, with no dead zone. */
  readonly rightStick: Stick;
  /** The browser's own numbers, also for a pad with no standard mapping. */
  readonly raw: { readonly buttons: readonly number[]; readonly axes: readonly number[] };
  /** Rumbles this pad, as `useRumble` does a player's. */
  readonly rumble: Rumbler['rumble'];
}

function toInfo(pad: PadUnit | undefined): GamepadInfo {
  return { index: pad?.slot ?? -1, id: pad?.id ?? '', family: padFamily(pad?.id ?? '') };
}

function toState(
  pad: PadUnit | undefined,
  rumble: GamepadState['rumble'],
  previous?: GamepadState,
): GamepadState {
  const buttons = PAD_BUTTONS.map((name) => {
    const signal = pad?.signals.get(name);
    return [name, share(previous?.buttons[name], { held: !!signal?.down, value: signal?.x ?? 0 })];
  });
  const stick = (name: 'leftStick' | 'rightStick', control: string) => {
    const { x = 0, y = 0 } = pad?.signals.get(control) ?? {};
    return share(previous?.[name], { x, y });
  };
  return share(previous, {
    connected: !!pad,
    ...toInfo(pad),
    buttons: share(previous?.buttons, Object.fromEntries(buttons) as GamepadState['buttons']),
    leftStick: stick('leftStick', 'LeftStick'),
    rightStick: stick('rightStick', 'RightStick'),
    raw: share(previous?.raw, {
      buttons: share(
        previous?.raw.buttons,
        Array.from(pad?.native.buttons ?? [], (button) => button?.value || 0),
      ),
      axes: share(previous?.raw.axes, Array.from(pad?.native.axes ?? [])),
    }),
    rumble,
  });
}

function choosePad(
  engine: Engine,
  index: number | undefined,
  player: number | undefined,
): PadUnit | undefined {
  const pads = engine.units.pads.filter(
    (pad) => (index ?? pad.slot) === pad.slot && (player ?? pad.player) === pad.player,
  );
  return lastPressedPad(pads);
}

function createGamepadStore(
  engine: Engine,
  index: number | undefined,
  player: number | undefined,
  rumble: Rumbler['rumble'],
) {
  return createStore(engine, {
    initial: toState(undefined, rumble),
    take: (previous) => toState(choosePad(engine, index, player), rumble, previous),
    watch: (throttle) =>
      allOf(
        engine.units.changes.add(() => throttle.now()),
        seatsOf(engine).changes.add(() => throttle.now()),
        engine.router.observers.add(({ signal: { unit, shape, pressed, released } }) => {
          if (!isPad(unit)) return;
          if (shape === 'button' && (pressed || released)) throttle.now();
          else throttle.soon();
        }),
      ),
  });
}

/**
 * A pad as it is, whatever the layers and masks: the one at `index`, or else the one used last. It
 * renders when the result changes, at most once a frame for sticks and triggers.
 *
 * @param index - The browser's index of the pad. Defaults to the pad used last.
 * @param select - Picks what the component shows, so that it renders only when that changes.
 * @returns What `select` gives, or without one all that it would be given.
 */
export function useGamepad<Selected = GamepadState>(
  index?: number,
  select?: (pad: GamepadState) => Selected,
): Selected;
/** Selects from the pad that was used last. */
export function useGamepad<Selected>(select: (pad: GamepadState) => Selected): Selected;
export function useGamepad<Selected>(
  first?: number | ((pad: GamepadState) => Selected),
  second?: (pad: GamepadState) => Selected,
): Selected {
  const [index, select] = typeof first === 'function' ? [undefined, first] : [first, second];
  const engine = useRunningEngine();
  const player = usePlayer();
  useEffect(() => (player === undefined ? undefined : addPlayerFollower(engine)), [engine, player]);
  const choose = useCallback(() => [choosePad(engine, index, player)], [engine, index, player]);
  const { rumble } = useRumbler(engine, player, choose);
  return useStore(
    useMemo(
      () => createGamepadStore(engine, index, player, rumble),
      [engine, index, player, rumble],
    ),
    select,
  );
}

function createGamepadsStore(engine: Engine) {
  return createStore<readonly GamepadInfo[]>(engine, {
    initial: Object.freeze([]),
    take: (previous) =>
      share(
        previous,
        engine.units.pads.map((pad) =>
          share(
            previous.find(({ index }) => index === pad.slot),
            toInfo(pad),
          ),
        ),
      ),
    watch: (throttle) => engine.units.changes.add(() => throttle.now()),
  });
}

/**
 * The connected pads, in the order of their index. It renders when one connects or disconnects.
 *
 * @returns A list with these for each pad.
 */
export function useGamepads(): readonly GamepadInfo[] {
  const engine = useRunningEngine();
  return useStore(useMemo(() => createGamepadsStore(engine), [engine]));
}
