import { OWN_MODAL, closest, focusOf, holds } from './dom.js';
import { sendClick, sendKey } from './events.js';
import { candidatesIn, isItem } from './items.js';
import { DIALOG, type Popup } from './popups.js';
import { isExpanded } from './widgets.js';

/** Chromium before 105 throws for the selector, so there an open dialog counts. */
export function isModal(dialog: HTMLElement): boolean {
  try {
    return dialog.matches(':modal');
  } catch {
    return dialog.hasAttribute('open');
  }
}

/** The browser closes these for a real Escape only. Returns whether that is the end of the press. */
function closeNative(element: HTMLElement): boolean {
  if (element.popover && element.popover !== 'manual') return (element.hidePopover(), true);
  if (!('showModal' in element)) return false;
  const closedBy = element.getAttribute('closedby')?.toLowerCase();
  if (closedBy === 'none') return true;
  if (closedBy !== 'any' && closedBy !== 'closerequest' && !isModal(element)) return false;
  if (element.dispatchEvent(new Event('cancel', { cancelable: true })))
    (element as HTMLDialogElement).close();
  return true;
}

/**
 * Closes a popup as Escape would. Returns false where that is left to the menu's `onBack`. A popup
 * of the whole page has no `menu`.
 */
export function closePopup(
  { element, trigger }: Popup,
  menu: HTMLElement | undefined,
  hadKey: boolean,
) {
  const isInline = !trigger && !!menu && holds(menu, element);
  if (element.matches(`[${OWN_MODAL}],[${OWN_MODAL}] > *`)) return false;
  // Escape would go on to close the dialog around the menu.
  if (isInline && closest(menu, DIALOG)) return closeNative(element);
  // Headless UI listens on the window, after the menu, and ignores a key that has been prevented.
  hadKey &&= !element.matches('[data-headlessui-state]');
  if (!hadKey) {
    const focused = focusOf(menu ?? element);
    const target = holds(element, focused) || focused === trigger ? focused : element;
    const { isPrevented, isStopped } = sendKey(target, 'Escape', { toWindow: !isInline });
    if (isPrevented || isStopped) return true;
  }
  if (closeNative(element)) return true;
  // One that knows no Escape is closed as it was opened.
  if (trigger) setTimeout(() => trigger.isConnected && isExpanded(trigger) && sendClick(trigger));
  return !isInline && (!!trigger || candidatesIn(element).some(isItem));
}
