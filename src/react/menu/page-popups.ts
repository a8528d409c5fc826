import type { Page } from '../../core/devices/page/page.js';
import { CAPTURE, type Cleanups } from '../../core/support/cleanups.js';
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { closest, focusOf, holds } from './dom.js';
import { isInSight, isModalPopup, openPopupsAmong, possiblePopups } from './find-popups.js';
import { isList, type Popup, type PopupSource } from './popups.js';

const SHOWING = ['open', 'hidden', 'inert', 'class', 'style', 'aria-hidden', 'data-state'];

const isElement = (node: Node) => node.nodeType === 1;

/** Tells a menu that is the whole page which popups are open. */
export class PagePopups implements PopupSource {
  private possible: HTMLElement[] = [];
  /** What is open, but does not hold the pad: it is part of the page, or the player has left it. */
  private readonly passed = new Set<HTMLElement>();

  constructor(
    private readonly root: HTMLElement,
    private readonly page: Page,
  ) {}

  /** Calls back when one may have opened or closed. */
  watch(cleanups: Cleanups, onChange: () => void): void {
    const { ownerDocument } = this.root;
    const list = () => {
      this.possible = possiblePopups(ownerDocument).filter((one) => !holds(one, this.root));
      // Games restyle elements on every frame, so only those that can show a popup are watched.
      for (const at of new Set(this.possible.flatMap(ancestorsOf)))
        styles.observe(at, { attributeFilter: SHOWING });
    };
    const styles = new MutationObserver(onChange);
    const tree = new MutationObserver((records) => {
      const matters = ({ type, addedNodes, removedNodes }: MutationRecord) =>
        type === 'attributes' || [...addedNodes, ...removedNodes].some(isElement);
      if (!records.some(matters)) return;
      const hadAny = this.possible.length;
      list();
      if (hadAny || this.possible.length) onChange();
    });
    const attributeFilter = ['role', 'aria-modal'];
    tree.observe(ownerDocument, { subtree: true, childList: true, attributeFilter });
    cleanups.add(() => (tree.disconnect(), styles.disconnect()));
    const onSettled = ({ target }: Event) =>
      this.possible.some((one) => holds(target as HTMLElement, one)) && onChange();
    for (const type of ['transitionend', 'animationend'] as const)
      cleanups.listen(ownerDocument, type, onSettled, CAPTURE);
    list();
  }

  find(): Popup[] {
    const { page, root, passed } = this;
    for (const one of passed) if (!isInSight(one)) passed.delete(one);
    // An embedded game leaves alone the popups of the page around it.
    const isOurs = ({ element }: Popup) => holds(root, element) || page.isEntered;
    const open = openPopupsAmong(this.possible);
    for (const { element, trigger } of open) if (trigger) passed.delete(element);
    return open.filter((it) => isOurs(it) && this.keeps(it.element));
  }

  keeps(element: HTMLElement): boolean {
    if (!isInSight(element)) return false;
    if (!isModalPopup(element)) return !this.passed.has(element);
    // A modal that hides itself from screen readers has closed, unless a popup above it did that.
    return !closest(element, '[inert],[aria-hidden=true]') || this.hasFocusInAnother(element);
  }

  /** Lets go of a popup, which cannot be a modal one. */
  pass(element: HTMLElement): void {
    this.passed.add(element);
  }

  /** A list that is in sight while nothing is open is part of the page, wherever the focus goes next. */
  passLists(): void {
    for (const element of this.possible)
      if (isList({ element, openers: [] }) && isInSight(element)) this.pass(element);
  }

  private hasFocusInAnother(element: HTMLElement): boolean {
    const focused = focusOf(element);
    return (
      focused === element.ownerDocument.body ||
      possiblePopups(element.ownerDocument).some((it) => holds(it, focused))
    );
  }
}
