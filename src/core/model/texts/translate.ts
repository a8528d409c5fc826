import { onePer } from '../../support/one-per.js';
import { hasOwn } from '../../support/predicates.js';
import { hasRightToLeft, isolate } from './bidi.js';
import type { LocaleText } from './locale.js';

/** What fills the placeholders. `count` also chooses the plural form. */
export type Values = Readonly<Record<string, string | number | readonly string[]>>;

export interface Translate<English> {
  (key: keyof English & string, values?: Values): string;
  /** For a key that is put together, and may not exist. */
  find(key: string, values?: Values): string | undefined;
  /** Whether the text differs from the English. */
  isTranslated(key: keyof English & string): boolean;
  number(value: number): string;
  /** 0.5 gives "50%". */
  percent(value: number): string;
  readonly lang: string;
}

type Table = Readonly<Record<string, LocaleText | undefined>>;
interface Language {
  readonly lang: string;
}

const ENGLISH: Language = { lang: 'en' };

const formatsOf = /* @__PURE__ */ onePer(({ lang }: Language) => ({
  number: new Intl.NumberFormat(lang),
  percent: new Intl.NumberFormat(lang, { style: 'percent' }),
  list: new Intl.ListFormat(lang),
  plural: new Intl.PluralRules(lang),
}));

function fill(text: LocaleText, values: Values | undefined, language: Language): string {
  if (!values) return typeof text === 'string' ? text : text.other;
  const { number, list, plural } = formatsOf(language);
  const form =
    typeof text === 'string' ? text : (text[plural.select(Number(values.count))] ?? text.other);
  // Text of one direction stays free of invisible marks.
  const wrap = hasRightToLeft(form + Object.values(values).join()) ? isolate : String;
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (!hasOwn(values, name)) return placeholder;
    const value = values[name]!;
    if (typeof value === 'number') return number.format(value);
    return typeof value === 'string' ? wrap(value) : list.format(value.map((one) => wrap(one)));
  });
}

/** Looks a key up in a language's table, and then in English, with the grammar of where it is found. */
export function createTranslate<English extends Table>(
  english: English,
  table: Table = {},
  language = ENGLISH,
): Translate<English> {
  const find = (key: string, values?: Values) => {
    const own = hasOwn(table, key) ? table[key] : undefined;
    if (own !== undefined && own !== null) return fill(own, values, language);
    return hasOwn(english, key) ? fill(english[key]!, values, ENGLISH) : undefined;
  };
  return Object.assign((key: string, values?: Values) => find(key, values)!, {
    find,
    isTranslated: (key: string) => (table[key] ?? english[key]) !== english[key],
    number: (value: number) => formatsOf(language).number.format(value),
    percent: (value: number) => formatsOf(language).percent.format(value),
    lang: language.lang,
  });
}
