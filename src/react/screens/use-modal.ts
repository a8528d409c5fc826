import { keepKeys } from '../../core/devices/page/keep-keys.js';
import { originOf } from '../../core/devices/page/page-controls.js';
import { Cleanups } from '../../core/support/cleanups.js';
import { useCommitEffect } from '../internal/effects.js';
import { CANDIDATE, MARK, OWN_MODAL, closest, focusOf, holds, isOffered } from '../menu/dom.js';
import { isFocusLost, isInIdleFrame, mayTakeFocus } from '../menu/take-focus.js';
import { useGamePage, type GamePage } from './use-game-page.js';
import { useIsolation } from './use-isolation.js';

interface ModalOptions<Modal> {
  /** Returns the element that it covers, `'window'`, or nothing where it stands in the page's flow. */
  readonly place: (modal: Modal, page: GamePage) => Element | 'window' | null | undefined;
  /** What takes the focus unless a control has `data-autofocus`. Defaults to the first control. */
  readonly start?: (modal: Modal) => HTMLElement;
}

/** Opens a dialog in the top layer, over the whole screen, from inside any box. */
export const OVER_WINDOW = {
  place: (dialog: HTMLDialogElement) => (dialog.dataset.placement = 'window' as const),
};

/** How many modals cover each element, so that they can close in any order. */
const covers = /* @__PURE__ */ new WeakMap<Element, number>();

/** Keeps Tab and screen readers from what lies under a modal. Returns what uncovers it. */
function cover(modal: Element, box: Element): () => void {
  const covered: Element[] = [];
  for (let at = modal; at !== box && at.parentElement; at = at.parentElement) {
    for (const sibling of at.parentElement.children) {
      // A status line must still be read out, and what the game made inert is the game's to undo.
      const isSpared = sibling.matches(`[${OWN_MODAL}],dialog,output`);
      if (sibling === at || isSpared || (sibling.matches('[inert]') && !covers.get(sibling)))
        continue;
      covered.push(sibling);
    }
  }
  const count = (change: number) => {
    for (const element of covered) {
      covers.set(element, (covers.get(element) ?? 0) + change);
      element.toggleAttribute('inert', covers.get(element)! > 0);
    }
  };
  count(1);
  return () => count(-1);
}

/** Returns what closes it again. */
function openModal<Modal extends HTMLElement>(
  modal: Modal,
  page: GamePage,
  { place, start }: ModalOptions<Modal>,
) {
  const { ownerDocument } = modal;
  const dialog = modal as Partial<HTMLDialogElement>;
  const cleanups = new Cleanups();
  // A player who was outside an embedded game, and has come in to its screen, stays in the game.
  const opener = (!page.isEntered && page.element) || focusOf(modal);
  // Menus mark the focus for a gamepad, which the browser cannot see.
  const isMarked = opener.hasAttribute(MARK);
  let uncover: (() => void) | undefined;
  let waitsForFocus = false;

  function focus(item: HTMLElement): boolean {
    item.focus({ preventScroll: true });
    const isTaken = item === focusOf(modal);
    if (isMarked && isTaken) item.setAttribute(MARK, '');
    return isTaken;
  }

  function hide(): void {
    uncover?.();
    uncover = undefined;
    // jsdom has neither `close` nor `showModal`.
    dialog.close?.();
  }

  function show(): void {
    const focused = focusOf(modal);
    const mayFocus = mayTakeFocus(page, modal);
    hide();
    if (modal.localName === 'dialog') dialog.open = true;
    const box = place(modal, page);
    waitsForFocus = isInIdleFrame(modal);
    // `showModal` always takes the focus, even from the page around a frame.
    if (box === 'window' && dialog.showModal && !waitsForFocus) {
      dialog.close!();
      dialog.showModal();
    } else if (box && (box !== 'window' || waitsForFocus)) {
      uncover = cover(modal, box === 'window' ? ownerDocument.body : box);
    }
    if (!mayFocus) return;
    const find = (selector: string) => [...modal.querySelectorAll<HTMLElement>(selector)];
    const choices = [
      focused !== modal && holds(modal, focused) && focused,
      ...find('[data-autofocus]').filter(isOffered),
      start?.(modal),
      ...find(CANDIDATE).filter((item) => item.tabIndex >= 0 && isOffered(item)),
    ];
    // The browser knows best which of them can take the focus.
    choices.some((item) => item && focus(item));
  }

  /** Escape inside someone else's popup is that popup's. */
  const isOwnEscape = (event: KeyboardEvent) =>
    event.key === 'Escape' &&
    closest(
      originOf(event) as Element,
      `[${OWN_MODAL}],[aria-expanded=true],[role=listbox],[role=menu]`,
    ) === modal;

  modal.setAttribute(OWN_MODAL, '');
  show();
  cleanups.add(keepKeys(page, (event) => event.target !== page.view && isOwnEscape(event)));
  cleanups.listen(ownerDocument.defaultView!, 'focus', () => waitsForFocus && show());
  cleanups.listen(ownerDocument, 'fullscreenchange', show);
  // Escape and Android's back gesture close a modal dialog, and a second one cannot be prevented.
  cleanups.listen(modal, 'cancel', (event) => event.target === modal && event.preventDefault());
  cleanups.listen(modal, 'close', () => dialog.open || show());
  return () => {
    const hadFocus = holds(modal, focusOf(modal)) || isFocusLost(modal);
    cleanups.run();
    // `close` hands the focus back too, where taking the dialog out of the page does not.
    if (isInIdleFrame(modal)) return uncover?.();
    hide();
    if (hadFocus && !opener.matches('body, iframe')) focus(opener);
  };
}

/**
 * Makes an element modal while it is mounted: it shuts off what it covers, takes the focus if the
 * game may, keeps Escape from any dialog around it, and gives the focus back. New `options` reopen it.
 */
export function useModal<Modal extends HTMLElement>(
  ref: { readonly current: Modal | null },
  options: ModalOptions<Modal>,
): void {
  const page = useGamePage();
  useIsolation(ref);
  useCommitEffect(() => openModal(ref.current!, page, options), [ref, page, options]);
}
