import type { PadControl } from '../../model/controls/names.js';
import { isHeld } from '../../runtime/routing/is-held.js';
import type { PadUnit } from '../../runtime/signals/unit.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

/** A connected pad as it is now. The object is live. */
export interface RawGamepad {
  readonly index: number;
  readonly id: string;
  /** With no dead zone. */
  readonly leftStick: { readonly x: number; readonly y: number };
  readonly rightStick: { readonly x: number; readonly y: number };
  isHeld(this: void, control: PadControl): boolean;
}

const unitsByFace = /* @__PURE__ */ new WeakMap<object, PadUnit>();

/** The pad behind one of `manager.gamepads`. */
export const padBehind = (face: unknown): PadUnit | undefined => unitsByFace.get(face as object);

function stickOf(pad: PadUnit, name: string): RawGamepad['leftStick'] {
  return Object.freeze({
    get x() {
      return pad.signals.get(name)?.x ?? 0;
    },
    get y() {
      return pad.signals.get(name)?.y ?? 0;
    },
  });
}

/** One array, kept up to date, of what a game may see of each pad. */
export const rawGamepadsOf = /* @__PURE__ */ onePer(
  ({ units, routes }: Needs<'units' | 'routes'>) => {
    const faceOf = onePer((pad: PadUnit): RawGamepad => {
      const face = Object.freeze({
        index: pad.slot,
        id: pad.id,
        leftStick: stickOf(pad, 'LeftStick'),
        rightStick: stickOf(pad, 'RightStick'),
        isHeld: (control: string) => isHeld(routes, pad, control),
      });
      unitsByFace.set(face, pad);
      return face;
    });
    const faces = units.pads.map(faceOf);
    units.changes.add(() => faces.splice(0, Infinity, ...units.pads.map(faceOf)));
    return faces;
  },
);
