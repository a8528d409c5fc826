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

type Shift = 'off' | 'once' | 'locked';

const NEXT_SHIFT = { off: 'once', once: 'locked', locked: 'off' } as const;

/** The keyboard's state for one field. It is not React's, since several presses can share a frame. */
export class Typist {
  readonly pages: Pages;
  shift: Shift = 'off';
  private page: PageName;
  private place: Place;

  constructor(
    private readonly field: TextField,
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

  act(action: TypingAction | Command, isRepeat = false): void {
    const { field, pages } = this;
    if (action === 'type') this.press(this.rows[this.current[0]]![this.current[1]]!);
    else if (action === 'delete') deleteBackward(field);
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
  }

  /** For a finger or a mouse. */
  pressAt(row: number, column: number): void {
    this.place = { row, x: centreOf(this.rows[row]!, column) };
    this.act('type');
  }

  private press({ text, command, page }: Key): void {
    if (command) this.act(command);
    else if (page) this.turnTo(page);
    else this.type(text!);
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
