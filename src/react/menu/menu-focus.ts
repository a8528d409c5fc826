import { findNeighbour, isVertical, type Direction } from './geometry.js';
import { adjust, isSelected, itemsOf, scrollOn, tabListOf } from './widgets.js';

const MARK = 'data-menu-focus';

/** The focused element, also where the menu is in a shadow root. */
export const focusedNear = (menu: HTMLElement): HTMLElement | null =>
  (menu.getRootNode() as Document).activeElement as HTMLElement | null;

/** Where one menu's focus is, and how it moves. */
export class MenuFocus {
  /** The item that had the focus last. */
  private last: HTMLElement | undefined;

  constructor(
    readonly element: HTMLElement,
    /** A page has one focus, so each player's menu keeps its own place while another has it. */
    private readonly keepsPlace: boolean,
  ) {}

  get hasFocus(): boolean {
    return this.element.contains(focusedNear(this.element));
  }

  /** The item to act on. Where there is none, the focus enters the menu instead. */
  currentOrEnter(): HTMLElement | undefined {
    const items = itemsOf(this.element);
    const item = this.keepsPlace && !this.hasFocus ? this.last : focusedNear(this.element);
    const current = item && items.includes(item) ? item : undefined;
    if (current) this.focus(current);
    else this.enter();
    return current;
  }

  enter(): void {
    const items = itemsOf(this.element);
    this.focus(
      items.find((item) => item === this.last) ??
        items.find((item) => item.matches('[data-autofocus]')) ??
        this.landingOf(items[0], items),
    );
  }

  move(direction: Direction, isRepeat: boolean, wrap: boolean): void {
    const current = this.currentOrEnter();
    if (!current) return;
    const adjusted = adjust(current, direction);
    // Only a fresh press leaves a slider at its end, and only for what is beside it.
    if (adjusted || (adjusted === false && isRepeat)) return;
    const items = itemsOf(this.element);
    const inLine = adjusted === false;
    const next = findNeighbour(current, items, direction, {
      wrap: wrap && !isRepeat && !inLine,
      inLine,
    });
    if (!next)
      return isVertical(direction) ? scrollOn(current, this.element, direction) : undefined;
    if (tabListOf(next) && tabListOf(next) === tabListOf(current)) this.selectTab(next);
    else this.focus(this.landingOf(next, items));
  }

  /** Selects the next or previous tab, from anywhere in the menu. */
  switchTab(sign: number): void {
    const all = itemsOf(this.element).filter(tabListOf);
    const list = tabListOf(all.find((tab) => tab === this.last) ?? all[0]);
    const tabs = all.filter((tab) => tabListOf(tab) === list && tab.ariaDisabled !== 'true');
    const next = tabs.at((tabs.findIndex(isSelected) + sign) % tabs.length);
    if (next) this.selectTab(next);
  }

  /** Follows a focus that Tab, a pointer or the game has moved. */
  notice(item: HTMLElement): void {
    if (item !== this.last) this.unmark();
    this.last = item;
  }

  noticeLeaving(): void {
    if (!this.keepsPlace) this.unmark();
  }

  unmark(): void {
    this.last?.removeAttribute(MARK);
  }

  private selectTab(tab: HTMLElement): void {
    this.focus(tab);
    if (!isSelected(tab) && tab.ariaDisabled !== 'true') tab.click();
  }

  /** A row of tabs is entered at the selected one. */
  private landingOf(item: HTMLElement | undefined, items: HTMLElement[]): HTMLElement | undefined {
    const list = tabListOf(item);
    return (list && items.find((tab) => tabListOf(tab) === list && isSelected(tab))) ?? item;
  }

  private focus(item: HTMLElement | undefined): void {
    if (!item) return;
    const isMove = item !== focusedNear(this.element);
    this.notice(item);
    item.focus({ preventScroll: true });
    item.setAttribute(MARK, '');
    if (isMove) item.scrollIntoView?.({ block: 'nearest', inline: 'nearest' });
  }
}
