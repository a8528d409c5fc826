import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { useCommitEffect } from '../../react/internal/effects.js';
import { useGamePage } from '../../react/screens/use-game-page.js';

/** In a smaller box the editor's card would leave no room for the controls. */
const SMALLEST = 240;

function place({ style }: HTMLElement, game: HTMLElement | undefined, view: Window): void {
  style.left = style.top = style.width = style.height = '';
  if (!game) return;
  const { left, top, right, bottom, width, height } = game.getBoundingClientRect();
  const isInView = Math.min(left, top, view.innerWidth - right, view.innerHeight - bottom) > -1;
  const isScaled = Math.abs(width + height - game.offsetWidth - game.offsetHeight) > 2;
  if (!isInView || isScaled || Math.min(width, height) < SMALLEST) return;
  style.left = `${left + width / 2}px`;
  style.top = `${top + height / 2}px`;
  style.width = `${game.offsetWidth}px`;
  style.height = `${game.offsetHeight}px`;
}

/**
 * Lays the editor's dialog exactly over an embedded game, so that each control shows where it will
 * be. A game that is tiny or partly off the screen leaves the dialog the whole window.
 */
export function useCoverGame(dialog: { readonly current: HTMLElement | null }): void {
  const page = useGamePage();
  useCommitEffect(() => {
    const element = dialog.current!;
    const view = element.ownerDocument.defaultView!;
    const cleanups = new Cleanups();
    const cover = () => place(element, page.element, view);
    cover();
    cleanups.listen(view, 'resize', cover);
    cleanups.listen(view, 'scroll', cover, CAPTURE);
    return cleanups.run;
  }, [dialog, page]);
}
