/** Events that a pad sends the page in a mouse's stead. */
import { sentEvents } from './page-controls.js';

/** The pointer of a menu's clicks. Those of cursors count on from it, clear of the browser's own. */
export const FIRST_CURSOR_ID = 1_000_000;

/** Sends a pointer, mouse or wheel event, which no device hears. Returns whether its default may run. */
export function sendAsMouse(
  target: Element,
  type: string,
  given: PointerEventInit & WheelEventInit,
): boolean {
  const travels = !/enter|leave/.test(type);
  const init = {
    bubbles: travels,
    composed: travels,
    cancelable: travels,
    pointerType: 'mouse',
    isPrimary: true,
    pressure: given.buttons ? 0.5 : 0,
    ...given,
  };
  const Pointer = globalThis.PointerEvent ?? MouseEvent;
  const Kind = /pointer|^click/.test(type) ? Pointer : type === 'wheel' ? WheelEvent : MouseEvent;
  const event = new Kind(type, init);
  // Vitest's jsdom refuses its own window in `init`.
  Object.defineProperty(event, 'view', {
    value: target.ownerDocument.defaultView,
    enumerable: true,
  });
  sentEvents.add(event);
  return target.dispatchEvent(event);
}
