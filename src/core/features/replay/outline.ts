/**
 * Looks into JSON that may be too large to parse, without building its values. It reads UTF-8 bytes,
 * in which JSON's punctuation is never part of another character.
 */

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const ZERO = 0x30;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const LAST_ASCII = 0x7e;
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

const asciiAt = (bytes: Uint8Array, from: number, length: number) =>
  String.fromCharCode(...bytes.subarray(from, from + length));

/** Whether the inside of a JSON string spells `name`, with or without escapes. */
function spells(bytes: Uint8Array, from: number, to: number, name: string): boolean {
  let i = from;
  for (let letter = 0; letter < name.length; letter++) {
    let code = bytes[i++];
    if (code === BACKSLASH && bytes[i + 1] === ZERO && bytes[i + 2] === ZERO) {
      code = parseInt(String.fromCharCode(bytes[i + 3]!, bytes[i + 4]!), 16);
      i += 5;
    }
    if (code !== name.charCodeAt(letter)) return false;
  }
  return i === to;
}

/** The short string or the number that comes next, and `null` for any other value. */
function scalarAt(bytes: Uint8Array, i: number): unknown {
  while (i < bytes.length && bytes[i]! <= SPACE) i++;
  const token = /^("(\\.|[^"\\])*"|[\d.eE+-]+)/.exec(asciiAt(bytes, i, HEAD_LENGTH));
  try {
    return JSON.parse(token![0]);
  } catch {
    return null;
  }
}

/**
 * Finds the values of the outermost object's wanted keys, and adds up what parsing it would cost.
 * Returns `undefined` if the object never ends.
 */
function scan(bytes: Uint8Array, start: number, wanted: readonly string[]) {
  const places = new Map<string, number>();
  // Lists do not count towards the depth, since they hold no key.
  let depth = 0;
  let cost = 0;
  let segments = 0;
  // The cost before the latest object began, and how many of a segment's keys that object has.
  let costBefore = 0;
  let segmentKeys = 0;
  // The inside of the latest string, which is a key if a colon follows.
  let from = 0;
  let to = 0;

  for (let i = start; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte === QUOTE) {
      from = ++i;
      while (i < bytes.length && bytes[i] !== QUOTE) i += bytes[i] === BACKSLASH ? 2 : 1;
      to = i;
      cost++;
    } else if (byte === COMMA) cost++;
    else if (byte === OPEN_BRACKET) cost += CONTAINER_COST;
    else if (byte === OPEN_BRACE) {
      depth++;
      costBefore = cost;
      cost += CONTAINER_COST;
      segmentKeys = 0;
    } else if (byte === COLON) {
      cost += KEY_COST;
      const names = depth === 1 ? wanted : SEGMENT_KEYS;
      for (let n = 0; n < names.length; n++) {
        const name = names[n]!;
        if (to - from < name.length || !spells(bytes, from, to, name)) continue;
        if (depth === 1) places.set(name, i + 1);
        else segmentKeys++;
      }
    } else if (byte === CLOSE_BRACE) {
      const isSegment = segmentKeys === SEGMENT_KEYS.length && cost - costBefore <= SEGMENT_COST;
      if (isSegment && segments++ < MAX_SEGMENTS) cost = costBefore;
      segmentKeys = 0;
      if (!--depth) return { places, cost };
    }
  }
  return undefined;
}

export interface Outline {
  /** How the JSON begins. */
  readonly head: string;
  /** The wanted fields of its outermost object, or `undefined` if that object never ends. */
  readonly fields: Record<string, unknown> | undefined;
  /** It has so many values beside its segments that parsing it could exhaust the memory. */
  readonly isBloated?: boolean;
}

/** A file that is no object has no fields. */
export function outlineOf(content: string | Uint8Array, wanted: readonly string[] = []): Outline {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  // Spaces and a byte order mark may come first.
  let start = 0;
  while (start < bytes.length && (bytes[start]! <= SPACE || bytes[start]! > LAST_ASCII)) start++;
  const head = asciiAt(bytes, start, HEAD_LENGTH);
  if (head[0] !== '{') return { head, fields: {} };
  const found = scan(bytes, start, wanted);
  if (!found) return { head, fields: undefined };
  const entries = [...found.places].map(([name, at]) => [name, scalarAt(bytes, at)] as const);
  return { head, fields: Object.fromEntries(entries), isBloated: found.cost > MAX_COST };
}
