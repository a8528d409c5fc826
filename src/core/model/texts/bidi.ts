/** Keeps a name's direction from reordering the sentence around it, and the other way round. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** The plain-text form of `<bdi>`. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

/** Isolates the names in a sentence that a game's own function has put together. */
export function isolateIn(sentence: string, names: readonly string[]): string {
  if (!names.length || !hasRightToLeft(sentence)) return sentence;
  const choices = [...names]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return sentence.replace(new RegExp(choices.join('|'), 'g'), (name, at: number) => {
    const isPartOfWord = [sentence[at - 1], sentence[at + name.length]].some(
      (next = '') => /\p{L}/u.test(next) && hasRightToLeft(next) === hasRightToLeft(name),
    );
    return isPartOfWord || !name ? name : isolate(name);
  });
}
