/** Keeps a name's direction from reordering the sentence around it, and the other way round. */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** The plain-text form of `<bdi>`. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;
