import type { InteractionDefinition } from '../../model/maps/interaction.js';
import type { AnyOptions } from '../../model/maps/types.js';
import { hold } from './hold.js';
import { keepDirection } from './keep-direction.js';
import { repeat } from './repeat.js';
import { tapCount } from './tap-count.js';
import { tap } from './tap.js';
import { toggle } from './toggle.js';
import { turn } from './turn.js';
import { unless } from './unless.js';

/** The interactions that an action's options stand for. What one presses is the next one's control. */
export function interactionsOf(options: AnyOptions): InteractionDefinition<unknown>[] {
  return [
    options.tapCount && tapCount(options.tapCount),
    options.hold && hold(options.hold),
    options.tap && tap(options.tap),
    options.interaction?.steps,
    options.unless && unless,
    options.directions && turn,
    options.keepDirection && keepDirection,
    options.toggle && toggle,
    options.repeat && repeat(options.repeat),
  ].filter(Boolean) as InteractionDefinition<unknown>[];
}
