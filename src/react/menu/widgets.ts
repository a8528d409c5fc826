/** Operates controls by their roles. */
import { isTextField } from '../../core/devices/page/page-controls.js';
import { itemAt } from '../../core/support/lists.js';
import { namedBy } from './dom.js';
import { isDraggable } from './dragging.js';
import { arrowOf, sendClick, sendKey } from './events.js';
import { isVertical, readingSign, signOf, type Direction } from './geometry.js';
import { isDisabled } from './items.js';

export const SLIDER = '[type=range],[role=slider]';
const ARIA_RANGE = '[role=slider],[role=spinbutton]';
const OPENS_LIST = '[aria-haspopup]:not([aria-haspopup=false]),[role=combobox]';

export const isExpanded = (item: Element | undefined): boolean =>
  !!item?.matches('[aria-expanded=true]');

/** Each key that a slider is sent costs a render, so one repeat sends no more than this. */
const MOST_KEYS = 20;

/** No track or thumb is as large as this both ways, in pixels. */
const LEAST_AREA = 64;

/** A slider that is an area, as in a colour picker, needs all four directions. No role says so. */
export const isArea = (item: HTMLElement): boolean =>
  item.matches('[role=slider]') && Math.min(item.offsetWidth, item.offsetHeight) >= LEAST_AREA;

export const isStepped = (item: Element): boolean =>
  item.matches(`${ARIA_RANGE},[type=range],[type=number]`) && !isDisabled(item);

/** The option that a combobox or list points at while it keeps the focus itself. */
export const activeOptionOf = (item: Element): HTMLElement | undefined =>
  namedBy(item, 'aria-activedescendant');

export function announceChange(item: HTMLElement): void {
  for (const type of ['input', 'change']) item.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A held direction takes single steps at first, and then up to a thirtieth of the range at once. */
function strideOf(repeats: number, stepsInRange: number): number {
  const longest = Number.isFinite(stepsInRange) ? stepsInRange / 30 : 10;
  return Math.max(1, Math.floor(Math.min(1.25 ** (repeats - 3), longest)));
}

function stepInput(input: HTMLInputElement, sign: number, repeats: number): boolean {
  const before = input.value;
  if (input.readOnly) return false;
  const [min, max] = input.type === 'range' ? ['0', '100'] : [];
  const range = Number(input.max || max) - Number(input.min || min);
  const steps = strideOf(repeats, input.step === 'any' ? 100 : range / (+input.step || 1));
  // Neither way goes through the `value` setter, which would hide the change from React.
  if (input.step !== 'any') input[sign > 0 ? 'stepUp' : 'stepDown'](steps);
  else input.valueAsNumber += (sign * steps * (+(input.max || 100) - +input.min)) / 100;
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

function stepByKey(
  item: HTMLElement,
  direction: Direction,
  sign: number,
  repeats: number,
): boolean {
  const limit = item.getAttribute(sign > 0 ? 'aria-valuemax' : 'aria-valuemin');
  if (limit !== null && limit === item.getAttribute('aria-valuenow')) return false;
  // Many spin buttons know only up and down.
  const spin = sign > 0 ? 'up' : 'down';
  const read = (name: string) => Number(item.getAttribute(`aria-value${name}`) ?? NaN);
  function step(taken: number): void {
    const before = read('now');
    const { isPrevented } = sendKey(item, arrowOf(direction));
    if (!isPrevented && direction !== spin && item.matches('[role=spinbutton]'))
      sendKey(item, arrowOf(spin));
    // The size of a step is known, and the next one can be taken, only once React has rendered.
    queueMicrotask(() => {
      const size = Math.abs(read('now') - before);
      const stride = strideOf(repeats, (read('max') - read('min')) / size);
      if (size && taken < Math.min(stride, MOST_KEYS)) step(taken + 1);
    });
  }
  step(1);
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

/** Steps a slider. False at the end of its range; undefined if it is not stepped so. */
export function adjust(item: HTMLElement, direction: Direction, repeats = 0): boolean | undefined {
  if (item.matches('[aria-activedescendant]')) return stepList(item, direction);
  if (!isStepped(item) || isVertical(direction) !== item.matches('[aria-orientation=vertical]'))
    return undefined;
  const sign = isVertical(direction) ? -signOf(direction) : readingSign(item, direction);
  if (item.matches('[type=range],[type=number]'))
    return stepInput(item as HTMLInputElement, sign, repeats);
  return stepByKey(item, direction, sign, repeats);
}

/** Opens the browser's own list, which Safari and cross-origin frames refuse to a script. */
export function showPicker(select: HTMLSelectElement): boolean {
  try {
    select.showPicker();
    return true;
  } catch {
    return false;
  }
}

/** `hadKey` says that the control has had a real Enter or Space already, and left it alone. */
export function confirm(item: HTMLElement, hadKey: boolean, isInList = false): void {
  const option = activeOptionOf(item);
  // A pointer's press would move a slider.
  if (hadKey || item.matches(SLIDER)) return (option ?? item).click();
  const isField = isTextField(item);
  const takesEnter = option || (!isField && (isInList || isDraggable(item)));
  if (takesEnter && sendKey(item, 'Enter').isPrevented) return;
  // A list that is opened by a key starts on an option, and one that is clicked open does not.
  // The key is Space, since Enter on a closed select may submit its form.
  if (!takesEnter && !isField && item.matches(OPENS_LIST) && sendKey(item, ' ').isPrevented) return;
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
