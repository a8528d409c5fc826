/** A screen reader keeps most keys for itself, unless its focus is on an application. */
import { Cleanups } from '../../support/cleanups.js';

/** Inline, since a game need not load the package's styles. */
export const UNSEEN =
  'position:fixed;top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)';

const POINTER = 'aria-activedescendant';

/**
 * The space keeps `[role=group]` from matching, so that menus and style sheets do not take the game
 * for a widget. A second word would too, but axe then sees no role and reports a violation.
 */
const ROLE = 'group ';

let count = 0;

/**
 * An unseen application for a reader to rest on. It stands beside the game's text, which a reader
 * could not browse inside one. Its shape is what Orca needs: it can miss an application that is
 * empty or not inside another, and the next control too, unless that application leaves a line behind.
 */
function createCatcher(page: Document) {
  const [box, outer, inner] = [0, 1, 2].map(() => page.createElement('div'));
  for (const each of [box!, inner!]) each.append(page.createElement('br'));
  for (const each of [outer!, inner!]) each.setAttribute('role', 'application');
  box!.style.cssText = UNSEEN;
  box!.id = `rgi-keys-${count++}`;
  inner!.id = `${box!.id}-catcher`;
  outer!.append(inner!);
  return { box: box!, outer: outer!, inner: inner! };
}

/** Whether the element stands for the game, and so is no control of the page. */
export const catchesKeys = (element: Partial<Element>): boolean =>
  element.getAttribute?.('role') === ROLE;

/** While the element has the focus, a reader's is on an application. Returns what stops that. */
export function catchKeysFor(element: HTMLElement): () => void {
  const page = element.ownerDocument;
  const cleanups = new Cleanups();
  const { box, outer, inner } = createCatcher(page);

  function enter(): void {
    const caret = page.getSelection()?.anchorNode;
    // A reader that is browsing the game's text focuses the game too, and must keep its place.
    if (caret?.nodeType === 3 && element.contains(caret)) return;
    if (element.hasAttribute(POINTER)) return;
    const label = page.getElementById(element.getAttribute('aria-labelledby')!)?.textContent;
    inner.title = label ?? element.getAttribute('aria-label') ?? page.title;
    if (box.parentNode !== element) element.append(box);
    box.append(outer);
    element.setAttribute(POINTER, inner.id);
  }

  function leave(): void {
    outer.remove();
    if (element.getAttribute(POINTER) === inner.id) element.removeAttribute(POINTER);
  }

  // An active descendant needs a role, and that of a picture would hide the catcher.
  if (element.matches('div:not([role]),canvas:not([role]),[role=img]')) {
    const own = element.getAttribute('role');
    element.setAttribute('role', ROLE);
    cleanups.add(() => (own ? element.setAttribute('role', own) : element.removeAttribute('role')));
  }
  if (element.matches(':focus')) enter();
  cleanups.listen(element, 'focus', enter);
  cleanups.listen(element, 'blur', leave);
  cleanups.add(leave);
  cleanups.add(() => box.remove());
  return cleanups.run;
}
