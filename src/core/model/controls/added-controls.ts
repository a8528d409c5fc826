/** The controls of the devices that ship with the package, and are added on demand. */

export const TOUCH_CONTROLS = {
  Tap: 'button',
  DoubleTap: 'button',
  LongPress: 'button',
  SwipeUp: 'button',
  SwipeDown: 'button',
  SwipeLeft: 'button',
  SwipeRight: 'button',
  Position: 'point',
  Drag: 'delta',
  Pan: 'delta',
  Pinch: 'delta',
  Rotate: 'delta',
} as const;

export const TILT_CONTROLS = { Lean: 'vector' } as const;

/** Notes and controllers count from 0 to 127. Middle C is `Note60`. */
export type MidiControls = Readonly<Record<`${'Note' | 'Controller'}${number}`, 'button'>> & {
  readonly PitchBend: 'axis';
};
