import type { InteractionDefinition } from '../../model/maps/interaction.js';
import { TAP_MS, holdTimeOf } from '../../model/maps/times.js';

/** Presses and releases when the controls are let go quickly: by default, before a `hold` on them fires. */
export const tap = (
  ms: true | number,
): InteractionDefinition<{ downAt: number; holdMs: number }> => ({
  createState: () => ({ downAt: 0, holdMs: 0 }),
  onDown(context, state) {
    state.downAt = context.time;
    state.holdMs = ms === true ? holdTimeOf(context.rival?.options.hold) : 0;
  },
  onUp(context, { downAt, holdMs }) {
    const { time, timeScale } = context;
    const isSlow = holdMs
      ? time >= downAt + holdMs
      : time - downAt > (ms === true ? TAP_MS : ms) * timeScale;
    if (isSlow) return;
    context.press();
    context.release();
  },
});
