import type { InteractionDefinition } from '../../model/maps/interaction.js';
import { TAP_MS } from '../../model/maps/times.js';

/** Presses and releases when the controls are let go quickly. */
export const tap = (ms: true | number): InteractionDefinition<{ downAt: number }> => ({
  createState: () => ({ downAt: 0 }),
  onDown(context, state) {
    state.downAt = context.time;
  },
  onUp(context, { downAt }) {
    if (context.time - downAt > (ms === true ? TAP_MS : ms) * context.timeScale) return;
    context.press();
    context.release();
  },
});
