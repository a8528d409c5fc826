import { CAPTURE, type Listeners } from '../../support/listeners.js';
import { originOf } from '../page/page-controls.js';

/**
 * The elements that were clicked, and not reached by Tab since. One stays among them when a closing
 * dialog, or a window that comes back, returns the focus to it.
 */
export function watchClicked(view: Window, listeners: Listeners) {
  const elements = new WeakSet<object>();
  let isTabbing = false;
  const onPointerDown = (event: Event) => {
    isTabbing = false;
    for (const at of event.composedPath()) elements.add((at as HTMLLabelElement).control ?? at);
  };
  const onFocusIn = (event: Event) => {
    if (isTabbing) elements.delete(originOf(event));
    isTabbing = false;
  };
  listeners.on(view, 'pointerdown', onPointerDown, CAPTURE);
  listeners.on(view, 'focusin', onFocusIn, CAPTURE);
  return {
    elements,
    /** The keyboard calls this on each key-down, which spares a second listener. */
    noticeKey(event: KeyboardEvent): void {
      isTabbing = event.key === 'Tab';
      // A focus trap has moved the focus already.
      const { activeElement } = view.document;
      if (isTabbing && activeElement !== event.target) elements.delete(activeElement!);
    },
  };
}
