/** Finds a menu's controls, and where they are drawn. */
import { isFocusable } from 'tabbable';
import { ancestorsOf, parentOf } from '../../core/devices/page/tree.js';
import { CANDIDATE, closest, hasLayout, isOffered } from './dom.js';

/** Tab stops at only one member of a set, so the others have a negative `tabindex`. */
const ROVING =
  '[role=tab],[role=radio],[type=radio],[role=option],[role^=menuitem],[role=treeitem],[role=gridcell],[role=row],[role=toolbar] button,[role=group][tabindex="0"] button';
/** These take the focus only to hand it to a member. */
const SET =
  '[role=tablist],[role=radiogroup],[role=group],[role=toolbar],[role=listbox],[role=menu],[role=menubar],[role=tree],[role$=grid]';

/** Whatever may be a control, in order. `isItem` is slow, so a move asks it of the best few only. */
export function candidatesIn(root: Element, found: HTMLElement[] = []): HTMLElement[] {
  // A menu inside a web component also holds what is slotted into it.
  const slotted = root instanceof HTMLSlotElement ? root.assignedElements() : [];
  for (const child of slotted) collect(child, found);
  const first = slotted.length ? null : (root.shadowRoot ?? root).firstElementChild;
  for (let child = first; child; child = child.nextElementSibling) collect(child, found);
  return found;
}

function collect(element: Element, found: HTMLElement[]): void {
  const { localName } = element;
  if (localName === 'button' || element.matches(CANDIDATE)) found.push(element as HTMLElement);
  if (element.firstElementChild || element.shadowRoot || localName === 'slot')
    candidatesIn(element, found);
}

const isSpeck = ({ width, height }: DOMRect) => width <= 1 || height <= 1;

/** A restyled input is often hidden in a speck, and its label or thumb is drawn instead. */
export function faceOf(item: HTMLElement): HTMLElement {
  if (item.localName !== 'input') return item;
  const isClipped = parentOf(item)?.offsetWidth === 1;
  if (!isClipped && !isSpeck(item.getBoundingClientRect())) return item;
  const { type, labels } = item as HTMLInputElement;
  const faces = type === 'range' ? ancestorsOf(parentOf(item)).slice(0, 2) : [...(labels ?? [])];
  return faces.find((face) => !isSpeck(face.getBoundingClientRect())) ?? item;
}

export const boxOf = (item: HTMLElement): DOMRect => faceOf(item).getBoundingClientRect();

/** Whether it can hold the focus, and is not hidden from the player. */
export const isUsable = (item: HTMLElement): boolean => isOffered(item) && takesFocus(item);

export function isItem(item: HTMLElement): boolean {
  if (item.matches('[tabindex^="-"],[role=tabpanel]') && !item.matches(ROVING)) return false;
  if (item.matches(SET) && !item.matches('[aria-activedescendant]') && candidatesIn(item).length)
    return false;
  // A slider's thumb is often a point, with its picture drawn around it.
  const needsSize = hasLayout(item) && !item.matches('[role=slider]');
  return isUsable(item) && !(needsSize && isSpeck(boxOf(item)));
}

export const tabListOf = (item: Element | undefined): Element | undefined =>
  item?.matches('[role=tab]') ? closest(item, '[role=tablist]') : undefined;

export const isSelected = (item: Element): boolean => item.matches('[aria-selected=true]');

export const isDisabled = (item: Element): boolean => item.matches('[aria-disabled=true]');

function takesFocus(item: HTMLElement): boolean {
  try {
    return isFocusable(item, { displayCheck: hasLayout(item) ? 'full-native' : 'none' });
  } catch {
    // Chromium 87 throws for tabbable's selectors.
    const isControl = item.tabIndex >= 0 || item.hasAttribute('tabindex');
    return isControl && !item.matches(':disabled') && item.getClientRects().length > 0;
  }
}
