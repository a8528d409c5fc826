import type { InteractionContext, InteractionDefinition } from '../../model/maps/interaction.js';
import { repeatTimesOf } from '../../model/maps/times.js';
import type { RepeatTimes } from '../../model/maps/types.js';
import { Value } from '../../reading/value.js';
import type { Point } from '../../support/point.js';

/** An axis that makes up less than this share of the stick's length counts as jitter. */
const DELIBERATE_SHARE = 0.38;

/** Records the sign of each axis. Returns whether either sign has flipped. */
function hasReversed({ x, y }: Point, signs: Value): boolean {
  const least = Math.sqrt(x * x + y * y) * DELIBERATE_SHARE;
  const signX = Math.abs(x) > least ? Math.sign(x) : signs.x;
  const signY = Math.abs(y) > least ? Math.sign(y) : signs.y;
  const isReversal = signX * signs.x < 0 || signY * signs.y < 0;
  signs.x = signX;
  signs.y = signY;
  return isReversal;
}

/** Repeats the press while the control is held. Reversing direction counts as a new press. */
export function repeat(times: true | RepeatTimes): InteractionDefinition<Value> {
  const { delay, interval } = repeatTimesOf(times);
  function start(context: InteractionContext): void {
    context.wait(delay);
    context.press();
  }
  return {
    createState: () => new Value(),
    onDown(context, signs) {
      signs.x = signs.y = 0;
      hasReversed(context.pushed, signs);
      start(context);
    },
    onChange(context, signs) {
      if (context.isDown && hasReversed(context.pushed, signs)) start(context);
    },
    onTimeout(context) {
      context.wait(interval);
      context.repeat();
    },
    onUp(context) {
      context.stopWaiting();
      context.release();
    },
    value: (controls) => controls,
  };
}
