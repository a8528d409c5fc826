import { isolateIn } from '../core/model/texts/bidi.js';
import type { LocaleText } from '../core/model/texts/locale.js';
import type { Translate } from '../core/model/texts/translate.js';
import { isText } from '../core/support/predicates.js';

type Callback = (...values: unknown[]) => unknown;

/** The keys of a section that a `strings` prop has as plain texts. */
export type PlainKey<English, Callbacks> = Exclude<
  keyof English,
  keyof Callbacks | `${string}.${string}`
>;

/**
 * A section in the form of a `strings` prop, with what the game gave on top. Where the game's
 * callback has no answer, the locale's shows.
 */
export function withGiven<English extends Record<string, LocaleText>, Callbacks extends object>(
  english: English,
  t: Translate<English>,
  callbacks: Callbacks,
  given: object = {},
): Record<PlainKey<English, Callbacks>, string> & Callbacks {
  const strings: Record<string, unknown> = {
    ...Object.fromEntries(Object.keys(english).map((key) => [key, t(key)])),
    ...callbacks,
  };
  for (const [key, own] of Object.entries(given)) {
    const local = strings[key];
    strings[key] =
      typeof own === 'function' && typeof local === 'function'
        ? (...values: unknown[]) => {
            const text = (own as Callback)(...values) ?? (local as Callback)(...values);
            return isText(text) && key in english
              ? isolateIn(text, values.flat().filter(isText))
              : text;
          }
        : (own ?? local);
  }
  return strings as never;
}
