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

/**
 * Lists a slot for each interaction, in order. Each interaction's press is the input of the next.
 */
function tableOf(options: AnyOptions): unknown[] {
  return [
    options.tapCount && tapCount(options.tapCount),
    options.hold && hold(options.hold),
    options.tap && tap(options.tap),
    options.interaction?.steps,
    options.unless && unless,
    options.keepDirection && keepDirection,
    options.directions && turn(options.directions),
    options.toggle && toggle,
    options.repeat && repeat(options.repeat),
  ];
}

/** The interactions that an action's options stand for. */
export const interactionsOf = (options: AnyOptions) =>
  tableOf(options).filter(Boolean) as InteractionDefinition<unknown>[];

/** Whether two sets of options name the same interactions, whatever their times. */
export const haveSameInteractions = (a: AnyOptions, b: AnyOptions): boolean =>
  tableOf(a).map(Boolean).join() === tableOf(b).map(Boolean).join();
