import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { sentEvents } from './page-controls.js';
import type { Page } from './page.js';

/**
 * Lets the game hear some keys, and nothing else in the page, such as a dialog that closes on
 * Escape. Returns what ends that, once the last such key has been let go.
 */
export function keepKeys(
  page: Pick<Page, 'view' | 'contains' | 'stopped'>,
  isWanted: (event: KeyboardEvent) => boolean,
): () => void {
  const { view } = page;
  const cleanups = new Cleanups();
  const held = new Set<string>();
  let isOver = false;
  const endIfFree = () => isOver && !held.size && cleanups.run();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.cancelBubble || sentEvents.has(event) || !page.contains(event)) return;
    if (isOver ? !event.repeat || !held.has(event.code) : !isWanted(event)) return;
    held.add(event.code);
    event.stopPropagation();
    page.stopped.notify(event);
  }

  if (view) {
    cleanups.listen(view, 'keydown', onKeyDown, CAPTURE);
    cleanups.listen(view, 'keyup', ({ code }) => (held.delete(code), endIfFree()), CAPTURE);
    cleanups.listen(view, 'blur', () => (held.clear(), endIfFree()));
  }
  return () => {
    isOver = true;
    endIfFree();
  };
}

/** Lets the game hear a key-down, now in its capture phase, even if a handler stops it unused. */
export function overhear(page: Pick<Page, 'stopped'>, event: KeyboardEvent): void {
  const cleanups = new Cleanups();
  const look = (heard: Event) => {
    if (heard === event && event.cancelBubble && !event.defaultPrevented)
      page.stopped.notify(event);
  };
  for (const target of event.composedPath().slice(0, -1)) cleanups.listen(target, 'keydown', look);
  setTimeout(cleanups.run);
}
