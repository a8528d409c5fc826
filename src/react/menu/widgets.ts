/** Operates controls by their roles. */
import { isTextField } from '../../core/devices/page/page-controls.js';
import { itemAt } from '../../core/support/lists.js';
import { namedBy } from './dom.js';
import { arrowOf, sendClick, sendKey } from './events.js';
import { isVertical, readingSign, signOf, type Direction } from './geometry.js';
import { isDisabled } from './items.js';

export const SLIDER = '[type=range],[role=slider]';
const ARIA_RANGE = '[role=slider],[role=spinbutton]';
const OPENS_LIST = '[aria-haspopup]:not([aria-haspopup=false]),[role=combobox]';

export const isExpanded = (item: Element | undefined): boolean =>
  !!item?.matches('[aria-expanded=true]');

/** No track or thumb is as large as this both ways, in pixels. */
const LEAST_AREA = 64;

/** A slider that is an area, as in a colour picker, needs all four directions. No role says so. */
export const isArea = (item: HTMLElement): boolean =>
  item.matches('[role=slider]') && Math.min(item.offsetWidth, item.offsetHeight) >= LEAST_AREA;

export const isStepped = (item: Element): boolean =>
  item.matches(`${ARIA_RANGE},[type=range],[type=number],select`) && !isDisabled(item);

/** The option that a combobox or list points at while it keeps the focus itself. */
export const activeOptionOf = (item: Element): HTMLElement | undefined =>
  namedBy(item, 'aria-activedescendant');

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

export function stepSelect(select: HTMLSelectElement, sign: number, wrap = false): boolean {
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

function stepByKey(item: HTMLElement, direction: Direction, sign: number): boolean {
  const limit = item.getAttribute(sign > 0 ? 'aria-valuemax' : 'aria-valuemin');
  if (limit !== null && limit === item.getAttribute('aria-valuenow')) return false;
  // Many spin buttons know only up and down.
  const spin = sign > 0 ? 'up' : 'down';
  const { isPrevented } = sendKey(item, arrowOf(direction));
  if (!isPrevented && direction !== spin && item.matches('[role=spinbutton]'))
    sendKey(item, arrowOf(spin));
  return true;
}

/** Moves through a list that keeps the focus itself, as far as its end. */
function stepList(list: HTMLElement, direction: Direction): true | undefined {
  const options = [...list.querySelectorAll('[role=option],[role=treeitem],[role^=menuitem]')];
  const end = itemAt(
    options.filter((option) => !isDisabled(option)),
    signOf(direction) > 0 ? -1 : 0,
  );
  const isAlong = isVertical(direction) !== list.matches('[aria-orientation=horizontal]');
  if (!isAlong || !end || end === activeOptionOf(list)) return undefined;
  return sendKey(list, arrowOf(direction)).isPrevented || undefined;
}

/** Steps a slider or select. False at the end of its range; undefined if it is not stepped so. */
export function adjust(item: HTMLElement, direction: Direction): boolean | undefined {
  if (item.matches('[aria-activedescendant]')) return stepList(item, direction);
  if (!isStepped(item) || isVertical(direction) !== item.matches('[aria-orientation=vertical]'))
    return undefined;
  const sign = isVertical(direction) ? -signOf(direction) : readingSign(item, direction);
  if (item.matches('[type=range],[type=number]')) return stepInput(item as HTMLInputElement, sign);
  if (item.matches('select')) return stepSelect(item as HTMLSelectElement, sign);
  return stepByKey(item, direction, sign);
}

function confirmSelect(select: HTMLSelectElement, isKey: boolean): void {
  try {
    if (isKey) return select.showPicker();
  } catch {
    // Safari and cross-origin frames cannot open the list from a script.
  }
  // A gamepad cannot reach into the browser's own list.
  stepSelect(select, 1, true);
}

/** `hadKey` says that the control has had a real Enter or Space already, and left it alone. */
export function confirm(item: HTMLElement, hadKey: boolean, isInList = false): void {
  if (item.matches('select')) return confirmSelect(item as HTMLSelectElement, hadKey);
  const option = activeOptionOf(item);
  // A pointer's press would move a slider.
  if (hadKey || item.matches(SLIDER)) return (option ?? item).click();
  const isField = isTextField(item);
  // A list that is opened by a key starts on an option, and one that is clicked open does not.
  const takesEnter = option || (!isField && (isInList || item.matches(OPENS_LIST)));
  if (takesEnter && sendKey(item, 'Enter').isPrevented) return;
  sendClick(option ?? item);
  if (option || !isField || !item.matches('[role=combobox]')) return;
  setTimeout(() => {
    if (item.matches(':focus') && !isExpanded(item)) sendKey(item, 'ArrowDown');
  });
}

/** Whether up or down has nothing to do in a text field, and so goes on to the next control. */
export function leavesField(field: HTMLElement, direction: Direction): boolean {
  if (!field.matches('textarea')) return field.matches('input:not([list])') && !isExpanded(field);
  const { selectionStart, selectionEnd, value } = field as HTMLTextAreaElement;
  return direction === 'up' ? !selectionEnd : selectionStart === value.length;
}
