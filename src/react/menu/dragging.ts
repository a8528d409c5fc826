/** Drags by the keys that drag-and-drop libraries offer to a keyboard. */
import { focusOf, holds } from './dom.js';
import { arrowOf, sendKey } from './events.js';
import { readingSign } from './geometry.js';
import type { Grip } from './grip.js';

/** dnd-kit's handle has a role description, which a game may translate, and instructions. */
const HANDLE = '[aria-roledescription][aria-describedby][aria-disabled][tabindex]';

/** The handle, or the item itself, of a drag that React Aria starts on Enter. */
export const isDraggable = (item: HTMLElement): boolean =>
  item.matches(
    '[slot=drag],[draggable=true][aria-describedby],[draggable=true] [data-react-aria-pressable][aria-describedby]',
  );

export const isDragHandle = (item: HTMLElement): boolean => item.matches(HANDLE);

/** Tries the keys that may start dnd-kit's drag. Returns the drag, if one did. */
export function pickUp(handle: HTMLElement, menu: HTMLElement): Grip | undefined {
  const start = [' ', 'Enter'].find((key) => sendKey(handle, key).isPrevented);
  return start ? carry(handle, menu, start) : undefined;
}

function carry(handle: HTMLElement, menu: HTMLElement, dropKey: string): Grip {
  const { body } = handle.ownerDocument;
  // A card that crosses to another list is drawn anew, and dnd-kit listens on the document.
  const target = () => (handle.isConnected ? handle : body);
  let wasPressed = false;
  let isOver = false;
  return {
    move: (direction) => void sendKey(target(), arrowOf(direction)),
    confirm: () => void sendKey(target(), dropKey),
    // dnd-kit reads the code. A dialog around it reads the key, and so stays open.
    cancel() {
      if (!isOver) sendKey(target(), 'Escape', { init: { key: 'Unidentified' } });
    },
    lasts(focused) {
      const isPressed = handle.matches('[aria-pressed=true]');
      isOver = wasPressed && !isPressed && handle.isConnected;
      wasPressed ||= isPressed;
      return !isOver && (focused === handle || holds(focused, menu) || !handle.isConnected);
    },
  };
}

/** React Aria shows a drag by no attribute, but cancels every mouse event while one lasts. */
const isDragging = (page: Document) =>
  !page.dispatchEvent(new Event('mouseenter', { cancelable: true }));

/** The drag that React Aria has under way, whatever started it. */
export function dragUnderWay(menu: HTMLElement): Grip | undefined {
  const page = menu.ownerDocument;
  if (!isDragging(page)) return undefined;
  const send = (key: string, shiftKey = false) => {
    if (isDragging(page)) sendKey(focusOf(menu), key, { init: { shiftKey } });
  };
  const skip = (sign: number) => send('Tab', sign < 0);
  return {
    move(direction) {
      const from = focusOf(menu);
      send(arrowOf(direction));
      // Arrows move within a list. Only Tab leads to the next list or drop zone.
      setTimeout(() => focusOf(menu) === from && skip(readingSign(menu, direction)));
    },
    skip,
    confirm: () => send('Enter'),
    cancel: () => send('Escape'),
    lasts: () => isDragging(page),
  };
}
