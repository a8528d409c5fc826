import { InputLocale, RemapPanel } from 'react-game-input';
import 'react-game-input/styles.css';
import { solo } from '../showcase/controls.js';
import { LANGUAGES, labelsIn } from '../showcase/languages.js';
import { Page } from '../support/index.js';

export function LocaleDemo({ locale }: { locale: keyof typeof LANGUAGES }) {
  return (
    <Page
      title="InputLocale"
      intro="The locale has the panel’s words, and labels has the game’s own."
    >
      <InputLocale locale={LANGUAGES[locale].locale} labels={labelsIn(locale)}>
        <RemapPanel maps={[solo]} style={{ maxHeight: '30em' }} />
      </InputLocale>
    </Page>
  );
}
