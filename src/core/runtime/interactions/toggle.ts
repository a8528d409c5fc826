import type { InteractionDefinition } from '../../model/maps/interaction.js';

/** One press switches the action on, and the next switches it off. */
export const toggle: InteractionDefinition = {
  onDown: (context) => (context.isHeld ? context.release() : context.press()),
};
