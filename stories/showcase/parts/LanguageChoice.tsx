import { LANGUAGES, type Language } from '../languages.js';
import { useSession } from '../session.js';

/** The language of the controls screen, prompts, keyboard and recovery screens. */
export function LanguageChoice() {
  const { settings, change } = useSession();
  const { language: label, locale } = LANGUAGES[settings.language];
  return (
    <select
      className="rgi-field"
      aria-label={label}
      lang={locale.lang}
      value={settings.language}
      onChange={(event) => change({ language: event.target.value as Language })}
    >
      {Object.entries(LANGUAGES).map(([key, { name, locale: own }]) => (
        <option key={key} value={key} lang={own.lang}>
          {name}
        </option>
      ))}
    </select>
  );
}
