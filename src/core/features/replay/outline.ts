/** Looks into JSON that may be too large to parse, without decoding it or building its values. */
import { wideEncodingOf } from '../../support/file-text.js';

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const BLOCK_LENGTH = 2 ** 16;
/** Enough for a format's name, even with each letter escaped. */
const HEAD_LENGTH = 200;

// What parsing would allocate, in units of about 24 bytes. A comma and a string count 1 each.
const CONTAINER_COST = 4;
/** A key that no other object has makes the engine build a hidden class. */
const KEY_COST = 8;
const MAX_COST = 2 ** 22;
/** Segments are the only part of a real file that has many values, so they are counted apart. */
const SEGMENT_KEYS = ['tick', 'ticks', 'state', 'random', 'input'];
/** An object and a list, seven strings, eight commas and the keys. */
const SEGMENT_COST = 2 * CONTAINER_COST + 7 + 8 + SEGMENT_KEYS.length * KEY_COST;
/** A recorder is full before it has this many. */
const MAX_SEGMENTS = 800_000;

/** A file's code units. JSON's punctuation is ASCII, which is the same in each of its encodings. */
class CodeUnits {
  readonly length: number;
  private readonly text: string | undefined;
  private readonly bytes: Uint8Array | undefined;
  private readonly wide: string | undefined;

  private readonly scratch = new Uint8Array(BLOCK_LENGTH);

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

  /** Units as bytes, which are several times faster to scan. Only ASCII keeps its value. */
  block(from: number): Uint8Array {
    const { bytes, text, wide } = this;
    if (bytes && !wide) return bytes.subarray(from, from + BLOCK_LENGTH);
    const block = this.scratch.subarray(0, this.length - from);
    const part = text?.slice(from, from + block.length);
    const isAscii = part && new TextEncoder().encodeInto(part, block).read === block.length;
    if (!isAscii)
      for (let i = 0; i < block.length; i++) block[i] = Math.min(this.at(from + i), 255);
    return block;
  }

  slice(from: number, count: number): string {
    const length = Math.min(count, this.length - from);
    return String.fromCharCode(...Array.from({ length }, (_, i) => this.at(from + i)));
  }

  /** Where `text` ends if a JSON string has it at `i`, in any spelling, or else -1. */
  skipOver(i: number, text: string): number {
    for (let letter = 0; letter < text.length; letter++) {
      let unit = this.at(i++);
      if (unit === BACKSLASH && this.at(i + 1) === 0x30 && this.at(i + 2) === 0x30)
        unit = parseInt(this.slice((i += 5) - 4, 4), 16);
      if (unit !== text.charCodeAt(letter)) return -1;
    }
    return i;
  }

  /** Whether some JSON string begins with `word`. Most units are skipped, as in Horspool's search. */
  mentions(word: string): boolean {
    const isLetter = new Uint8Array(2 ** 16);
    for (const letter of `${word}\\u0123456789abcdefABCDEF`) isLetter[letter.charCodeAt(0)] = 1;
    for (let quote = 0; quote + word.length < this.length;) {
      let i = quote + word.length;
      while (i > quote && isLetter[this.at(i)]) i--;
      if (i > quote) quote = i;
      else if (this.at(quote) === QUOTE && this.skipOver(quote + 1, word) > 0) return true;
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

/**
 * Finds the wanted keys of the outermost object, and adds up what parsing it would cost. The depth
 * leaves lists out, since they hold no colon.
 */
class Scanner {
  /** Where each key's value is. */
  readonly places = new Map<string, number>();
  depth = 0;
  cost = 0;
  private segments = 0;
  /** The cost before the latest object began, and how many of a segment's keys it has. */
  private costBefore = 0;
  private segmentKeys = 0;
  private isInString = false;
  /** 1 if the last block ended in a backslash. */
  private skip = 0;
  private keyStart = 0;
  private keyEnd = 0;
  /** The place of the last escape in a string. */
  private escape = 0;

  constructor(
    private readonly units: CodeUnits,
    private readonly wanted: readonly string[],
  ) {}

  scan(from: number): void {
    const block = this.units.block(from);
    let { isInString, skip: i } = this;
    for (; i < block.length; i++) {
      const unit = block[i];
      if (unit === QUOTE) {
        isInString = !isInString;
        if (isInString) this.keyStart = from + i + 1;
        else {
          this.keyEnd = from + i;
          this.cost++;
        }
      } else if (isInString) {
        if (unit === BACKSLASH) this.escape = from + i++;
      } else if (unit === COMMA) this.cost++;
      else if (unit === OPEN_BRACKET) this.cost += CONTAINER_COST;
      else if (unit === OPEN_BRACE) this.openObject();
      else if (unit === COLON) this.takeKey(from + i + 1);
      else if (unit === CLOSE_BRACE) {
        this.closeObject();
        if (!this.depth) break;
      }
    }
    this.isInString = isInString;
    this.skip = i - block.length;
  }

  private openObject(): void {
    this.depth++;
    this.costBefore = this.cost;
    this.cost += CONTAINER_COST;
    this.segmentKeys = 0;
  }

  private closeObject(): void {
    this.depth--;
    const isSegment =
      this.segmentKeys === SEGMENT_KEYS.length && this.cost - this.costBefore <= SEGMENT_COST;
    if (isSegment && this.segments++ < MAX_SEGMENTS) this.cost = this.costBefore;
    this.segmentKeys = 0;
  }

  private takeKey(place: number): void {
    this.cost += KEY_COST;
    const name = this.keyAmong(this.depth === 1 ? this.wanted : SEGMENT_KEYS);
    if (name && this.depth === 1) this.places.set(name, place);
    else if (name) this.segmentKeys++;
  }

  private keyAmong(names: readonly string[]): string | undefined {
    const { units, keyStart, keyEnd } = this;
    const isEscaped = this.escape >= keyStart;
    for (let n = 0; n < names.length; n++) {
      const name = names[n]!;
      if (!isEscaped && name.length !== keyEnd - keyStart) continue;
      if (units.skipOver(keyStart, name) === keyEnd) return name;
    }
    return undefined;
  }
}

export interface Outline {
  /** How the JSON begins. */
  readonly head: string;
  /** The wanted fields of its outermost object, or `undefined` if that object never ends. */
  readonly fields: Record<string, unknown> | undefined;
  /** It has so many values beside its segments that parsing it could exhaust the memory. */
  readonly isBloated?: boolean;
}

/** A file that is no object, or in which no string begins with `mark`, has no fields. */
export function outlineOf(
  content: string | Uint8Array,
  mark: string,
  wanted: readonly string[] = [],
): Outline {
  const units = new CodeUnits(content);
  const start = units.start();
  const head = units.slice(start, HEAD_LENGTH);
  if (head[0] !== '{' || !units.mentions(mark)) return { head, fields: {} };
  const scanner = new Scanner(units, wanted);
  let from = start;
  do scanner.scan(from);
  while (scanner.depth && (from += BLOCK_LENGTH) < units.length);
  if (scanner.depth) return { head, fields: undefined };
  const entries = [...scanner.places].map(([name, place]) => [name, units.scalar(place)] as const);
  return { head, fields: Object.fromEntries(entries), isBloated: scanner.cost > MAX_COST };
}
