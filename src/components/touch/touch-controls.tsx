import { forwardRef, type ReactNode, type RefAttributes } from 'react';
import type { Feel } from '../../core/model/controls/feel.js';
import type { Actions } from '../../core/model/maps/types.js';
import type { Point } from '../../core/support/point.js';
import { ScreenControl, type ScreenControlProps } from './screen-control.js';

type Directional = 'vector' | 'axis' | 'delta';

type TouchControl<Kind, Own = unknown> = <MapActions extends Actions>(
  props: ScreenControlProps<MapActions, Kind> & Own & RefAttributes<HTMLButtonElement>,
) => ReactNode;

type AnyProps = ScreenControlProps<Actions, string>;

interface StickProps {
  /** It takes the half of the screen on its corner's side, and centres under the thumb. Defaults to `false`. */
  readonly floating?: boolean | undefined;
}

interface DPadProps {
  /** Eight directions, or with `false` four. Defaults to `true`. */
  readonly diagonals?: boolean | undefined;
}

/** In radii. */
const DPAD_CENTRE = 0.25;
/** A direction counts up to 67.5° to either side, which makes eight equal sectors. */
const DIAGONAL_SLOPE = 0.414;

function limitToCircle(value: Point): void {
  const length = Math.max(1, Math.hypot(value.x, value.y));
  value.x /= length;
  value.y /= length;
}

function snapTo(slope: number): Feel['shape'] {
  return (value) => {
    const { x, y } = value;
    const isPushed = Math.hypot(x, y) > DPAD_CENTRE;
    value.x = isPushed && Math.abs(x) > Math.abs(y) * slope ? Math.sign(x) : 0;
    value.y = isPushed && Math.abs(y) >= Math.abs(x) * slope ? Math.sign(y) : 0;
  };
}

const FIXED: Feel = { floats: false, shape: limitToCircle };
const FLOATING: Feel = { floats: true, shape: limitToCircle };
const EIGHT_WAY: Feel = { floats: false, shape: /* @__PURE__ */ snapTo(DIAGONAL_SLOPE) };
const FOUR_WAY: Feel = { floats: false, shape: /* @__PURE__ */ snapTo(1) };
const PUSH: Feel = { floats: false, shape: (value) => void (value.x = 1) };

/** An on-screen analog stick for a vector, a delta or (left and right) an axis action. */
export const TouchStick = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps & StickProps>(
  function TouchStick({ floating, ...props }, ref) {
    return (
      <ScreenControl {...props} ref={ref} variant="stick" feel={floating ? FLOATING : FIXED} />
    );
  },
) as TouchControl<Directional, StickProps>;

/** An on-screen d-pad for a vector, a delta or an axis action. A thumb can roll across it. */
export const TouchDPad = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps & DPadProps>(
  function TouchDPad({ diagonals = true, ...props }, ref) {
    return (
      <ScreenControl {...props} ref={ref} variant="dpad" feel={diagonals ? EIGHT_WAY : FOUR_WAY} />
    );
  },
) as TouchControl<Directional, DPadProps>;

/** An on-screen button for a button action. It shows its children, or else the action's label. */
export const TouchButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps>(
  function TouchButton(props, ref) {
    return <ScreenControl {...props} ref={ref} variant="button" feel={PUSH} />;
  },
) as TouchControl<'button'>;
