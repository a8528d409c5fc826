import { isTextField } from '../../core/devices/page/page-controls.js';
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { itemAt } from '../../core/support/lists.js';
import { focusOf, hasLayout, holds } from './dom.js';
import { arrowOf, sendClick, sendKey } from './events.js';
import { overlaps, readingSign, type Direction } from './geometry.js';
import { boxOf, candidatesIn, isDisabled, isItem, isSelected, tabListOf } from './items.js';
import type { MenuFocus } from './menu-focus.js';
import { findStep, namedNeighbour, search, type Step } from './neighbours.js';
import { nearestTo } from './place.js';
import { isList } from './popups.js';
import { sightFrom } from './scrolling.js';
import { SLIDER, activeOptionOf, adjust, confirm, isArea, isStepped } from './widgets.js';

const HELD = 'data-menu-held';
const ACROSS = { up: 'left', down: 'right', left: 'up', right: 'down' } as const;

export interface Move {
  readonly isRepeat: boolean;
  readonly wrap: boolean;
  /** The focused control has had the real key already, and left it alone. */
  readonly hadKey: boolean;
}

/** What each press does to a menu's focus and controls. */
export class Steering {
  /** The stick has scrolled, perhaps away from the focus. */
  hasScrolled = false;
  /** Looks for the item of a move that had to scroll first. */
  private retry: Step['retry'];
  /** The slider that takes all four directions. */
  held: HTMLElement | undefined;

  constructor(private readonly focus: MenuFocus) {}

  /** What the player sees as current. */
  get highlighted(): HTMLElement {
    const focused = focusOf(this.focus.element);
    return activeOptionOf(focused) ?? focused;
  }

  hold(item: HTMLElement | undefined): void {
    this.held?.removeAttribute(HELD);
    this.held = item;
    item?.setAttribute(HELD, '');
  }

  move(direction: Direction, { isRepeat, wrap, hadKey }: Move): void {
    const { focus } = this;
    this.retry = undefined;
    if (this.held) return void sendKey(this.held, arrowOf(direction));
    if (this.moveInList(direction, hadKey) || this.returnToSight()) return;
    const { current, root } = focus;
    if (!current) return this.goOn(direction);
    focus.focus(current);
    const adjusted = adjust(current, direction);
    // Only a fresh press leaves a slider at its end, and only for what is beside it.
    if (adjusted || (adjusted === false && isRepeat)) return;
    const named = namedNeighbour(current, root, direction);
    if (named !== undefined) return this.goToNamed(named, current);

    const inLine = adjusted === false;
    const origin = { element: current, box: boxOf(current) };
    const step = findStep(origin, root, direction, { wrap: wrap && !isRepeat && !inLine, inLine });
    if (!step.item && step.retry) return void (this.retry = step.retry);
    // A container's neighbour counts for a move that leaves it.
    for (const left of ancestorsOf(current).slice(1)) {
      if (holds(left, step.item)) break;
      const beyond = namedNeighbour(left, root, direction);
      if (beyond !== undefined) return this.goToNamed(beyond, current);
      if (left === root) break;
    }
    // A slider takes its own axis, so the other one must lead to what is beside it.
    const isHemmedIn = !step.item && !inLine && !isRepeat && isStepped(current);
    const next = isHemmedIn ? search(origin, root, ACROSS[direction], { inLine: true }) : step.item;
    this.goTo(next, current);
  }

  /** Ends a move into rows that a virtualised list had yet to draw. */
  finishMove(): void {
    const item = this.retry?.();
    if (!item) return;
    this.retry = undefined;
    this.focus.focus(item);
  }

  /** Returns the control that it acted on. */
  confirm(hadKey: boolean): HTMLElement | undefined {
    const { focus, highlighted } = this;
    const { top } = focus.popups;
    const focused = focusOf(focus.element);
    const isInList = !!top && isList(top);
    this.retry = undefined;
    if (this.returnToSight()) return undefined;
    const keepsFocus = isInList && (isTextField(focused) || highlighted !== focused);
    const item = keepsFocus ? focused : focus.current;
    if (!item && !this.moveInList('down', false)) focus.enter();
    if (!item) return undefined;
    if (!keepsFocus) focus.focus(item);
    if (isDisabled(item)) return undefined;
    focus.notePlace();
    focus.popups.expect();
    if (isArea(item)) this.hold(this.held ? undefined : item);
    else if (item.matches(SLIDER)) focus.focus(this.nextThumb(item));
    confirm(item, hadKey, isInList);
    return keepsFocus ? highlighted : item;
  }

