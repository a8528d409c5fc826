/** The focus, seen through open shadow roots. */
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { parentOf } from './tree.js';

export function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const focused = root.activeElement;
  return (focused?.shadowRoot && focusedIn(focused.shadowRoot)) ?? focused;
}

export const isWithin = (node: Element | null, element: Element): boolean =>
  !!node && (node === element || isWithin(parentOf(node), element));

/**
 * A move inside one shadow root never reaches the window, so this also listens to the roots around
 * the focus. It may call back twice for one move. Returns what stops it.
 */
export function watchFocus(view: Window, onFocusIn: (event: Event) => void): () => void {
  const cleanups = new Cleanups();
  const hear = (event: Event) => {
    follow();
    onFocusIn(event);
  };
  function follow(): void {
    cleanups.run();
    for (let at = focusedIn(view.document); at; at = parentOf(at))
      if (at.parentNode?.nodeType === 11) cleanups.listen(at.parentNode, 'focusin', hear, CAPTURE);
  }
  view.addEventListener('focusin', hear, CAPTURE);
  follow();
  return () => {
    view.removeEventListener('focusin', hear, CAPTURE);
    cleanups.run();
  };
}

/** Hears the window's blur, and tells whether it is only the page's script focusing a frame. */
export function watchBlur(view: Window, onBlur: (isByScript: boolean) => void): () => void {
  const cleanups = new Cleanups();
  let isInScript = false;
  // Microtasks run between two listeners, unless a script that caused the event is still running.
  cleanups.listen(view, 'blur', () => {
    isInScript = true;
    queueMicrotask(() => (isInScript = false));
  });
  cleanups.listen(view, 'blur', ({ target, isTrusted }) => {
    // A script can make an element's blur bubble.
    if ((target as Partial<Node>).nodeType) return;
    if (!isInScript || !isTrusted) return onBlur(false);
    // Firefox names the frame only afterwards. One under the mouse may be answering a click.
    queueMicrotask(() => onBlur(!!focusedIn(view.document)?.matches('iframe:not(:hover)')));
  });
  return cleanups.run;
}
