import { createContext, useContext, useMemo } from 'react';
import type { LabelStyle } from '../../core/model/labels/labels.js';
import type { Locale, LocaleText, Sections } from '../../core/model/texts/locale.js';
import { createTranslate, type Translate } from '../../core/model/texts/translate.js';

export interface Localization {
  readonly locale?: Locale | undefined;
  /** The game's own word for a key such as `'hero.jump'`, or else the label as it is. */
  readonly label: (key: string, label: string) => string;
  /** What the `labels` of this `<InputLocale>` and those around it say. */
  readonly ownLabel?: (key: string, label: string) => string | undefined;
  readonly localName?: LabelStyle['localName'];
}

export const LocaleContext = /* @__PURE__ */ createContext<Localization>({
  label: (_key, label) => label,
});

export const useLocalization = (): Localization => useContext(LocaleContext);

/** One section's texts. A component brings its own English, so a game ships only what it shows. */
export function useTexts<Name extends keyof Sections>(
  name: Name,
  english: Sections[Name],
): Translate<Sections[Name]> {
  const { locale } = useLocalization();
  return useMemo(
    () => createTranslate(english, locale?.[name] as Record<string, LocaleText>, locale),
    [english, locale, name],
  );
}

/** For a component's root. Outside `<InputLocale>` it is empty, and the page's language holds. */
export function useLanguage(): { lang?: string; dir?: string } {
  const { locale } = useLocalization();
  return locale ? { lang: locale.lang, dir: locale.dir ?? 'ltr' } : {};
}
