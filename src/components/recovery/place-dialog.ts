import { Listeners } from '../../core/support/listeners.js';
import type { GamePage } from '../../react/screens/use-game-page.js';

type Placement = 'cover' | 'inline' | 'window';

/** A box lower than this, in pixels, has no room for a screen. */
const LEAST_HEIGHT = 160;

function choosePlacement(dialog: HTMLDialogElement, page: GamePage, isCrash: boolean): Placement {
  const { fullscreenElement, body } = dialog.ownerDocument;
  // Only the top layer is drawn over a fullscreen canvas.
  if (fullscreenElement && !fullscreenElement.contains(dialog)) return 'window';
  const box = dialog.offsetParent;
  if (!box || box === body) return page.element && isCrash ? 'inline' : 'window';
  // A box that took its height from the game has collapsed with it.
  return box.clientHeight >= LEAST_HEIGHT ? 'cover' : isCrash ? 'inline' : 'window';
}

/** Keeps Tab and screen readers from what lies under the screen. Returns what it changed. */
function makeCoveredInert(dialog: HTMLElement): Element[] {
  const covered: Element[] = [];
  for (let at = dialog; at !== dialog.offsetParent && at.parentElement; at = at.parentElement) {
    for (const sibling of at.parentElement.children) {
      if (sibling !== at && !sibling.matches('[inert],dialog')) covered.push(sibling);
    }
  }
  for (const element of covered) element.setAttribute('inert', '');
  return covered;
}

/** Opens a screen where it can be seen and clicked, and keeps it so. Returns what closes it. */
export function placeDialog(
  dialog: HTMLDialogElement,
  page: GamePage,
  isCrash: boolean,
): () => void {
  const document = dialog.ownerDocument;
  const listeners = new Listeners();
  let covered: Element[] = [];

  function close(): void {
    for (const element of covered.splice(0)) element.removeAttribute('inert');
    // jsdom has neither `close` nor `showModal`.
    dialog.close?.();
  }

  function place(): void {
    const focused = dialog.querySelector<HTMLElement>(':focus');
    close();
    dialog.dataset.placement = 'cover';
    dialog.open = true;
    const placement = (dialog.dataset.placement = choosePlacement(dialog, page, isCrash));
    if (placement === 'cover') covered = makeCoveredInert(dialog);
    if (placement === 'window' && 'showModal' in dialog) {
      dialog.close();
      dialog.showModal();
    }
    focused?.focus({ preventScroll: true });
  }

  function freePointer(): void {
    if (page.isPointerLocked) document.exitPointerLock();
  }

  place();
  freePointer();
  listeners.on(document, 'fullscreenchange', place);
  listeners.on(document, 'pointerlockchange', freePointer);
  // Escape and Android's back gesture close a modal dialog, and a second one cannot be prevented.
  listeners.on(dialog, 'cancel', (event) => event.preventDefault());
  listeners.on(dialog, 'close', () => dialog.open || place());
  listeners.add(close);
  return listeners.removeAll;
}
