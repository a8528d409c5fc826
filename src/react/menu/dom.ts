/** The tree as it is drawn, through slots and open shadow roots. */

import { ancestorsOf, parentOf } from '../../core/devices/page/tree.js';

export { ancestorsOf, parentOf };

export const closest = (element: Element | undefined, selector: string): HTMLElement | undefined =>
  ancestorsOf(element).find((at) => at.matches(selector));

export const holds = (outer: HTMLElement, inner: Element | undefined): boolean =>
  ancestorsOf(inner).includes(outer);

/** The element that really has the focus, or the body. */
export function focusOf(near: HTMLElement): HTMLElement {
  const { activeElement, body } = near.ownerDocument;
  let focused = (near.getRootNode() as Document).activeElement ?? activeElement ?? body;
  while (focused.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused as HTMLElement;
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

/** jsdom has none. */
export const hasLayout = (near: Element): boolean =>
  near.ownerDocument.documentElement.clientWidth > 0;
