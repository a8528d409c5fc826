/** Edits a text field as typing would. */
import { lastOf } from '../../core/support/lists.js';
import { sendKey } from '../menu/events.js';

/** An input or text area, or else an element whose content is editable, which has no `value`. */
export type TextField = HTMLElement &
  Partial<Pick<HTMLInputElement, 'value' | 'type' | 'selectionStart' | 'selectionEnd'>>;

const TYPED = /^(text|search|email|url|tel|password|number|textarea)$/;

/** The field that an element is or lies in, if a keyboard on the screen can type into it. */
export function textFieldOf(element: Partial<HTMLElement> | null): TextField | undefined {
  const field = element?.closest?.<TextField>('input,textarea,[contenteditable]');
  if (!field || field.matches(':disabled,[readonly],[inputmode=none]')) return undefined;
  return field.isContentEditable || TYPED.test(field.type ?? '') ? field : undefined;
}

export const focusedBeside = (field: TextField): HTMLElement | null =>
  (field.getRootNode() as Document).activeElement as HTMLElement | null;

export const isMultiline = (field: TextField): boolean => field.localName !== 'input';

export const textOf = (field: TextField): string => field.value ?? field.textContent;

/** What a person would count as characters: an emoji or an accented letter is one. */
export const charactersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** Edits go to the field that has the page's focus, which another player may have taken. */
function regainFocus(field: TextField): boolean {
  if (focusedBeside(field) === field) return true;
  field.focus({ preventScroll: true });
  if (field.isContentEditable) placeCaret(field);
  return focusedBeside(field) === field;
}

/**
 * What a number field shows. Its value leaves out a half-typed number such as `-3.`, but the
 * page's selection can be stretched over it.
 */
export function typedNumberOf(field: TextField): string {
  const selection = field.ownerDocument.getSelection();
  if (!selection?.modify || focusedBeside(field) !== field || String(selection))
    return textOf(field);
  const readTowards = (side: string, back: string) => {
    selection.modify('extend', side, 'lineboundary');
    const text = String(selection);
    if (text) selection.modify('move', back, 'character');
    return text;
  };
  return readTowards('backward', 'forward') + readTowards('forward', 'backward') || textOf(field);
}

/** Runs a key's default between its events, unless the page prevents it. The game hears no key. */
const pressKey = (field: TextField, key: string, byDefault: () => void) =>
  regainFocus(field) && sendKey(field, key, { byDefault });

/** For jsdom, which has no editing commands. */
function replaceSelection(field: HTMLInputElement, init: InputEventInit, text: string): void {
  const { value, maxLength } = field;
  const end = field.selectionEnd ?? value.length;
  let start = field.selectionStart ?? end;
  if (!text && start === end) start -= lastOf(charactersOf(value.slice(0, end)))?.length ?? 0;
  const next = value.slice(0, start) + text + value.slice(end);
  if (next === value || (text && maxLength >= 0 && next.length > maxLength)) return;
  // React's own setter, on the element, would hide the change from it.
  Reflect.set(Object.getPrototypeOf(field) as object, 'value', next, field);
  if (field.selectionStart !== null)
    field.setSelectionRange(start + text.length, start + text.length);
  field.dispatchEvent(new InputEvent('input', init));
}

function edit(field: TextField, key: string, inputType: string, command: string, text = ''): void {
  const init = { inputType, data: text || null, bubbles: true, composed: true };
  pressKey(field, key, () => {
    if (!field.dispatchEvent(new InputEvent('beforeinput', { ...init, cancelable: true }))) return;
    // Only a command keeps the undo history, `maxLength` and a half-typed number.
    if (field.ownerDocument.execCommand) field.ownerDocument.execCommand(command, false, text);
    else replaceSelection(field as HTMLInputElement, init, text);
  });
}

export function insertText(field: TextField, text: string): void {
  if (text === '\n') edit(field, 'Enter', 'insertLineBreak', 'insertLineBreak', text);
  else edit(field, text, 'insertText', 'insertText', text);
}

export const deleteBackward = (field: TextField): void =>
  edit(field, 'Backspace', 'deleteContentBackward', 'delete');

/** Email and number fields, like editable content, have no selection of their own. */
const hasSelection = (field: TextField): field is HTMLInputElement =>
  typeof field.selectionStart === 'number';

export function moveCaret(field: TextField, side: 'left' | 'right'): void {
  if (!regainFocus(field)) return;
  if (!hasSelection(field))
    return field.ownerDocument.getSelection()?.modify?.('move', side, 'character');
  const isForward = (side === 'right') !== (getComputedStyle(field).direction === 'rtl');
  const { value, selectionStart, selectionEnd } = field;
  let at = (isForward ? selectionEnd : selectionStart)!;
  if (selectionStart === selectionEnd) {
    if (isForward) at += charactersOf(value.slice(at))[0]?.length ?? 0;
    else at -= lastOf(charactersOf(value.slice(0, at)))?.length ?? 0;
  }
  field.setSelectionRange(at, at);
}

/** Puts the caret after the text, unless the field has selected some of it. */
export function placeCaret(field: TextField): void {
  if (!hasSelection(field))
    field.ownerDocument.getSelection()?.modify?.('move', 'forward', 'documentboundary');
  else if (field.selectionStart === field.selectionEnd)
    field.setSelectionRange(field.value.length, field.value.length);
}

const CONTROL =
  'input,select,textarea,[contenteditable],[type=submit],[role=combobox],[role=checkbox],[role=switch],[role=slider]';
const SKIPPED = '[readonly],[tabindex^="-"],input[type=button],[type=reset],[type=image]';

/** Focuses the next control that takes a value, if the form has one before its submit button. */
function moveOn(field: TextField): boolean {
  const controls = [...(field.closest('form')?.querySelectorAll<TextField>(CONTROL) ?? [])];
  for (const control of controls.slice(controls.indexOf(field) + 1)) {
    if (control.type === 'submit' && !control.hasAttribute('role')) break;
    if (!control.matches(SKIPPED)) control.focus();
    // One that is hidden or disabled refuses the focus.
    if (focusedBeside(field) === control) return true;
  }
  return false;
}

/** Moves on in a form that has more to fill in. Else Enter in a field of one line submits it. */
export function accept(field: TextField): void {
  if (moveOn(field) || isMultiline(field)) return;
  pressKey(field, 'Enter', () => {
    const { form } = field as HTMLInputElement;
    const controls = Array.from(form?.elements ?? []) as TextField[];
    const submit = controls.find(({ type }) => type === 'submit');
    // With no button, browsers submit only a form of one field.
    if (submit) submit.click();
    else if (controls.filter((it) => it.matches('input') && textFieldOf(it)).length === 1)
      form!.requestSubmit();
  });
}
