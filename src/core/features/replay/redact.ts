/** Takes the query, fragment and credentials out of every address in a report. They hold tokens. */
import { isObject, isText } from '../../support/predicates.js';

const MAY_HOLD_SECRET = /[?#@&]|%(3F|23|40)/i;
/** What an address looks like inside another one, or inside JSON. */
const ESCAPED = /%(?:25)?(2F|3A|3F|23|40)|\\\//gi;
/** `//user:password@`. A password may hold any character, but a port is no password. */
const LOGIN = /\/\/[\w.%+-]{0,200}:(?!\d*[/?#])[^@]{0,2000}@/g;
const USER = /\/\/[^/?#]{0,2000}@/g;
/** The same with no scheme, where only the host's name shows that it is an address. */
const BARE_LOGIN = /[\w.%+-]{1,64}:[^/@]{1,200}@(?=[\w-]+\.[a-z]|localhost|\d+\.\d+\.\d)/gi;
const SCHEME = /:\/\/|\/\/[\w-]+\.\w|\b(blob|data|mailto|about):/i;
/** The end of a path or a host, such as `/api/me` or `game.js`. */
const PATH = /(^\W?\/|\/[\w.%~-]*\w\/?|\w\.[a-z]\w*(:\d+)?\/?)$/i;
const PARAMETER = /\?[\w$][\w$%.[\]-]{0,200}=|[#&][a-z_][\w%.[\]-]{1,200}=[^=#]/i;
/** The parts of a `location`, or of a parsed URL. */
const URL_PARTS = /^(search|query|hash|auth|username|password)$/;

const withoutLogin = (word: string) =>
  word.replace(LOGIN, '//').replace(USER, '//').replace(BARE_LOGIN, '');

/** Where the query or fragment begins, or -1. A colour or a question has none. */
function tailOf(word: string): number {
  const first = word.search(/[?#]/);
  const scheme = word.search(SCHEME);
  const isRelative =
    first >= 0 &&
    ((PATH.test(word.slice(Math.max(0, first - 200), first)) &&
      /^[?#]+[\w/!%&-]/.test(word.slice(first, first + 4))) ||
      PARAMETER.test(word.slice(first, scheme > first ? scheme : undefined)));
  if (isRelative) return first;
  const offset = scheme < 0 ? -1 : word.slice(scheme).search(/[?#]/);
  return offset < 0 ? -1 : scheme + offset;
}

function redactLine(line: string): string {
  // A stack frame keeps its line and column, which follow the query.
  const ending = /^\s*at |^[^\s?]*@/.test(line) ? /(:\d+:\d+)?[),]*$/ : /[)\]}>'".,;:]*$/;
  let hasQuery = false;
  return line.replace(/\S+/g, (original) => {
    const word = original.replace(ESCAPED, (_, hex = '2F') =>
      String.fromCharCode(parseInt(hex, 16)),
    );
    const bare = word.includes('@') ? withoutLogin(word) : word;
    const tail = tailOf(bare);
    if (tail >= 0) {
      hasQuery = true;
      return bare.slice(0, tail) + ending.exec(bare.slice(tail).slice(-30))![0];
    }
    // A query that was never encoded goes on after a space.
    if (hasQuery && /&[\w.-]+=/.test(word)) return '';
    return bare === word ? original : bare;
  });
}

function redactText(text: string): string {
  if (!MAY_HOLD_SECRET.test(text)) return text;
  try {
    // A saved state must stay valid JSON, and stay as it was if it holds no address.
    const value: unknown = JSON.parse(text);
    const redacted = JSON.stringify(redact(value));
    return redacted === JSON.stringify(value) ? text : redacted;
  } catch {
    return text.replace(/.+/g, redactLine);
  }
}

/** Copies plain data, with each address in its texts and keys cut down to its origin and path. */
export function redact<Value>(value: Value): Value {
  if (isText(value)) return redactText(value) as Value;
  if (Array.isArray(value)) return value.map(redact) as Value;
  if (!isObject(value)) return value;
  const isUrl = isText(value.href) && 'pathname' in value;
  const entries = Object.entries(value).filter(([key]) => !(isUrl && URL_PARTS.test(key)));
  return Object.fromEntries(entries.map(redact)) as Value;
}
