import {
  accept,
  deleteBackward,
  insertText,
  moveCaret,
  type TextField,
} from '../../react/typing/text-field.js';
import type { TypingAction } from '../../react/typing/use-typing-actions.js';
import {
  centreOf,
  columnAt,
  pagesFor,
  placeAfter,
  rowsOf,
  step,
  type Command,
  type Key,
  type PageName,
  type Pages,
  type Place,
} from './keys.js';

export type Act = TypingAction | Command;

type Shift = 'off' | 'once' | 'locked';

const NEXT_SHIFT = { off: 'once', once: 'locked', locked: 'off' } as const;

/** The keyboard's state for one field. It is not React's, since several presses can share a frame. */
export class Typist {
  readonly pages: Pages;
  shift: Shift = 'off';
  page: PageName;
  private place: Place;

  constructor(
    readonly field: TextField,
    private readonly close: () => void,
    lang: string | undefined,
  ) {
    this.pages = pagesFor(field, lang);
    this.page = this.pages.first;
    // From the middle, no letter is far.
    this.place = this.pages.isNumberPad ? { row: 0, x: 0 } : { row: 2, x: 0.4 };
  }

  get rows(): Key[][] {
    return rowsOf(this.pages, this.page, this.shift !== 'off');
  }

  /** The row and column of the highlight. */
  get current(): readonly [number, number] {
    const { row, x } = this.place;
    return [row, columnAt(this.rows[row]!, x)];
  }

  get key(): Key {
    const [row, column] = this.current;
    return this.rows[row]![column]!;
  }

  /** Returns what it did, which for `type` depends on the key. Any turn of the page is `symbols`. */
  act(action: Act, isRepeat = false): Act {
    const { field, pages } = this;
    if (action === 'type') return this.press(this.key);
    if (action === 'delete') deleteBackward(field);
    else if (action === 'space') this.type(pages.isNumberPad ? '' : ' ');
    else if (action === 'newLine') this.type('\n');
    else if (action === 'shift') this.shift = NEXT_SHIFT[this.shift];
    else if (action === 'symbols') this.turnTo(this.page === 'symbols' ? pages.first : 'symbols');
    else if (action === 'caretLeft') moveCaret(field, 'left');
    else if (action === 'caretRight') moveCaret(field, 'right');
    else if (action === 'close' || action === 'accept') this.close();
    else if (action === 'scan') this.place = placeAfter(this.rows, ...this.current);
    else this.place = step(this.rows, this.place, action, !isRepeat);
    if (action === 'accept') accept(field);
    return action;
  }

  /** For a finger or a mouse. */
  moveTo(row: number, column: number): void {
    this.place = { row, x: centreOf(this.rows[row]!, column) };
  }

  private press({ text, command, page }: Key): Act {
    if (command) return this.act(command);
    if (page) this.turnTo(page);
    else this.type(text!);
    return page ? 'symbols' : 'type';
  }

  private type(text: string): void {
    if (text) insertText(this.field, text);
    if (this.shift === 'once') this.shift = 'off';
  }

  /** Pages differ in height, so the highlight keeps its distance from the bottom. */
  private turnTo(page: PageName): void {
    if (!this.pages.all[page]) return;
    const { row, x } = this.place;
    const fromBottom = this.rows.length - row;
    this.page = page;
    this.place = { row: Math.max(0, this.rows.length - fromBottom), x };
  }
}
