import { CONTROL, isApple } from '../../model/controls/keys.js';
import type { DeviceServices } from '../contract/services.js';
import type { UnitSender } from '../contract/sender.js';

/** Pixels for each `deltaMode`. Three lines come to about one notch of a wheel that counts pixels. */
const PIXELS_PER_UNIT = [1, 36, 800];
const NOTCH_PIXELS = 50;
const GESTURE_GAP_MS = 150;

/** A trackpad pinch comes as a wheel event with the Control flag, and no key down. */
export const isTrackpadPinch = (services: DeviceServices, event: WheelEvent): boolean =>
  event.ctrlKey && !(services.router.modifiers & CONTROL);

/** Turns one axis of a wheel into taps: one for each notch, and a few for a trackpad's swipe. */
function createTapper(sender: UnitSender, negative: string, positive: string) {
  let travelled = 0;
  let lastTime = -Infinity;
  let lastName = '';
  return (pixels: number): number => {
    if (!pixels) return 0;
    const name = pixels < 0 ? negative : positive;
    const control = sender.control(name);
    travelled += Math.abs(pixels);
    if (name !== lastName || travelled >= NOTCH_PIXELS || sender.time - lastTime > GESTURE_GAP_MS) {
      travelled = 0;
      control.tap();
    }
    lastName = name;
    lastTime = sender.time;
    return control.routed.claim;
  };
}

/** Returns a function that emits a wheel event's controls, and gives the strongest claim on them. */
export function createWheel(sender: UnitSender): (event: WheelEvent) => number {
  const wheel = sender.control('Wheel');
  const tapX = createTapper(sender, 'WheelLeft', 'WheelRight');
  const tapY = createTapper(sender, 'WheelUp', 'WheelDown');
  let verticalAt = -Infinity;
  return (event) => {
    // Firefox changes its unit if a delta is read before the mode.
    const scale = PIXELS_PER_UNIT[event.deltaMode] ?? 1;
    let x = Number.isFinite(event.deltaX) ? event.deltaX * scale : 0;
    let y = Number.isFinite(event.deltaY) ? event.deltaY * scale : 0;
    if (!x && !y) return 0;
    // With Shift, macOS turns a wheel on its side. It leaves a trackpad alone, which moves both ways.
    if (event.shiftKey && y) verticalAt = sender.time;
    else if (event.shiftKey && sender.time - verticalAt > GESTURE_GAP_MS && isApple()) {
      y = x;
      x = 0;
    }
    return Math.max(wheel.set(x, y), Math.abs(x) > Math.abs(y) ? tapX(x) : tapY(y));
  };
}
