import { ancestorsOf } from '../../core/devices/page/tree.js';
import { MARK, closest, focusOf, hasLayout, holds } from './dom.js';
import { encloses } from './geometry.js';
import { boxOf, candidatesIn, faceOf, isItem, isSelected, isUsable, tabListOf } from './items.js';
import { Place } from './place.js';
import { Popups } from './popups.js';
import { isInIdleFrame } from './take-focus.js';

const GROUP = '[data-menu-group]';

/** Controls that were focused for want of a better one. StrictMode opens a menu twice. */
const guesses = /* @__PURE__ */ new WeakSet<Element>();

/** The focused element, also where the menu is in a shadow root. */
export const focusedNear = (menu: HTMLElement): HTMLElement | null =>
  (menu.getRootNode() as Document).activeElement as HTMLElement | null;

/** Where one menu's focus is, and where it has been. */
export class MenuFocus {
  readonly popups: Popups;
  /** The item that had the focus last. */
  last: HTMLElement | undefined;
  /** The menu was used last, not Tab or a pointer, so the mark follows a focus that widgets move. */
  isSteering = false;
  /** Of the page's controls, one of this menu's had the focus last. */
  private wasFocused = false;
  /** The dialog that kept the focus from the menu as it opened. */
  private cover: HTMLElement | undefined;
  private isOpen = () => false;
  /** A page that only a mouse has worked shows no mark. */
  private hasMarked = false;
  private place: Place | undefined;
  private readonly lastInGroup = new WeakMap<Element, HTMLElement>();

  constructor(
    readonly element: HTMLElement,
    /** A page has one focus, so each player's menu keeps its own place while another has it. */
    readonly keepsPlace: boolean,
  ) {
    this.popups = new Popups(element);
  }

  get hasFocus(): boolean {
    return this.popups.holds(focusOf(this.element));
  }

  /** What the focus is confined to. */
  get root(): HTMLElement {
    return this.popups.top?.element ?? this.element;
  }

  /** The item to act on, if the focus is on one. */
  get current(): HTMLElement | undefined {
    const item = this.keepsPlace && !this.hasFocus ? this.last : focusOf(this.element);
    return item && this.offers(item) ? item : this.shown;
  }

  /** The control that goes on showing the focus while no control of the page has it. */
  get shown(): HTMLElement | undefined {
    const { last } = this;
    return last?.hasAttribute(MARK) && this.isUnclaimed && this.offers(last) ? last : undefined;
  }

  /** The focus is on the page, the game or the menu as a whole. */
  private get isUnclaimed(): boolean {
    return holds(focusOf(this.element), this.root);
  }

  /** Where the last item was, if it has gone or been disabled since. */
  get vacancy(): Place | undefined {
    const { last, place } = this;
    return last && !isItem(last) && place?.isIn(this.root) ? place : undefined;
  }

  /** Enters a menu that has just opened. Some widgets show only in a second render, which follows at once. */
  start(isOpen: () => boolean): void {
    const isChosen = !!this.current && !guesses.has(this.current);
    this.enter();
    this.cover = this.hasFocus ? undefined : closest(focusOf(this.element), 'dialog[open]');
    this.isOpen = isOpen;
    if (isChosen) return;
    const guess = focusOf(this.element);
    guesses.add(guess);
    queueMicrotask(() => {
      guesses.delete(guess);
      if (isOpen() && !this.isSteering && focusOf(this.element) === guess) this.focus(this.first());
    });
  }

  enter(): void {
    const { last, vacancy } = this;
    if (last && this.offers(last)) return this.focus(last);
    this.focus(vacancy?.beside(1) ?? vacancy?.beside(-1) ?? this.first());
  }

  /** A group is entered where it was left, and a row of tabs at the selected one. */
  landingOf(item: HTMLElement | undefined, from?: HTMLElement): HTMLElement | undefined {
    const entered = ancestorsOf(item).filter((at) => at.matches(GROUP) && !holds(at, from));
    const remembered = entered
      .reverse()
      .map((group) => this.lastInGroup.get(group))
      .find((one) => one && this.offers(one));
    const list = tabListOf(remembered ?? item);
    const tabs = list && list !== tabListOf(from) ? candidatesIn(list) : [];
    return tabs.find((tab) => isSelected(tab) && isItem(tab)) ?? remembered ?? item;
  }

