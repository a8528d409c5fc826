import { useMemo, type ReactNode } from 'react';
import { localNamesOf } from '../../core/model/labels/local-names.js';
import { MENU_MAP_ID } from '../../core/model/maps/menu-actions.js';
import { gameLabel, type GameLabels } from '../../core/model/texts/game-labels.js';
import type { Locale, LocaleTexts } from '../../core/model/texts/locale.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { isObject } from '../../core/support/predicates.js';
import { LocaleContext, translateSection, useLocalization, type Localization } from './context.js';

/** The props of `<InputLocale>`. */
export interface InputLocaleProps {
  /** From `react-game-input/locales/*`, or your own. Defaults to that of the one around it. */
  readonly locale?: Locale | undefined;
  /** Replaces some of the locale's texts, such as `{ remap: { title: 'Keys' } }`. */
  readonly texts?: LocaleTexts | undefined;
  /** Names maps, actions and controls, by keys such as `'hero.jump'` and `'controls.Space'`. */
  readonly labels?: GameLabels | undefined;
  /** The components that take these words. */
  readonly children?: ReactNode;
}

function checkLocale(locale: Locale): void {
  try {
    if (Intl.getCanonicalLocales(locale.lang).length) return;
  } catch {
    // The error below says more.
  }
  throw invalidOption(
    "`locale` must be an object whose `lang` is a tag such as 'pt-BR'. For a built-in one: import { de } from 'react-game-input/locales/de'.",
  );
}

function checkTexts(texts: LocaleTexts): void {
  if (isObject(texts) && Object.values(texts).every((table) => !table || isObject(table))) return;
  throw invalidOption(
    "`texts` must have a table for each section, such as { remap: { title: 'Keys' } }.",
  );
}

/** Sets the words, key names, language and direction of every component inside. It adds no element. */
export function InputLocale({ locale, texts, labels, children }: InputLocaleProps): ReactNode {
  if (DEV && locale) checkLocale(locale);
  if (DEV && texts) checkTexts(texts);
  const outer = useLocalization();
  const value = useMemo((): Localization => {
    const words = {
      locale: locale ?? outer.locale,
      texts: texts ? [texts, ...outer.texts] : outer.texts,
    };
    const menus = translateSection(words, 'menus', {});
    const ownLabel = (key: string, label: string) =>
      (labels && gameLabel(labels, key, label)) ?? outer.ownLabel?.(key, label);
    return {
      ...words,
      controlNames: {
        localName: localNamesOf(translateSection(words, 'controls', {})),
        nameOf: (control, name) => ownLabel(`controls.${control}`, name) ?? name,
      },
      ownLabel,
      label(key: string, given: string) {
        // The menus' map is the library's own, so the locale names it.
        const name = key.startsWith('maps.') ? 'title' : key.slice(MENU_MAP_ID.length + 1);
        const label = (key.includes(MENU_MAP_ID) && menus.find(name)) || given;
        return ownLabel(key, label) ?? label;
      },
    };
  }, [outer, locale, texts, labels]);
  return <LocaleContext.Provider value={value}>{children}</LocaleContext.Provider>;
}
