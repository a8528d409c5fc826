import { DEV, warnOnce } from '../../core/support/dev.js';
import type { Localization } from './context.js';

/**
 * The game's words for things that a player chooses between, such as directions. If `labels` gives
 * two of them one word, they all keep their own, since nobody could tell them apart.
 */
export function siblingLabels(
  label: Localization['label'],
  prefix: string,
  own: readonly (readonly [name: string, label: string])[],
): string[] {
  const given = own.map(([, text]) => text);
  const found = own.map(([name, text]) => label(`${prefix}.${name}`, text));
  if (new Set(found).size >= new Set(given).size) return found;
  if (DEV)
    warnOnce(
      label,
      `\`labels\` gives the same word for several keys that start with "${prefix}.", so it is not used for them. Pass a table, or a function that looks up the whole key.`,
    );
  return given;
}
