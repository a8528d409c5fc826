import { en } from 'react-game-input/locales/en';

const modules = import.meta.glob('../../src/locales/*.ts', { eager: true });

/** Each locale's file name and exports. */
export const files = Object.entries(modules).map(([path, exports]) => [
  /([\w-]+)\.ts$/.exec(path)[1],
  exports,
]);

export const sectionsOf = (locale) =>
  Object.entries(locale).filter(([, table]) => typeof table === 'object');

/** Turns each Latin letter outside a placeholder into a Greek one. */
export const disguise = (text) =>
  text.replace(/\{\w+\}|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCodePoint(0x3b1 + (part.codePointAt(0) % 17)),
  );

const disguiseAll = (value) =>
  typeof value === 'string'
    ? disguise(value)
    : Object.fromEntries(Object.entries(value).map(([key, own]) => [key, disguiseAll(own)]));

export const pseudo = { ...disguiseAll(en), lang: 'el', dir: 'ltr' };

/** Printed on keys and pads in every language, or a place in a file. */
const UNIVERSAL = /\b(Alt|Win|[LR][BTS]|Z[LR]|Start|Select)\b|players\[\d\][\w.[\]]*/g;

/** The Latin words that the page shows or speaks. */
export function englishOnPage() {
  const texts = [];
  for (const element of document.body.querySelectorAll('*')) {
    for (const name of ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder'])
      texts.push(element.getAttribute(name));
    for (const node of element.childNodes)
      if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
  }
  return (
    texts
      .join(' ')
      .replace(UNIVERSAL, '')
      .match(/[a-z]{2,}/gi) ?? []
  );
}
