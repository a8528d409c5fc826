/** A read as a row of numbers: its time, then `STRIDE` numbers for each action. */
import type { ActionKind, ButtonState, VectorState } from '../../model/maps/types.js';

export const STRIDE = 6;
// Places within an action's numbers. A button's or axis's value is at X.
export const FLAGS = 0;
export const PRESSES = 1;
export const X = 2;
export const Y = 3;
export const DURATION = 4;
export const PROGRESS = 5;

export const IS_HELD = 1;
const IS_RELEASED = 2;
const IS_CANCELED = 4;

type AnyState = ButtonState & VectorState;
export type MutableState = { -readonly [Field in keyof AnyState]: AnyState[Field] };

export const placeOf = (action: number): number => 1 + action * STRIDE;

export const createRow = (actions: number): Float64Array => new Float64Array(placeOf(actions));

// In both functions each kind has its own lines, and they come before the fields that all kinds
// share. Otherwise V8 takes the state for any of the three shapes, and boxes each number.

/** Adding 0 turns -0 into 0, which is what is stored, so live play and replay see the same. */
export function storeState(row: Float64Array, at: number, kind: ActionKind, state: AnyState): void {
  if (kind === 'button') {
    row[at + X] = state.value + 0;
    row[at + DURATION] = state.duration + 0;
    row[at + PROGRESS] = state.progress + 0;
  } else if (kind === 'axis') {
    row[at + X] = state.value + 0;
  } else {
    row[at + X] = state.x + 0;
    row[at + Y] = state.y + 0;
  }
  row[at + PRESSES] = state.presses;
  row[at + FLAGS] =
    (state.held ? IS_HELD : 0) |
    (state.released ? IS_RELEASED : 0) |
    (state.canceled ? IS_CANCELED : 0);
}

export function loadState(
  row: Float64Array,
  at: number,
  kind: ActionKind,
  state: MutableState,
): void {
  if (kind === 'button') {
    state.value = row[at + X]!;
    state.duration = row[at + DURATION]!;
    state.progress = row[at + PROGRESS]!;
  } else if (kind === 'axis') {
    state.value = row[at + X]!;
  } else {
    state.x = row[at + X]!;
    state.y = row[at + Y]!;
  }
  const flags = row[at + FLAGS]!;
  state.held = (flags & IS_HELD) !== 0;
  state.released = (flags & IS_RELEASED) !== 0;
  state.canceled = (flags & IS_CANCELED) !== 0;
  state.presses = row[at + PRESSES]! | 0;
  state.pressed = state.presses > 0;
}
