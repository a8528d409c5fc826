import type { AnyOptions } from './types.js';

/** The times that `true` stands for, in ms. */
export const HOLD_MS = 400;
export const TAP_MS = 200;
/** The longest gap in a series of taps. */
export const TAP_GAP_MS = 300;

/** 0 for an action with no `hold`. */
export const holdTimeOf = (hold: AnyOptions['hold']): number =>
  hold === true ? HOLD_MS : hold || 0;

export const isAdjustable = (repeat: AnyOptions['repeat']): boolean =>
  typeof repeat === 'object' && !!repeat.adjustable;

export function repeatTimesOf(repeat: AnyOptions['repeat']): { delay: number; interval: number } {
  const { delay, interval } = typeof repeat === 'object' ? repeat : {};
  return { delay: delay || 300, interval: interval || 100 };
}
