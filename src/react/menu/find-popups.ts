/** Finds the popups of a whole page, whoever opened them. */
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { isModal } from './close-popup.js';
import { closest, focusOf, hasLayout, holds, isShown } from './dom.js';
import { candidatesIn, isItem } from './items.js';
import type { Popup } from './popups.js';

const LIST = '[role=menu],[role=listbox]';
const COVERED = '[inert],[aria-hidden=true]';
const ANY = `dialog,[role$=dialog],[aria-modal=true],${LIST},[popover=""],[popover=auto]`;

/** Whatever may be a popup, open or not. */
export const possiblePopups = (document: Document): HTMLElement[] => [
  ...document.querySelectorAll<HTMLElement>(ANY),
];

/** A page may keep a closed popup drawn, but transparent or off the screen. */
export function isInSight(element: HTMLElement): boolean {
  if (!isShown(element) || element.matches('dialog:not([open])')) return false;
  const { innerWidth, innerHeight } = element.ownerDocument.defaultView!;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const isOff = right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
  const isFaded =
    getComputedStyle(element).pointerEvents === 'none' &&
    element.checkVisibility?.({ opacityProperty: true }) === false;
  return !isFaded && (!isOff || !hasLayout(element) || holds(element, focusOf(element)));
}

/** Some kits do not say `aria-modal`, and only shut off the controls around the dialog. */
export function isModalPopup(element: HTMLElement): boolean {
  if (element.matches('[aria-modal=true]')) return true;
  if (element.matches('dialog')) return isModal(element);
  if (!element.matches('[role$=dialog]')) return false;
  if (element.ownerDocument.body.style.pointerEvents === 'none') return true;
  return [...element.ownerDocument.body.children].some(
    (other) =>
      other.matches(COVERED) && !holds(other as HTMLElement, element) && candidatesIn(other).length,
  );
}

const floats = (element: HTMLElement) =>
  ancestorsOf(element)
    .slice(0, 3)
    .some((at) => /fixed|absolute/.test(getComputedStyle(at).position));

/** Those of `elements` that are open as popups. A list that lies in the page is none. */
export function openPopupsAmong(elements: readonly HTMLElement[]): Popup[] {
  return elements.flatMap((element) => {
    if (!isInSight(element) || closest(element, COVERED)) return [];
    const trigger = [
      ...element.ownerDocument.querySelectorAll<HTMLElement>('[aria-expanded=true][aria-controls]'),
    ].find((control) => control.getAttribute('aria-controls') === element.id);
    const isOpen = element.matches(LIST)
      ? trigger?.matches('[aria-haspopup],[role=combobox]') ||
        (holds(element, focusOf(element)) && floats(element))
      : isModalPopup(element) || candidatesIn(element).some(isItem);
    return isOpen ? [{ element, trigger, openers: trigger ? [trigger] : [] }] : [];
  });
}
