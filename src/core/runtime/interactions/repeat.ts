import type { InteractionDefinition } from '../../model/maps/interaction.js';

const DELAY_MS = 300;
const INTERVAL_MS = 100;

/** Adds presses while it is held. */
export function repeat(
  times: true | { readonly delay?: number; readonly interval?: number },
): InteractionDefinition {
  const { delay, interval } = times === true ? {} : times;
  return {
    onDown(context) {
      context.wait(delay || DELAY_MS);
      context.press();
    },
    onTimeout(context) {
      context.wait(interval || INTERVAL_MS);
      context.repeat();
    },
    onUp(context) {
      context.stopWaiting();
      context.release();
    },
    value: (controls) => controls,
  };
}
