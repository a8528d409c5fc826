/** Which keys a field gets, and how they lie. */
import { isMultiline, type TextField } from '../../react/typing/text-field.js';
import type { Move } from '../../react/typing/use-typing-actions.js';
import {
  LAYOUTS,
  NUMBER_PADS,
  SYMBOLS,
  latinLettersOf,
  type KeyPage,
  type Layout,
} from './layouts.js';

export type PageName = 'letters' | 'latin' | 'accents' | 'symbols';
export type Command =
  'shift' | 'space' | 'newLine' | 'caretLeft' | 'caretRight' | 'delete' | 'accept';

export interface Key {
  /** A key does one of these three. */
  readonly text?: string;
  readonly command?: Command;
  readonly page?: PageName;
  /** Its share of the row, against the others. */
  readonly width: number;
}

export interface Pages {
  readonly all: Readonly<Partial<Record<PageName, KeyPage>>>;
  readonly first: PageName;
  readonly isNumberPad: boolean;
  readonly isMultiline: boolean;
  readonly lang: string;
}

/** Where the highlight is. `x` is a share of the row, so it keeps its column over wide keys. */
export interface Place {
  readonly row: number;
  readonly x: number;
}

/** The game's locale stands in for the page's language, but not for one that is set closer to the field. */
function localeOf(field: TextField, gameLang: string | undefined): Intl.Locale {
  let lang: string | null | undefined;
  for (let at: Element | undefined = field; at && !lang; at = (at.getRootNode() as ShadowRoot).host)
    lang = at.closest(gameLang ? '[lang]:not(html):not(body)' : '[lang]')?.getAttribute('lang');
  try {
    return new Intl.Locale(lang ?? gameLang ?? 'en').maximize();
  } catch {
    // Browsers ignore a `lang` that is no language tag.
    return new Intl.Locale('en');
  }
}

export function pagesFor(field: TextField, gameLang: string | undefined): Pages {
  const locale = localeOf(field, gameLang);
  const { script = '', language } = locale;
  const mode = field.getAttribute('inputmode') ?? field.type?.replace('number', 'decimal') ?? '';
  const pad = (NUMBER_PADS as Record<string, KeyPage | undefined>)[mode];
  const layout = (LAYOUTS as Record<string, Layout | undefined>)[script] ?? LAYOUTS.Latn;
  const isLatin = layout === LAYOUTS.Latn;
  const latin = { [isLatin ? 'letters' : 'latin']: latinLettersOf(locale) };
  return {
    all: pad ? { letters: pad } : { ...layout, ...latin, symbols: SYMBOLS },
    first: !pad && !isLatin && /^(email|url)$/.test(mode) ? 'latin' : 'letters',
    isNumberPad: !!pad,
    isMultiline: isMultiline(field),
    lang: language,
  };
}

/** The capital of ß is otherwise two letters. */
const toCapital = (text: string, lang: string) =>
  text === 'ß' ? 'ẞ' : text.toLocaleUpperCase(lang);

export function rowsOf(pages: Pages, shown: PageName, isShifted: boolean): Key[][] {
  const does = (command: Command, width = 1): Key => ({ command, width });
  const editing = [does('caretLeft'), does('caretRight'), does('delete'), does('accept', 1.75)];
  // The key that led to a page leads back from it.
  const pageKeys = (Object.keys(pages.all) as PageName[])
    .filter((page) => page !== 'letters')
    .map((page): Key => ({ page: page === shown ? 'letters' : page, width: 1.25 }));
  const spaces = pages.isMultiline ? [does('space', 3), does('newLine')] : [does('space', 4)];
  return [
    ...pages.all[shown]!.rows.map((row) =>
      Array.from(row, (text) => ({
        text: isShifted ? toCapital(text, pages.lang) : text,
        width: 1,
      })),
    ),
    pages.isNumberPad ? editing : [does('shift', 1.25), ...pageKeys, ...spaces, ...editing],
  ];
}

const widthOf = (keys: readonly Key[]) => keys.reduce((sum, key) => sum + key.width, 0);

export const centreOf = (row: readonly Key[], column: number): number =>
  (widthOf(row.slice(0, column)) + row[column]!.width / 2) / widthOf(row);

export const columnAt = (row: readonly Key[], x: number): number =>
  row.findIndex((_, column) => widthOf(row.slice(0, column + 1)) >= x * widthOf(row));

/** A fresh press goes round at an edge, and a held one stops there. */
export function step(rows: readonly Key[][], { row, x }: Place, move: Move, wraps: boolean): Place {
  const sign = move === 'down' || move === 'right' ? 1 : -1;
  const next = (index: number, { length }: readonly unknown[]) =>
    wraps ? (index + sign + length) % length : Math.max(0, Math.min(length - 1, index + sign));
  if (move === 'up' || move === 'down') return { row: next(row, rows), x };
  const keys = rows[row]!;
  return { row, x: centreOf(keys, next(columnAt(keys, x), keys)) };
}

/** Scanning goes along each row in turn, and then back to the first. */
export function placeAfter(rows: readonly Key[][], row: number, column: number): Place {
  if (rows[row]![column + 1]) return { row, x: centreOf(rows[row]!, column + 1) };
  const next = (row + 1) % rows.length;
  return { row: next, x: centreOf(rows[next]!, 0) };
}
