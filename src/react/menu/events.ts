/** Sends a control the events of a real keyboard or mouse. The game's devices do not hear them. */
import { sendAsMouse } from '../../core/devices/page/emulated-events.js';
import { sentEvents } from '../../core/devices/page/page-controls.js';
import type { Direction } from './geometry.js';
import { boxOf } from './items.js';

/** Many widgets still read `keyCode`. */
const KEY_CODES = {
  Backspace: 8,
  Enter: 13,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
type Key = keyof typeof KEY_CODES;

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

export const arrowOf = (direction: Direction): Key =>
  `Arrow${direction[0]!.toUpperCase()}${direction.slice(1)}` as Key;

/** Returns whether its default was prevented. */
function send(target: Element, event: Event): boolean {
  sentEvents.add(event);
  return !target.dispatchEvent(event);
}

/**
 * Taps a key. It goes no further than the document, unless `toWindow`, since engines listen on the
 * window. Returns whether a handler prevented it, and whether one stopped it.
 */
export function sendKey(
  target: HTMLElement,
  key: string,
  { toWindow = false, byDefault = () => {} } = {},
) {
  const { ownerDocument } = target;
  const keyCode = KEY_CODES[key as Key] ?? 0;
  const init = { ...BUBBLING, key, code: keyCode ? key : '', keyCode, which: keyCode };
  const tap = (type: string) => {
    let isStopped = true;
    const arrive = (event: Event) => {
      isStopped = event.cancelBubble;
      if (!toWindow) event.stopPropagation();
    };
    ownerDocument.addEventListener(type, arrive);
    const isPrevented = send(target, new KeyboardEvent(type, init));
    ownerDocument.removeEventListener(type, arrive);
    return { isPrevented, isStopped };
  };
  const result = tap('keydown');
  if (!result.isPrevented) byDefault();
  tap('keyup');
  return result;
}

/** Clicks the middle of a control. Some act on the pointer's press, and some on the mouse's. */
export function sendClick(item: HTMLElement): void {
  const { left, top, width, height } = boxOf(item);
  const at = { clientX: left + width / 2, clientY: top + height / 2, pointerId: 1 };
  // As in a browser, preventing the pointer's press leaves out the mouse's press and release.
  const hasMouse = sendAsMouse(item, 'pointerdown', { ...at, buttons: 1 });
  if (hasMouse) sendAsMouse(item, 'mousedown', { ...at, buttons: 1, detail: 1 });
  sendAsMouse(item, 'pointerup', at);
  if (hasMouse) sendAsMouse(item, 'mouseup', { ...at, detail: 1 });
  sendAsMouse(item, 'click', { ...at, detail: 1 });
}
