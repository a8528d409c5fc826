import type { InteractionContext, InteractionDefinition } from '../../model/maps/interaction.js';
import { Value } from '../../reading/value.js';

/** Each new direction of a snapped vector releases the old one, and presses. */
export const turn: InteractionDefinition<Value> = {
  createState: () => new Value(),
  onDown: face,
  onChange(context, facing) {
    const { x, y } = context.pushed;
    if (context.isDown && (x !== facing.x || y !== facing.y)) face(context, facing);
  },
  onUp: (context) => context.release(),
  atRest: (value) => void (value.x = value.y = 0),
};

function face(context: InteractionContext, facing: Value): void {
  context.release();
  facing.x = context.pushed.x;
  facing.y = context.pushed.y;
  context.press();
}
