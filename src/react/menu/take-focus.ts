import type { Page } from '../../core/devices/page/page.js';
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { isUnderModal } from '../../core/features/layers/layers.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import { focusOf, isOffered, isShown } from './dom.js';

type GamePage = Pick<Page, 'element' | 'hasFocus' | 'ownsPads'>;

/** Focusing anything in a frame pulls the focus out of the page around it. */
export function isInIdleFrame({ ownerDocument }: HTMLElement): boolean {
  const view = ownerDocument.defaultView;
  return view?.top !== view && !ownerDocument.hasFocus();
}

export function isFocusLost(near: HTMLElement): boolean {
  const focused = focusOf(near);
  // Until the next frame, the focus stays in what `<Activity>` has hidden.
  const isHidden = ancestorsOf(focused).some(({ style }) => style?.display === 'none');
  const isKept = !isHidden && isShown(focused) && isOffered(focused);
  return !isInIdleFrame(near) && (!isKept || focused.matches('body,:disabled'));
}

/** An embedded game must not pull the focus from the page around it. */
export const mayTakeFocus = (page: GamePage, near: HTMLElement): boolean =>
  !isInIdleFrame(near) && (!page.element || page.hasFocus || (page.ownsPads && isFocusLost(near)));

/** Calls back once no modal layer covers a menu, since the focus must be where the presses go. */
export function whenUncovered({ host, actions }: Activation, callback: () => void): () => void {
  let isDue = true;
  const look = () => {
    if (!isDue || isUnderModal(host.routes, actions[0]!)) return;
    stop();
    callback();
  };
  const unwatch = host.router.reroutes.add(() => host.transaction.defer(look));
  const stop = () => {
    isDue = false;
    unwatch();
  };
  look();
  return stop;
}
