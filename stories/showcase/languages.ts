import { ar } from 'react-game-input/locales/ar';
import { de } from 'react-game-input/locales/de';
import { en } from 'react-game-input/locales/en';
import { es } from 'react-game-input/locales/es';
import { fr } from 'react-game-input/locales/fr';
import { ja } from 'react-game-input/locales/ja';
import { ko } from 'react-game-input/locales/ko';
import { ptBR } from 'react-game-input/locales/pt-BR';
import { ru } from 'react-game-input/locales/ru';
import { zhHans } from 'react-game-input/locales/zh-Hans';
import { ar as arWords } from './words/ar.js';
import { de as deWords } from './words/de.js';
import { en as enWords, type Words } from './words/en.js';
import { es as esWords } from './words/es.js';
import { fr as frWords } from './words/fr.js';
import { ja as jaWords } from './words/ja.js';
import { ko as koWords } from './words/ko.js';
import { ptBR as ptBRWords } from './words/pt-BR.js';
import { ru as ruWords } from './words/ru.js';
import { zhHans as zhHansWords } from './words/zh-Hans.js';

/** A locale has the package's words, and `words` has the game's own. */
export const LANGUAGES = {
  en: { locale: en, words: enWords },
  de: { locale: de, words: deWords },
  es: { locale: es, words: esWords },
  fr: { locale: fr, words: frWords },
  ptBR: { locale: ptBR, words: ptBRWords },
  ru: { locale: ru, words: ruWords },
  ja: { locale: ja, words: jaWords },
  ko: { locale: ko, words: koWords },
  zhHans: { locale: zhHans, words: zhHansWords },
  ar: { locale: ar, words: arWords },
};

export type Language = keyof typeof LANGUAGES;

/** The table for `labels`: the maps by their ids, and then each map's actions. */
export function labelsIn(language: Language) {
  const { cannon, game, flight, move, fire, nova, pause, thrust, look, zoom, wheel, pinch, leave } =
    LANGUAGES[language].words;
  return {
    maps: { solo: cannon, duo: cannon, menu: game, flight },
    solo: { move, fire, nova },
    duo: { move, fire, nova },
    menu: { pause },
    flight: { thrust, look, zoom, wheel, pinch, leave },
  };
}

export type Word = Exclude<keyof Words, 'awards'>;

/** Gives one of the game's texts, with each `{placeholder}` filled in. */
export type Translate = (word: Word, values?: Record<string, string | number>) => string;

export const translatorOf =
  (language: Language): Translate =>
  (word, values = {}) =>
    LANGUAGES[language].words[word].replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
