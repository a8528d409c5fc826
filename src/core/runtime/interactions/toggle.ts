import type { InteractionDefinition } from '../../model/maps/interaction.js';

/** One press switches it on, and the next off. */
export const toggle: InteractionDefinition = {
  onDown: (context) => (context.isHeld ? context.release() : context.press()),
};
