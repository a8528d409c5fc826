/** The tree as it is drawn, through slots and open shadow roots. */

export const parentOf = (element: Element): HTMLElement | null =>
  element.assignedSlot ??
  element.parentElement ??
  ((element.parentNode as ShadowRoot | null)?.host as HTMLElement | undefined) ??
  null;

/** The element itself, and then what is around it. */
export function ancestorsOf(element: Element | null | undefined): HTMLElement[] {
  const found: HTMLElement[] = [];
  for (let at = element; at; at = parentOf(at)) found.push(at as HTMLElement);
  return found;
}

export function elementAt(document: Document, x: number, y: number): Element {
  // jsdom has no layout.
  let found = document.elementFromPoint?.(x, y) ?? document.documentElement;
  for (;;) {
    const inner = found.shadowRoot?.elementFromPoint(x, y);
    if (!inner || inner === found) return found;
    found = inner;
  }
}
