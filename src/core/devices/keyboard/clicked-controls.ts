import { CAPTURE, type Listen } from '../../support/cleanups.js';
import { focusedIn } from '../page/focus.js';
import { originOf } from '../page/page-controls.js';
import type { Page } from '../page/page.js';

/**
 * The elements that were clicked, and not reached by Tab since. One stays among them when a closing
 * dialog, or a window that comes back, returns the focus to it.
 */
export function watchClicked(page: Page, view: Window, listen: Listen) {
  const elements = new WeakSet<object>();
  let isTabbing = false;
  const onPointerDown = (event: Event) => {
    isTabbing = false;
    for (const at of event.composedPath()) elements.add((at as HTMLLabelElement).control ?? at);
  };
  page.onFocusIn = (event: Event) => {
    if (isTabbing) elements.delete(originOf(event));
    isTabbing = false;
  };
  listen(view, 'pointerdown', onPointerDown, CAPTURE);
  return {
    elements,
    /** The keyboard calls this on each key-down, which spares a second listener. */
    noticeKey(isTab: boolean, event: KeyboardEvent): void {
      isTabbing = isTab;
      if (!isTabbing) return;
      // A focus trap has moved the focus already.
      const focused = focusedIn(view.document);
      if (focused !== originOf(event)) elements.delete(focused!);
    },
  };
}
