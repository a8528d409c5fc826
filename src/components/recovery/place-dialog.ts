import { Cleanups } from '../../core/support/cleanups.js';
import { openModal } from '../../react/screens/open-modal.js';
import type { GamePage } from '../../react/screens/use-game-page.js';

type DialogPosition = 'cover' | 'inline' | 'window';

/** A box lower than this, in pixels, has no room for a screen. */
const LEAST_HEIGHT = 160;

function choosePlacement(
  dialog: HTMLDialogElement,
  page: GamePage,
  isCrash: boolean,
): DialogPosition {
  const { fullscreenElement, body } = dialog.ownerDocument;
  // Only the top layer is drawn over a fullscreen canvas.
  if (fullscreenElement && !fullscreenElement.contains(dialog)) return 'window';
  // Someone else's modal dialog has shut the game off, and would keep the focus.
  if (dialog.closest('[inert],[aria-hidden=true]')) return 'window';
  const box = dialog.offsetParent;
  if (!box || box === body) return page.element && isCrash ? 'inline' : 'window';
  // A box that took its height from the game has collapsed with it.
  return box.clientHeight >= LEAST_HEIGHT ? 'cover' : isCrash ? 'inline' : 'window';
}

/** Opens a screen where it can be seen and clicked, and keeps it so. Returns what closes it. */
export function placeDialog(
  dialog: HTMLDialogElement,
  page: GamePage,
  isCrash: boolean,
): () => void {
  const document = dialog.ownerDocument;
  const cleanups = new Cleanups();

  function place(): Element | 'window' | null {
    dialog.dataset.placement = 'cover';
    const placement = (dialog.dataset.placement = choosePlacement(dialog, page, isCrash));
    return placement === 'cover' ? dialog.offsetParent : placement === 'window' ? placement : null;
  }

  function freePointer(): void {
    if (page.isPointerLocked) document.exitPointerLock();
  }

  cleanups.add(openModal(dialog, page, { place }));
  freePointer();
  cleanups.listen(document, 'pointerlockchange', freePointer);
  return cleanups.run;
}
