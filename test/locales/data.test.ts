import { en } from 'react-game-input/locales/en';
import { describe, expect, it } from 'vitest';
import { files, sectionsOf } from './helpers.js';

const formsOf = (text) => (typeof text === 'string' ? [text] : Object.values(text));
const placeholdersOf = (text) => [
  ...new Set(
    formsOf(text).map(
      (form) =>
        form
          .match(/\{\w+\}/g)
          ?.toSorted()
          .join() ?? '',
    ),
  ),
];
const each = (locale, describeText) =>
  Object.fromEntries(
    sectionsOf(locale).flatMap(([name, table]) =>
      Object.entries(table).map(([key, text]) => [`${name}: ${key}`, describeText(text)]),
    ),
  );

it('ships ten locales', () => {
  expect(files.map(([tag]) => tag).join(' ')).toBe('ar de en es fr ja ko pt-BR ru zh-Hans');
});

describe.each(files)('the locale %s', (tag, exports) => {
  const locale = exports[tag.replace('-', '')];

  it('is one export of plain JSON, with its language and direction', () => {
    expect(Object.values(exports)).toStrictEqual([JSON.parse(JSON.stringify(locale))]);
    expect(locale).toMatchObject({ lang: tag, dir: tag === 'ar' ? 'rtl' : 'ltr' });
  });

  it('has every key and placeholder of the English, and no other', () => {
    expect(each(locale, placeholdersOf)).toEqual(each(en, placeholdersOf));
  });

  it('has every plural form of its language', () => {
    const forms = new Intl.PluralRules(tag).resolvedOptions().pluralCategories.toSorted();
    expect(
      each(locale, (text) => typeof text === 'string' || Object.keys(text).toSorted()),
    ).toEqual(each(en, (text) => typeof text === 'string' || forms));
  });
});
