import { later } from '#later-shell';
import type { Locale } from '../../core/model/texts/locale.js';
import { hasOwn } from '../../core/support/predicates.js';
import { useLater, type Later } from '../../react/internal/use-later.js';
import { useLocalization } from '../../react/locale/context.js';
import { usePageLanguage } from '../../react/shell/use-page-language.js';

const ENGLISH: Locale = { lang: 'en' };
/** The built-in Chinese is the simplified script. */
const TRADITIONAL = /^zh[-_](hant|tw|hk|mo)/i;

function builtIn(tag: string): Later<Locale> {
  const language = tag.split(/[-_]/)[0]!.toLowerCase();
  const isThere = hasOwn(later.locales, language) && !TRADITIONAL.test(tag);
  return isThere ? later.locales[language]! : ENGLISH;
}

/** The locale to show, which is English until it has loaded, and a retry if it has not. */
export function useShellLocale(given: Locale | string | undefined) {
  const outer = useLocalization().locale;
  const pageLanguage = usePageLanguage();
  const wanted = given ?? outer ?? pageLanguage;
  const isTag = typeof wanted === 'string';
  const { part = ENGLISH, hasFailed, retry } = useLater(isTag ? builtIn(wanted) : ENGLISH);
  return { locale: isTag ? part : wanted, retry: hasFailed && retry };
}
