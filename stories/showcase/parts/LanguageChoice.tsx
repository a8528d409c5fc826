import { LANGUAGES, type Language } from '../languages.js';
import { useSession } from '../session.js';

/** The language of the game's own words, and of the package's screens and prompts. */
export function LanguageChoice() {
  const { settings, change, t } = useSession();
  return (
    <select
      className="rgi-field"
      aria-label={t('language')}
      value={settings.language}
      onChange={(event) => change({ language: event.target.value as Language })}
    >
      {Object.entries(LANGUAGES).map(([key, { words, locale }]) => (
        <option key={key} value={key} lang={locale.lang}>
          {words.name}
        </option>
      ))}
    </select>
  );
}
