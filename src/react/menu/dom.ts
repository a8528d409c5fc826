/** The tree as it is drawn, through slots and open shadow roots. */

import { focusedIn } from '../../core/devices/page/focus.js';
import { ancestorsOf } from '../../core/devices/page/tree.js';

/** Marks the package's own dialogs, which `onBack` closes. */
export const OWN_MODAL = 'data-rgi-modal';
/** Shows a pad's focus, which the browser cannot see. */
export const MARK = 'data-menu-focus';

export const CANDIDATE =
  'button,a[href],input,select,textarea,summary,[tabindex],[contenteditable],[controls]';

export const closest = (element: Element | undefined, selector: string): HTMLElement | undefined =>
  ancestorsOf(element).find((at) => at.matches(selector));

export const holds = (outer: HTMLElement, inner: Element | undefined): boolean =>
  ancestorsOf(inner).includes(outer);

/** The element that really has the focus, or the body. */
export function focusOf(near: HTMLElement): HTMLElement {
  const { ownerDocument } = near;
  const focused = focusedIn(near.getRootNode() as Document) ?? focusedIn(ownerDocument);
  return (focused ?? ownerDocument.body) as HTMLElement;
}

/** The element that an attribute such as `aria-controls` names. */
export function namedBy(element: Element, attribute: string): HTMLElement | undefined {
  const id = element.getAttribute(attribute)?.split(' ')[0];
  return (id && (element.getRootNode() as Document).getElementById?.(id)) || undefined;
}

export const isShown = (element: HTMLElement): boolean =>
  element.isConnected &&
  !closest(element, '[hidden]') &&
  element.checkVisibility?.({ visibilityProperty: true }) !== false;

/** Whether the page has not put it out of the player's reach. */
export function isOffered(item: HTMLElement): boolean {
  const unspoken = closest(item, '[aria-hidden=true]');
  return (
    item.isConnected &&
    !closest(item, '[inert],[hidden],[data-menu-skip]') &&
    // A dialog that is fading out has given the focus back to a page that it still hides.
    (!unspoken || (unspoken !== item && holds(unspoken, focusOf(item))))
  );
}

/** jsdom has none. */
export const hasLayout = (near: Element): boolean =>
  near.ownerDocument.documentElement.clientWidth > 0;
