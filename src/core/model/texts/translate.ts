import { onePer } from '../../support/one-per.js';
import { hasOwn, isText } from '../../support/predicates.js';
import { hasRightToLeft, isolate } from './bidi.js';
import type { GivenText, LocaleText, TextValues } from './locale.js';

export interface Translate<English> {
  (key: keyof English & string, values?: TextValues): string;
  /** For a key that is put together, and may not exist. */
  find(key: string, values?: TextValues): string | undefined;
  /** Whether the text differs from the English. */
  isTranslated(key: keyof English & string): boolean;
  number(value: number): string;
  /** 0.5 gives "50%". */
  percent(value: number): string;
  readonly lang: string;
}

export type Table = Readonly<Record<string, GivenText | undefined>>;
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

function fill(text: LocaleText, values: TextValues | undefined, language: Language): string {
  if (!values) return typeof text === 'string' ? text : text.other;
  const { number, list, plural } = formatsOf(language);
  const form =
    typeof text === 'string' ? text : (text[plural.select(Number(values.count))] ?? text.other);
  const withNames = (wrap: (name: string) => string) =>
    form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value: unknown = values[name];
      if (typeof value === 'number') return number.format(value);
      if (Array.isArray(value)) return list.format(value.map((one) => wrap(String(one))));
      return isText(value) ? wrap(value) : placeholder;
    });
  // Text of one direction stays free of invisible marks.
  const plain = withNames(String);
  return hasRightToLeft(plain) ? withNames(isolate) : plain;
}

function textIn(table: Table | undefined, key: string, values: TextValues = {}) {
  const text = table && hasOwn(table, key) ? table[key] : undefined;
  return (typeof text === 'function' ? text(values) : text) ?? undefined;
}

/** Looks a key up in each table in turn, and then in English, with the grammar of where it is found. */
export function createTranslate<English extends Table>(
  english: English,
  tables: readonly (Table | undefined)[],
  language = ENGLISH,
): Translate<English> {
  const find = (key: string, values?: TextValues) => {
    for (const table of [...tables, english]) {
      const text = textIn(table, key, values);
      if (text !== undefined) return fill(text, values, table === english ? ENGLISH : language);
    }
    return undefined;
  };
  return Object.assign((key: string, values?: TextValues) => find(key, values)!, {
    find,
    isTranslated: (key: string) =>
      tables.some((table) => (table?.[key] ?? english[key]) !== english[key]),
    number: (value: number) => formatsOf(language).number.format(value),
    percent: (value: number) => formatsOf(language).percent.format(value),
    lang: language.lang,
  });
}
