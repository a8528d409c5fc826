import { toList } from '../../support/lists.js';
import type { Checked, ControlText } from '../controls/names.js';
import type {
  Action,
  ActionKind,
  ActionOptions,
  AxisOptions,
  Binding,
  ButtonOptions,
  DeltaOptions,
  VectorOptions,
} from './types.js';

/** One binding or a list of them, before their spelling is checked. */
export type BindingsText = Binding<ControlText> | readonly Binding<ControlText>[];

type Maker<Kind extends ActionKind, Options> = <const Given extends BindingsText>(
  bindings: Checked<Given>,
  options?: Options,
) => Action<Kind>;

function maker<Kind extends ActionKind>(kind: Kind) {
  return (bindings: unknown, options = {}): Action<Kind> => ({
    kind,
    bindings: toList(bindings as Binding),
    options,
  });
}

/** An action that is pressed and released, with a `value` from 0 to 1. */
export const button: Maker<'button', ButtonOptions> = /* @__PURE__ */ maker('button');
/** An action with a `value` from -1 to 1. */
export const axis: Maker<'axis', AxisOptions> = /* @__PURE__ */ maker('axis');
/** A direction `x`, `y` with a length of at most 1. */
export const vector: Maker<'vector', VectorOptions> = /* @__PURE__ */ maker('vector');
/** The distance `x`, `y` moved since the last read, by mouse, wheel, stick or keys. */
export const delta: Maker<'delta', DeltaOptions> = /* @__PURE__ */ maker('delta');
/** Where the pointer is, in the target's pixels or through `toWorld`. */
export const point: Maker<'point', ActionOptions> = /* @__PURE__ */ maker('point');

/** The keys at the W, A, S and D positions, on any layout. */
export const WASD = /* @__PURE__ */ Object.freeze({
  up: 'KeyW',
  down: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
} as const);
/** The arrow keys. */
export const ARROWS = /* @__PURE__ */ Object.freeze({
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
} as const);
