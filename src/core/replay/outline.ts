/** Looks into JSON that may be too large to parse, without decoding it or building its values. */
import { wideEncodingOf } from '../file-text.js';

const QUOTE = 0x22;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
/** Enough for a format's name, even with each letter escaped. */
const HEAD_LENGTH = 200;

/** A file's code units. JSON's punctuation is ASCII, which is the same in each of its encodings. */
class Units {
  readonly length: number;
  private readonly text: string | undefined;
  private readonly bytes: Uint8Array | undefined;
  private readonly wide: string | undefined;

  constructor(content: string | Uint8Array) {
    if (typeof content === 'string') this.text = content;
    else this.wide = wideEncodingOf((this.bytes = content));
    this.length = this.wide ? content.length >> 1 : content.length;
  }

  at(i: number): number {
    const { bytes, wide } = this;
    if (!bytes) return this.text!.charCodeAt(i);
    if (!wide) return bytes[i]!;
    const high = wide === 'utf-16le' ? 1 : 0;
    return (bytes[2 * i + high]! << 8) | bytes[2 * i + 1 - high]!;
  }

  slice(from: number, count: number): string {
    const length = Math.min(count, this.length - from);
    return String.fromCharCode(...Array.from({ length }, (_, i) => this.at(from + i)));
  }

  /** Whether the JSON string whose content is at `i` begins with `text`, in any spelling. */
  spells(i: number, text: string): boolean {
    for (let letter = 0; letter < text.length; letter++) {
      let unit = this.at(i++);
      if (unit === BACKSLASH && this.at(i + 1) === 0x30 && this.at(i + 2) === 0x30)
        unit = parseInt(this.slice((i += 5) - 4, 4), 16);
      if (unit !== text.charCodeAt(letter)) return false;
    }
    return true;
  }

  /** Whether some JSON string begins with `word`. Most units are skipped, as in Horspool's search. */
  mentions(word: string): boolean {
    const isLetter = new Uint8Array(2 ** 16);
    for (const letter of `${word}\\u0123456789abcdefABCDEF`) isLetter[letter.charCodeAt(0)] = 1;
    for (let quote = 0; quote + word.length < this.length;) {
      let i = quote + word.length;
      while (i > quote && isLetter[this.at(i)]) i--;
      if (i > quote) quote = i;
      else if (this.at(quote) === QUOTE && this.spells(quote + 1, word)) return true;
      else quote += word.length + 1;
    }
    return false;
  }

  /** The short string or the number that comes next, and `null` for any other value. */
  scalar(i: number): unknown {
    while (i < this.length && this.at(i) <= 0x20) i++;
    const token = /^("(\\.|[^"\\])*"|[\d.eE+-]+)/.exec(this.slice(i, HEAD_LENGTH));
    try {
      return JSON.parse(token![0]);
    } catch {
      return null;
    }
  }

  /** Where the JSON begins: after byte order marks, spaces and the first line of a code block. */
  start(): number {
    let i = 0;
    while (i < this.length && (this.at(i) <= 0x20 || this.at(i) > 0x7e)) i++;
    if (this.slice(i, 3) !== '```') return i;
    while (i < this.length && this.at(i) !== 0x0a) i++;
    while (i < this.length && this.at(i) <= 0x20) i++;
    return i;
  }
}

export interface Outline {
  /** How the JSON begins. */
  readonly head: string;
  /** The wanted fields of its outermost object, or `undefined` if that object never ends. */
  readonly fields: Record<string, unknown> | undefined;
}

/** A file that is no object, or in which no string begins with `mark`, has no fields. */
export function outlineOf(
  content: string | Uint8Array,
  mark: string,
  wanted: readonly string[] = [],
): Outline {
  const units = new Units(content);
  const { length } = units;
  const start = units.start();
  const head = units.slice(start, HEAD_LENGTH);
  if (head[0] !== '{' || !units.mentions(mark)) return { head, fields: {} };
  const places = new Map<string, number>();
  const keys = wanted.map((name) => `${name}"`);
  let depth = 0;
  // Lists need no counting: a colon belongs to the innermost object.
  for (let i = start, key = 0; i < length; i++) {
    const unit = units.at(i);
    if (unit === QUOTE) {
      key = ++i;
      for (let inner; i < length && (inner = units.at(i)) !== QUOTE;)
        i += inner === BACKSLASH ? 2 : 1;
    } else if (unit === OPEN_BRACE) depth++;
    else if (unit === CLOSE_BRACE && !--depth) break;
    else if (unit === COLON && depth === 1)
      for (let n = 0; n < wanted.length; n++)
        if (units.spells(key, keys[n]!)) places.set(wanted[n]!, i + 1);
  }
  if (depth) return { head, fields: undefined };
  const entries = [...places].map(([name, place]) => [name, units.scalar(place)] as const);
  return { head, fields: Object.fromEntries(entries) };
}