  /** Selects the next or previous tab, from anywhere in the menu. */
  switchTab(sign: number): void {
    const { root, last } = this.focus;
    const all = candidatesIn(root).filter((item) => tabListOf(item) && isItem(item));
    const list = tabListOf(all.find((tab) => tab === last) ?? all[0]);
    const tabs = all.filter((tab) => tabListOf(tab) === list && !isDisabled(tab));
    const next = itemAt(tabs, (tabs.findIndex(isSelected) + sign) % tabs.length);
    if (next) this.selectTab(next);
  }

  /** A popup list is sent the arrow key. Returns whether that is the end of the move. */
  private moveInList(direction: Direction, hadKey: boolean): boolean {
    const { popups, element, hasFocus } = this.focus;
    const { top } = popups;
    if (!top || !isList(top) || !hasFocus) return false;
    const focused = focusOf(element);
    const isTaken = !hadKey && sendKey(focused, arrowOf(direction)).isPrevented;
    const keepsFocus = isTextField(focused) || !!activeOptionOf(focused);
    return isTaken || keepsFocus || focusOf(element) !== focused;
  }

  /** After the stick has scrolled the focus away, a press first brings it to what is shown. */
  private returnToSight(): boolean {
    const { last, root, vacancy } = this.focus;
    if (!this.hasScrolled || !last) return false;
    this.hasScrolled = false;
    if (last.isConnected && sightFrom(ancestorsOf(root).slice(1))(last)) return false;
    const around = ancestorsOf(vacancy?.origin.element ?? last);
    const scroller = around.find((at) => (at.scrollTop || at.scrollLeft) && holds(root, at));
    const item = nearestTo(vacancy?.origin.box ?? boxOf(last), scroller ?? root);
    this.focus.focus(item);
    return !!item;
  }

  /** The focus is on no control. Where its control has gone, the move starts from that place. */
  private goOn(direction: Direction): void {
    const { focus } = this;
    const { vacancy, root } = focus;
    if (!vacancy) return focus.enter();
    const sign = readingSign(root, direction);
    let item = vacancy.beside(sign);
    if (hasLayout(root)) {
      const { origin } = vacancy;
      const hasMovedUp = sign > 0 && item && overlaps(origin.box, boxOf(item));
      if (!hasMovedUp) item = findStep(origin, root, direction, {}).item;
    }
    if (item) focus.focus(item);
    else focus.enter();
  }

  /** A container that is named is entered like any other. */
  private goToNamed(named: HTMLElement | null, current: HTMLElement): void {
    if (named)
      this.goTo(isItem(named) ? named : candidatesIn(named).find(isItem), current, isItem(named));
  }

  private goTo(next: HTMLElement | undefined, current: HTMLElement, isExact = false): void {
    if (!next) return;
    if (tabListOf(next) && tabListOf(next) === tabListOf(current)) this.selectTab(next);
    else this.focus.focus(isExact ? next : this.focus.landingOf(next, current));
  }

  /** Left and right move a thumb, so confirm is the way to the other thumbs of its track. */
  private nextThumb(thumb: HTMLElement): HTMLElement | undefined {
    const { top, width, height } = boxOf(thumb);
    if (!width || width > 2 * height) return undefined;
    const thumbs = candidatesIn(this.focus.root).filter(
      (item) => item.matches(SLIDER) && boxOf(item).top === top && isItem(item),
    );
    return thumbs[(thumbs.indexOf(thumb) + 1) % thumbs.length];
  }

  private selectTab(tab: HTMLElement): void {
    this.focus.focus(tab);
    if (!isSelected(tab) && !isDisabled(tab)) sendClick(tab);
  }
}
