/** Finds a menu's controls, and operates them as a keyboard would. */
import { isVertical, signOf, type Direction } from './geometry.js';

const ROVING = '[role=tab],[role=radio],[role=option],[role^=menuitem]';
const ITEMS = `button,a[href],input:not([type=hidden]),select,textarea,summary,[tabindex]`;
const SKIPPED =
  ':disabled,[inert],[inert] *,[hidden],[hidden] *,[data-menu-skip],[data-menu-skip] *';

export const isUsable = (item: HTMLElement): boolean =>
  !item.matches(SKIPPED) && item.checkVisibility?.({ visibilityProperty: true }) !== false;

/** What can take the focus. An open dialog inside the menu hides the rest. */
export function itemsOf(menu: HTMLElement): HTMLElement[] {
  const within = (root: Element, selector: string) =>
    Array.from(root.querySelectorAll<HTMLElement>(selector)).filter(isUsable);
  const root = within(menu, 'dialog[open],[aria-modal=true]').at(-1) ?? menu;
  return within(root, ITEMS).filter(
    (item) =>
      item.matches(ROVING) || !item.matches('[tabindex^="-"],[role=tabpanel],[role=tablist]'),
  );
}

export const tabListOf = (item: Element | undefined): Element | null | undefined =>
  item?.matches('[role=tab]') ? item.closest('[role=tablist]') : undefined;

export const isSelected = (tab: Element): boolean => tab.matches('[aria-selected=true]');

/** 1 where the direction goes on in reading order, and -1 where it goes back. */
export const readingSign = (item: Element, direction: Direction): number =>
  signOf(direction) * (getComputedStyle(item).direction === 'rtl' ? -1 : 1);

function announceChange(item: HTMLElement): void {
  for (const type of ['input', 'change']) item.dispatchEvent(new Event(type, { bubbles: true }));
}

function stepInput(input: HTMLInputElement, sign: number): boolean {
  const before = input.value;
  if (input.readOnly) return false;
  // Neither way goes through the `value` setter, which would hide the change from React.
  if (input.step !== 'any') input.stepUp(sign);
  else input.valueAsNumber += (sign * (+(input.max || 100) - +input.min)) / 100;
  if (input.value === before) return false;
  announceChange(input);
  return true;
}

function stepSelect(select: HTMLSelectElement, sign: number, wrap = false): boolean {
  const options = Array.from(select.options).filter(
    (option) => option.selected || !option.matches(':disabled,[hidden]'),
  );
  const index = options.findIndex((option) => option.selected) + sign;
  const next = options[wrap ? index % options.length : index];
  if (!next || next.selected) return false;
  select.selectedIndex = next.index;
  announceChange(select);
  return true;
}

/** Sends an arrow key to a widget that has its own key handler. The game does not hear it. */
function sendArrow(item: HTMLElement, direction: Direction): boolean {
  const key = `Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}`;
  const stop = (event: Event) => event.stopPropagation();
  item.ownerDocument.addEventListener('keydown', stop);
  item.dispatchEvent(
    new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true }),
  );
  item.ownerDocument.removeEventListener('keydown', stop);
  return true;
}

/** Steps a slider or select. False at the end of its range; undefined if it is not stepped so. */
export function adjust(item: HTMLElement, direction: Direction): boolean | undefined {
  if (item.matches('[aria-disabled=true]')) return undefined;
  if (isVertical(direction) !== item.matches('[aria-orientation=vertical]')) return undefined;
  const sign = isVertical(direction) ? -signOf(direction) : readingSign(item, direction);
  if (item.matches('[type=range],[type=number]')) return stepInput(item as HTMLInputElement, sign);
  if (item.matches('select')) return stepSelect(item as HTMLSelectElement, sign);
  return item.matches('[role=slider],[role=spinbutton]') ? sendArrow(item, direction) : undefined;
}

export function confirm(item: HTMLElement, isRealKey: boolean): void {
  if (item.matches('[aria-disabled=true]')) return;
  if (!item.matches('select')) return item.click();
  const select = item as HTMLSelectElement;
  try {
    if (isRealKey) return select.showPicker();
  } catch {
    // Safari and cross-origin frames cannot open the list from a script.
  }
  // A gamepad cannot reach into the browser's own list.
  stepSelect(select, 1, true);
}

/** Scrolls to text that lies beyond the last control, which a gamepad could not reach otherwise. */
export function scrollOn(item: HTMLElement, menu: HTMLElement, direction: Direction): void {
  for (let at = item.parentElement; at && menu.contains(at); at = at.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(at).overflowY)) continue;
    const before = at.scrollTop;
    at.scrollTop += (signOf(direction) * at.clientHeight) / 3;
    if (at.scrollTop !== before) return;
  }
}
