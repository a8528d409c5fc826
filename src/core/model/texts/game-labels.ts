import { hasOwn, isObject, isText } from '../../support/predicates.js';

/** Words by key, where a key may also hold a table of its own. */
interface LabelTable {
  readonly [key: string]: string | LabelTable | undefined;
}

/** A game's own words by key, such as `'hero.jump'`: a flat or nested table, or a function. */
export type GameLabels = LabelTable | ((key: string, label: string) => string | undefined);

/** A map's id may hold dots, so each dot may or may not be a level of the table. */
function lookUp(table: unknown, key: string): unknown {
  if (!isObject(table)) return undefined;
  if (hasOwn(table, key)) return table[key];
  return Object.keys(table)
    .filter((start) => key.startsWith(`${start}.`))
    .map((start) => lookUp(table[start], key.slice(start.length + 1)))
    .find(isText);
}

export function gameLabel(labels: GameLabels, key: string, label: string): string | undefined {
  const found = typeof labels === 'function' ? labels(key, label) : lookUp(labels, key);
  // Translation libraries answer a key that they lack with the key.
  return isText(found) && found && found !== key ? found : undefined;
}
