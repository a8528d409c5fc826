import type { PadReading } from '../../model/calibration/format.js';
import { getNavigator, isBrowser } from '../../support/globals.js';

/**
 * Chromium on Android puts every pad in the standard order, but says so only for those it knows. A
 * tablet in desktop mode claims to be Linux.
 */
export const isInStandardOrder = ({ mapping, axes, buttons }: PadReading): boolean =>
  mapping === 'standard' ||
  (axes?.length === 4 &&
    buttons?.length > 15 &&
    isBrowser(
      getNavigator()?.maxTouchPoints && buttons.length < 18 ? /Linux.*Chrome/ : /Android.*Chrome/,
    ));

/** Whether the standard order is a guess. Firefox, whose ids start with two numbers, makes it on Linux. */
export const isOrderGuessed = (pad: Gamepad): boolean =>
  isInStandardOrder(pad) && (pad.mapping !== 'standard' || /^\w{1,4}-\w{1,4}-/.test(pad.id));
