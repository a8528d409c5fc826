import type { InteractionContext, InteractionDefinition } from '../../model/maps/interaction.js';
import { TAP_GAP_MS } from '../../model/maps/times.js';

/** This is added to the wait, since a tap at the very end of the gap still counts. */
const JUST_OVER_MS = 1e-6;

interface Owed {
  /** How many shared presses are undecided, and how often the rival had fired before them. */
  presses: number;
  firings: number;
}

function decide(context: InteractionContext, owed: Owed): void {
  context.stopWaiting();
  if (context.rival?.firings !== owed.firings) owed.presses = 0;
  for (; owed.presses; owed.presses--) {
    context.press();
    context.release();
  }
}

/** Fires once the rival action, such as a hold, can no longer fire from the same press. */
export const unless: InteractionDefinition<Owed> = {
  createState: () => ({ presses: 0, firings: 0 }),
  onDown(context, owed) {
    const { rival } = context;
    if (!rival?.sharesPress) {
      decide(context, owed);
      return context.press();
    }
    context.stopWaiting();
    if (!owed.presses++) owed.firings = rival.firings - +rival.hasJustFired;
  },
  onUp(context, owed) {
    const { rival } = context;
    if (!rival || !owed.presses) return context.release();
    const { tap, tapCount = 1, timeScale = 1 } = rival.options;
    if (rival.firings === owed.firings && owed.presses % tapCount)
      context.wait(TAP_GAP_MS * timeScale + JUST_OVER_MS);
    // A `tap` fires on this very release, perhaps after this step.
    else if (tap) context.wait(0);
    else decide(context, owed);
  },
  // A tap that was made in time may still be delayed by a simultaneous chord.
  onTimeout: (context, owed) =>
    context.rival?.awaitsPress ? context.wait(1) : decide(context, owed),
  value: (controls, isHeld) => (isHeld ? controls || 1 : 0),
};
