import { isTextField } from '../../core/devices/page/page-controls.js';
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { itemAt } from '../../core/support/lists.js';
import { focusOf, hasLayout, holds } from './dom.js';
import { dragUnderWay, isDragHandle, pickUp } from './dragging.js';
import { arrowOf, sendClick, sendKey } from './events.js';
import { overlaps, readingSign, type Direction } from './geometry.js';
import { holdArea, type Grip } from './grip.js';
import { boxOf, candidatesIn, isDisabled, isItem, isSelected, tabListOf } from './items.js';
import type { MenuFocus } from './menu-focus.js';
import { findStep, namedNeighbour, search, stepInRow, type Step } from './neighbours.js';
import { nearestTo } from './place.js';
import { isList } from './popups.js';
import { sightFrom } from './scrolling.js';
import { openSelectList } from './select-list.js';
import {
  SLIDER,
  activeOptionOf,
  adjust,
  confirm,
  isArea,
  isStepped,
  showPicker,
} from './widgets.js';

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
  /** What takes every press for now. */
  held: Grip | undefined;
  /** How often the direction that is held has repeated. */
  private repeats = 0;
  /** Which way scanning last moved a slider. */
  private isRaising = false;

  constructor(private readonly focus: MenuFocus) {}

  /** What the player sees as current. */
  get highlighted(): HTMLElement {
    const focused = focusOf(this.focus.element);
    return this.held?.highlighted ?? activeOptionOf(focused) ?? this.focus.shown ?? focused;
  }

  /** Cancels the grip, if there is one. */
  letGo(): void {
    const grip = this.held;
    this.held = undefined;
    grip?.cancel();
  }

  /** Catches up with a grip that has ended, or begun, without the menu. */
  checkGrip(): void {
    const { element, hasFocus, keepsPlace, last } = this.focus;
    const isAway = keepsPlace && !hasFocus;
    if (this.held?.lasts((isAway && last) || focusOf(element)) === false) this.letGo();
    if (!isAway) this.held ??= dragUnderWay(element);
  }

  move(direction: Direction, { isRepeat, wrap, hadKey }: Move): void {
    const { focus } = this;
    this.retry = undefined;
    this.repeats = isRepeat ? this.repeats + 1 : 0;
    if (this.held) return this.held.move(direction);
    if (this.moveInList(direction, hadKey) || this.returnToSight()) return;
    const { current, root } = focus;
    if (!current) return this.goOn(direction);
    focus.focus(current);
    const adjusted = adjust(current, direction, this.repeats);
    // Only a fresh press leaves a slider at its end, and only for what is beside it.
    if (adjusted || (adjusted === false && isRepeat)) return;
    const named = namedNeighbour(current, root, direction);
    if (named !== undefined) return this.goToNamed(named, current);

    const inRow = stepInRow(current, direction);
    if (inRow) return focus.focus(inRow);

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

  /** Goes to the next control in the page's order, round and round. */
  scan(sign = 1): void {
    const { focus } = this;
    if (this.held?.scan) return this.held.scan();
    this.letGo();
    const { current, root, vacancy } = focus;
    if (activeOptionOf(focusOf(root)) && this.moveInList('down', false)) return;
    if (!current && vacancy) return focus.enter();
    const all = candidatesIn(root);
    if (sign < 0) all.reverse();
    focus.focus([...all.slice(all.indexOf(current!) + 1), ...all].find(isItem));
  }

  /** Ends a move into rows that a virtualised list had yet to draw. */
  finishMove(): void {
    const item = this.retry?.();
    if (!item) return;
    this.retry = undefined;
    this.focus.focus(item);
  }

  /** Returns the control that it acted on. */
  confirm(hadKey: boolean, isScanning: boolean): HTMLElement | undefined {
    const { focus, highlighted, held: grip } = this;
    if (grip) {
      this.held = undefined;
      grip.confirm();
      return highlighted;
    }
    const { top } = focus.popups;
    const focused = focusOf(focus.element);
    const isInList = !!top && isList(top);
    this.retry = undefined;
    if (this.returnToSight()) return undefined;
    const keepsFocus = isInList && (isTextField(focused) || !!activeOptionOf(focused));
    const item = keepsFocus ? focused : focus.current;
    if (!item && !this.moveInList('down', false)) focus.enter();
    if (!item) return undefined;
    if (!keepsFocus) focus.focus(item);
    if (isDisabled(item)) return undefined;
    focus.notePlace();
    focus.popups.expect();
    if (isScanning && isStepped(item)) this.held = this.sweep(item);
    // A control that was only marked has not had the key, and no switch can work a browser's list.
    else
      this.operate(
        item,
        hadKey && item === focused && !(isScanning && item.matches('select')),
        isInList,
      );
    return keepsFocus ? highlighted : item;
  }

  /** Selects the next or previous tab, from anywhere in the menu. */
  switchTab(sign: number): void {
    if (this.held) return this.held.skip?.(sign);
    const { root, last } = this.focus;
    const all = candidatesIn(root).filter((item) => tabListOf(item) && isItem(item));
    const list = tabListOf(all.find((tab) => tab === last) ?? all[0]);
    const tabs = all.filter((tab) => tabListOf(tab) === list && !isDisabled(tab));
    const next = itemAt(tabs, (tabs.findIndex(isSelected) + sign) % tabs.length);
    if (next) this.selectTab(next);
  }

  private operate(item: HTMLElement, hadKey: boolean, isInList: boolean): void {
    if (item.matches('select')) {
      const select = item as HTMLSelectElement;
      if (!hadKey || !showPicker(select)) this.held = openSelectList(select);
    } else if (isDragHandle(item)) {
      if (!hadKey) this.held = pickUp(item, this.focus.root);
      // A pointer's press would start a drag that nothing ends.
      if (!this.held) item.click();
    } else {
      if (isArea(item)) this.held = holdArea(item);
      else if (item.matches(SLIDER)) this.focus.focus(this.nextThumb(item));
      confirm(item, hadKey, isInList);
    }
  }

  /** Each step of scanning moves a slider. It turns round at an end, and each time it is taken. */
  private sweep(slider: HTMLElement): Grip {
    let steps = 0;
    const turn = () => (this.isRaising = !this.isRaising);
    const step = () =>
      adjust(slider, this.isRaising ? 'right' : 'left', steps++) ??
      adjust(slider, this.isRaising ? 'up' : 'down', steps);
    turn();
    return {
      ...holdArea(slider),
      move: (direction) => adjust(slider, direction),
      scan: () => step() || (turn(), step()),
    };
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
