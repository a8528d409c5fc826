import { useMemo, type ReactNode } from 'react';
import { localNamesOf } from '../../core/model/labels/local-names.js';
import { MENU_MAP_ID } from '../../core/model/maps/menu-actions.js';
import { gameLabel, type GameLabels } from '../../core/model/texts/game-labels.js';
import type { Locale } from '../../core/model/texts/locale.js';
import { createTranslate } from '../../core/model/texts/translate.js';
import { invalidOption } from '../../core/support/binding-error.js';
import { DEV } from '../../core/support/dev.js';
import { LocaleContext, useLocalization } from './context.js';

export interface InputLocaleProps {
  /** From `react-game-input/locales/*`, or your own. Defaults to that of the one around it. */
  readonly locale?: Locale | undefined;
  /** Translates the game's own maps and actions, by keys such as `'maps.hero'` and `'hero.jump'`. */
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

/** The menus' map is the library's own, so the locale names it. */
function menuLabel(locale: Locale | undefined, key: string): string | undefined {
  if (!key.includes(MENU_MAP_ID)) return undefined;
  const name = key.startsWith('maps.') ? 'title' : key.slice(MENU_MAP_ID.length + 1);
  return createTranslate({}, locale?.menus, locale).find(name);
}

/** Sets the words, key names, language and direction of every component inside. It adds no element. */
export function InputLocale({ locale, labels, children }: InputLocaleProps): ReactNode {
  if (DEV && locale) checkLocale(locale);
  const outer = useLocalization();
  const value = useMemo(() => {
    const current = locale ?? outer.locale;
    const ownLabel = (key: string, label: string) =>
      (labels && gameLabel(labels, key, label)) ?? outer.ownLabel?.(key, label);
    return {
      locale: current,
      localName: locale ? localNamesOf(locale) : outer.localName,
      ownLabel,
      label(key: string, given: string) {
        const label = menuLabel(current, key) ?? given;
        return ownLabel(key, label) ?? label;
      },
    };
  }, [outer, locale, labels]);
  return <LocaleContext.Provider value={value}>{children}</LocaleContext.Provider>;
}
