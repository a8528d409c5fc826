import { createContext, useContext, useMemo } from 'react';
import type { LabelStyle } from '../../core/model/labels/labels.js';
import type { Locale, LocaleTexts, Sections } from '../../core/model/texts/locale.js';
import { createTranslate, type Table, type Translate } from '../../core/model/texts/translate.js';

export interface Localization {
  readonly locale?: Locale | undefined;
  /** The `texts` of this `<InputLocale>` and those around it, the nearest first. */
  readonly texts: readonly LocaleTexts[];
  /** The game's own word for a key such as `'hero.jump'`, or else the label as it is. */
  readonly label: (key: string, label: string) => string;
  /** What the `labels` of this `<InputLocale>` and those around it say. */
  readonly ownLabel?: (key: string, label: string) => string | undefined;
  readonly controlNames?: Pick<LabelStyle, 'localName' | 'nameOf'>;
}

export const LocaleContext = /* @__PURE__ */ createContext<Localization>({
  texts: [],
  label: (_key, label) => label,
});

export const useLocalization = (): Localization => useContext(LocaleContext);

/** Looks a section's keys up in the game's texts, then in the locale, and then in `english`. */
export const translateSection = <English extends Table>(
  { locale, texts }: Pick<Localization, 'locale' | 'texts'>,
  name: keyof Sections,
  english: English,
): Translate<English> =>
  createTranslate(
    english,
    [...texts, locale].map((tables) => tables?.[name]),
    locale,
  );

/** One section's texts. A component brings its own English, so a game ships only what it shows. */
export function useTexts<Name extends keyof Sections>(
  name: Name,
  english: Sections[Name],
): Translate<Sections[Name]> {
  const localization = useLocalization();
  return useMemo(
    () => translateSection(localization, name, english),
    [localization, name, english],
  );
}

/** For a component's root. Outside `<InputLocale>` it is empty, and the page's language holds. */
export function useLanguage(): { lang?: string; dir?: string } {
  const { locale } = useLocalization();
  return locale ? { lang: locale.lang, dir: locale.dir ?? 'ltr' } : {};
}
