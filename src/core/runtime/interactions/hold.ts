import type { InteractionDefinition } from '../../model/maps/interaction.js';
import { holdTimeOf } from '../../model/maps/times.js';

/** Presses once the controls have been down for a time. */
export const hold = (ms: true | number): InteractionDefinition => ({
  onDown(context) {
    const time = holdTimeOf(ms);
    context.wait(time);
    context.setProgress(0, time);
  },
  onTimeout(context) {
    context.setProgress(0);
    context.press();
  },
  onUp(context) {
    context.stopWaiting();
    context.setProgress(0);
    context.release();
  },
  value: (controls, isHeld) => (isHeld ? controls : 0),
});
