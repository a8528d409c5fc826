import type { InteractionDefinition } from '../../model/maps/interaction.js';
import { TAP_GAP_MS } from '../../model/maps/times.js';

/** Presses when the controls go down for the `count`th time in quick succession. */
export const tapCount = (count: number): InteractionDefinition<{ taps: number; upAt: number }> => ({
  createState: () => ({ taps: 0, upAt: -Infinity }),
  onDown(context, series) {
    const isInSeries = context.time - series.upAt <= TAP_GAP_MS * context.timeScale;
    series.taps = (isInSeries ? series.taps + 1 : 1) % count;
    if (!series.taps) context.press();
  },
  onUp(context, series) {
    series.upAt = context.time;
    context.release();
  },
  value: (controls, isHeld) => (isHeld ? controls : 0),
});
