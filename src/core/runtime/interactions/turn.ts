import type { InteractionContext, InteractionDefinition } from '../../model/maps/interaction.js';
import { Value } from '../../reading/value.js';

/** The two keys of a diagonal go down, or come up, within this time. It spans two polls of a d-pad. */
const DIAGONAL_MS = 35;

class Facing extends Value {
  /** The numbers of the key press behind this direction, and of the last press that made a step. */
  keyPress = 0;
  stepped = 0;
  /** True while a step is made for a key that is already up. */
  isLate = false;
}

function step(context: InteractionContext, facing: Facing): void {
  context.stopWaiting();
  context.release();
  facing.stepped = Math.max(facing.stepped, facing.keyPress);
  context.press();
}

/**
 * Ends a direction. A key tapped during the wait still steps, but the last key of a diagonal does
 * not.
 */
function leave(context: InteractionContext, facing: Facing): void {
  facing.isLate = facing.keyPress > facing.stepped;
  if (facing.isLate) step(context, facing);
  facing.isLate = false;
  context.stopWaiting();
  context.release();
}

/** Releases and presses again each time a snapped vector takes a new direction. */
export function turn(count: number): InteractionDefinition<Facing> {
  function face(context: InteractionContext, facing: Facing): void {
    const { x, y } = context.pushed;
    if (x * facing.x + y * facing.y <= 0) leave(context, facing);
    facing.x = x;
    facing.y = y;
    facing.keyPress = context.keyPress;
    if (count === 8 && facing.keyPress && !(x && y)) context.wait(DIAGONAL_MS);
    else step(context, facing);
  }
  return {
    createState: () => new Facing(),
    onDown: face,
    onChange(context, facing) {
      const { x, y } = context.pushed;
      if (context.isDown && (x !== facing.x || y !== facing.y)) face(context, facing);
    },
    onTimeout: step,
    onUp: leave,
    shape(value, facing) {
      if (!facing.isLate) return;
      value.x = facing.x;
      value.y = facing.y;
    },
    pausesRepeat: true,
  };
}
