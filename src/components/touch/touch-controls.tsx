import { forwardRef, type ReactNode, type RefAttributes } from 'react';
import type { Actions } from '../../core/model/maps/types.js';
import { ScreenControl, type ScreenControlProps } from './screen-control.js';

type Directional = 'vector' | 'axis' | 'delta';

type AnyProps = ScreenControlProps<Actions, string>;

interface StickProps {
  /** It takes the half of the screen on its corner's side, and centres under the thumb. Defaults to `false`. */
  readonly floating?: boolean | undefined;
}

interface DPadProps {
  /** Eight directions, or with `false` four. Defaults to `true`. */
  readonly diagonals?: boolean | undefined;
}

interface ButtonProps {
  /** A thumb can slide between the buttons that have it, and lets go as it leaves one. Defaults to `false`. */
  readonly slide?: boolean | undefined;
}

/** The props of `<TouchStick>`. */
export type TouchStickProps<MapActions extends Actions> = ScreenControlProps<
  MapActions,
  Directional
> &
  StickProps;
/** The props of `<TouchDPad>`. */
export type TouchDPadProps<MapActions extends Actions> = ScreenControlProps<
  MapActions,
  Directional
> &
  DPadProps;
/** The props of `<TouchButton>`. */
export type TouchButtonProps<MapActions extends Actions> = ScreenControlProps<
  MapActions,
  'button'
> &
  ButtonProps;

/** An on-screen analog stick for a vector, a delta or (left and right) an axis action. */
export const TouchStick = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps & StickProps>(
  function TouchStick(props, ref) {
    return <ScreenControl {...props} ref={ref} variant="stick" />;
  },
) as <MapActions extends Actions>(
  props: TouchStickProps<MapActions> & RefAttributes<HTMLButtonElement>,
) => ReactNode;

/** An on-screen d-pad for a vector, a delta or an axis action. A thumb can roll across it. */
export const TouchDPad = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps & DPadProps>(
  function TouchDPad(props, ref) {
    return <ScreenControl {...props} ref={ref} variant="dpad" />;
  },
) as <MapActions extends Actions>(
  props: TouchDPadProps<MapActions> & RefAttributes<HTMLButtonElement>,
) => ReactNode;

/** An on-screen button for a button action. It shows its children, or else the action's label. */
export const TouchButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, AnyProps & ButtonProps>(
  function TouchButton(props, ref) {
    return <ScreenControl {...props} ref={ref} variant="button" />;
  },
) as <MapActions extends Actions>(
  props: TouchButtonProps<MapActions> & RefAttributes<HTMLButtonElement>,
) => ReactNode;
