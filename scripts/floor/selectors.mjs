import { list } from 'postcss';

const LIST_PSEUDO = /:(is|where|not)\(/;
/** All that Chromium 87 takes inside `:not()`. */
const SIMPLE = /^([.#:]?[\w-]+|\[[^\]]*\])$/;

export const needsSpellingOut = (selector) =>
  /:(is|where)\(/.test(selector) ||
  [...selector.matchAll(/:not\(([^()]*)\)/g)].some(([, inner]) => !SIMPLE.test(inner.trim()));

function endOfBrackets(text, from) {
  let at = from;
  for (let depth = 1; depth; at++) depth += { '(': 1, ')': -1 }[text[at]] ?? 0;
  return at;
}

/** An element's name must lead its compound selector. */
function join(before, part) {
  if (!/^[\w*]/.test(part)) return before + part;
  const start = before.search(/(\[[^\]]*\]|[^\s>+~])*$/);
  return before.slice(0, start) + part + before.slice(start);
}

/** The selectors without `:is()`, `:where()` or a list in `:not()` that come nearest to this one. */
export function spellOut(selector) {
  const found = LIST_PSEUDO.exec(selector);
  if (!found) return [selector];
  const start = found.index + found[0].length;
  const end = endOfBrackets(selector, start);
  const before = selector.slice(0, found.index);
  const parts = list.comma(selector.slice(start, end - 1)).flatMap(spellOut);
  const negations = parts.filter((part) => SIMPLE.test(part)).map((part) => `:not(${part})`);
  const heads =
    found[1] === 'not' ? [before + negations.join('')] : parts.map((part) => join(before, part));
  return heads.flatMap((head) => spellOut(selector.slice(end)).map((tail) => head + tail));
}

/** Replaces each call of a CSS function, innermost first, with what `replace` makes of its arguments. */
export function replaceCalls(text, name, replace) {
  const index = text.lastIndexOf(`${name}(`);
  if (index < 0) return text;
  const start = index + name.length + 1;
  const end = endOfBrackets(text, start);
  const result = replace(list.comma(text.slice(start, end - 1)));
  return replaceCalls(text.slice(0, index) + result + text.slice(end), name, replace);
}
