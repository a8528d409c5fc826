import { Cleanups } from '../../core/support/cleanups.js';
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

const placed = (isCrash: boolean) => ({
  place(dialog: HTMLDialogElement, page: GamePage) {
    dialog.dataset.placement = 'cover';
    const placement = (dialog.dataset.placement = choosePlacement(dialog, page, isCrash));
    return placement === 'cover' ? dialog.offsetParent : placement === 'window' ? placement : null;
  },
});

/** Where each kind of screen opens, so that it can be seen. */
export const PLACES = {
  crash: /* @__PURE__ */ placed(true),
  interruption: /* @__PURE__ */ placed(false),
};

/** Keeps the pointer unlocked, so that the screen can be clicked. Returns what stops that. */
export function keepPointerFree(document: Document, page: GamePage): () => void {
  const cleanups = new Cleanups();
  const free = () => page.isPointerLocked && document.exitPointerLock();
  free();
  cleanups.listen(document, 'pointerlockchange', free);
  return cleanups.run;
}
