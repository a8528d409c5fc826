import { CAPTURE, type Listeners } from '../listeners.js';
import { originOf } from './page-controls.js';

/**
 * The elements that were clicked, and not reached by Tab since. One stays among them when a closing
 * dialog, or a window that comes back, returns the focus to it.
 */
export function watchClicked(view: Window, listeners: Listeners): WeakSet<object> {
  const clicked = new WeakSet<object>();
  let isTabbing = false;
  const onPointerDown = (event: Event) => {
    isTabbing = false;
    for (const at of event.composedPath()) clicked.add((at as HTMLLabelElement).control ?? at);
  };
  listeners.on(view, 'pointerdown', onPointerDown, CAPTURE);
  listeners.on(view, 'keydown', (event) => (isTabbing = event.key === 'Tab'), CAPTURE);
  listeners.on(view, 'focusin', (event) => isTabbing && clicked.delete(originOf(event)), CAPTURE);
  return clicked;
}