  /** Follows what Tab, a pointer, a widget or the game has done to the focus and the popups. */
  follow(): void {
    if (this.cover) queueMicrotask(() => this.startIfUncovered());
    const opener = this.popups.refresh();
    const focused = focusOf(this.element);
    if (!this.isUnclaimed) this.wasFocused = this.popups.holds(focused);
    if (!this.keepsPlace && !this.isUnclaimed && focused !== this.last) this.unmark();
    // A popup that closes may drop the focus on the body, which a menu that is the whole page holds.
    if (opener && (this.isUnclaimed || !this.popups.holds(focused))) return this.notice(opener);
    if (!this.popups.holds(focused)) return;
    if (focused === this.element || !isItem(focused)) return;
    this.notice(focused);
    if (this.isSteering) focused.setAttribute(MARK, '');
  }

  /** Keeps a focus whose control has gone from falling to the page. The next press goes on. */
  catchFall(): void {
    const { last, root } = this;
    const focused = focusOf(root);
    const hasFallen = focused === root.ownerDocument.body || (focused === last && !isUsable(last));
    if (!last || !hasFallen || !root.isConnected) return;
    if (this.offers(last)) return this.focus(last, this.isSteering);
    if (!root.hasAttribute('tabindex')) {
      root.tabIndex = -1;
      root.addEventListener('blur', () => root.removeAttribute('tabindex'), { once: true });
    }
    root.focus({ preventScroll: true });
  }

  /** The mark stays until another control takes the focus, which none may do. */
  noticeLeaving(): void {
    const { last } = this;
    if (this.keepsPlace) return;
    if (last && this.wasFocused && this.hasMarked && this.offers(last)) last.setAttribute(MARK, '');
    else this.unmark();
  }

  unmark(): void {
    this.last?.removeAttribute(MARK);
  }

  focus(item: HTMLElement | undefined, isMarked = true): void {
    if (!item) return;
    this.hasMarked ||= isMarked;
    const isMove = item !== focusOf(this.element);
    this.notice(item);
    item.focus({ preventScroll: true });
    if (isMarked && item === this.last) item.setAttribute(MARK, '');
    // A smooth scroll would leave the next move to measure a page that is still on its way.
    if (isMove)
      faceOf(item).scrollIntoView?.({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  /** Call it before what may take the item away, since the layout may have changed. */
  notePlace(): void {
    const { last, root } = this;
    if (last && holds(root, last)) this.place = new Place(last, root);
  }

  private startIfUncovered(): void {
    const { cover, element, isOpen } = this;
    if (!cover || (cover.isConnected && cover.hasAttribute('open'))) return;
    this.cover = undefined;
    if (isOpen() && !isInIdleFrame(element)) this.start(isOpen);
  }

  private first(): HTMLElement | undefined {
    const items = candidatesIn(this.root);
    const chosen = items.find((item) => item.matches('[data-autofocus]') && isItem(item));
    if (chosen) return chosen;
    const first = items.find(isItem);
    const second = items.find((item) => item !== first && isItem(item));
    // No direction leads from a backdrop to the controls that lie over it.
    const isBackdrop =
      second &&
      hasLayout(second) &&
      encloses(boxOf(first!), boxOf(second)) &&
      !holds(first!, second);
    return this.landingOf(isBackdrop ? second : first);
  }

  private offers(item: HTMLElement): boolean {
    const { root } = this;
    return item !== root && holds(root, item) && isItem(item);
  }

  private notice(item: HTMLElement): void {
    if (item === this.last) return;
    this.unmark();
    this.last = item;
    this.notePlace();
    for (const at of ancestorsOf(item)) if (at.matches(GROUP)) this.lastInGroup.set(at, item);
  }
}
