/** Sends a control the events of a real keyboard or mouse. The game's devices do not hear them. */
import { FIRST_CURSOR_ID, sendAsMouse } from '../../core/devices/page/emulated-events.js';
import { sentEvents } from '../../core/devices/page/page-controls.js';
import { emulateCapture } from '../../core/features/cursor/pointer-capture.js';
import type { Direction } from './geometry.js';
import { boxOf } from './items.js';

/** Many widgets still read `keyCode`. */
const KEY_CODES = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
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
  { toWindow = false, byDefault = () => {}, init = {} as KeyboardEventInit } = {},
) {
  const { ownerDocument } = target;
  const keyCode = KEY_CODES[key as Key] ?? 0;
  const code = key === ' ' ? 'Space' : keyCode ? key : '';
  const fields = { ...BUBBLING, key, code, keyCode, which: keyCode, ...init };
  const tap = (type: string) => {
    let isStopped = true;
    const arrive = (event: Event) => {
      isStopped = event.cancelBubble;
      if (!toWindow) event.stopPropagation();
    };
    ownerDocument.addEventListener(type, arrive);
    const isPrevented = send(target, new KeyboardEvent(type, fields));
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
  const pointer = { id: FIRST_CURSOR_ID, isDown: true, captor: undefined as Element | undefined };
  const at = { clientX: left + width / 2, clientY: top + height / 2, pointerId: pointer.id };
  const endCapture = emulateCapture(item.ownerDocument, pointer);
  // As in a browser, preventing the pointer's press leaves out the mouse's press and release.
  const hasMouse = sendAsMouse(item, 'pointerdown', { ...at, buttons: 1 });
  if (hasMouse) sendAsMouse(item, 'mousedown', { ...at, buttons: 1, detail: 1 });
  const captor = pointer.captor?.isConnected ? pointer.captor : undefined;
  if (captor) sendAsMouse(captor, 'gotpointercapture', at);
  pointer.isDown = false;
  sendAsMouse(captor ?? item, 'pointerup', at);
  if (hasMouse) sendAsMouse(captor ?? item, 'mouseup', { ...at, detail: 1 });
  pointer.captor = undefined;
  if (captor) sendAsMouse(captor, 'lostpointercapture', at);
  // The player chose this control, so it gets the click even if another captured the pointer.
  sendAsMouse(item, 'click', { ...at, detail: 1 });
  endCapture();
}
