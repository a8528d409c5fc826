import type { Page } from '../../core/devices/page/page.js';
import { focusOf } from './dom.js';
import { isUsable } from './items.js';

type GamePage = Pick<Page, 'element' | 'hasFocus' | 'ownsPads'>;

/** Focusing anything in a frame pulls the focus out of the page around it. */
export function isInIdleFrame({ ownerDocument }: HTMLElement): boolean {
  const view = ownerDocument.defaultView;
  return view?.top !== view && !ownerDocument.hasFocus();
}

export function isFocusLost(near: HTMLElement): boolean {
  const focused = focusOf(near);
  return !isInIdleFrame(near) && (focused === near.ownerDocument.body || !isUsable(focused));
}

/** An embedded game must not pull the focus from the page around it. */
export const mayTakeFocus = (page: GamePage, near: HTMLElement): boolean =>
  !isInIdleFrame(near) && (!page.element || page.hasFocus || (page.ownsPads && isFocusLost(near)));
