/** Follows the popups that a menu's controls open, wherever in the page they are drawn. */
import { ancestorsOf } from '../../core/devices/page/tree.js';
import { lastOf } from '../../core/support/lists.js';
import { closest, focusOf, holds, isShown, namedBy } from './dom.js';
import { isUsable } from './items.js';
import { isExpanded } from './widgets.js';

export const DIALOG = 'dialog[open],[role$=dialog],[aria-modal=true]';
const MODALS = ['dialog[open]', '[aria-modal=true]'];
const LIST = '[role=menu],[role=listbox],[role=tree],[role=grid]';
/** A live region is a notice, which comes by itself. */
const POPUP = `${DIALOG},${LIST},[popover]:not([role=tooltip]):not([aria-live])`;
const OPENS_LIST =
  '[aria-haspopup=true],[aria-haspopup=menu],[aria-haspopup=listbox],[role=combobox]';

export interface Popup {
  readonly element: HTMLElement;
  /** What had the focus before it, and before the popups that led to it. */
  readonly openers: readonly HTMLElement[];
  /** The opener, if it tells by `aria-expanded` whether the popup is open. */
  trigger?: HTMLElement | undefined;
  hadFocus?: boolean;
}

/** A menu or listbox, which moves its own highlight by the arrow keys. */
export const isList = ({ element, trigger }: Popup): boolean =>
  element.matches(LIST) || (!!trigger?.matches(OPENS_LIST) && !!element.querySelector(LIST));

/** A focus trap may focus its own wrapper around the popup. */
const hasFocus = ({ element }: Popup, focused: HTMLElement) =>
  holds(element, focused) || (isWrapper(focused) && holds(focused, element));

const isWrapper = (element: HTMLElement) =>
  element.matches('[tabindex="-1"]') &&
  element.matches('[role=presentation],[role=none],:not([role])');

/** Knows of popups that no control of the menu opened. */
export interface PopupSource {
  find(): Popup[];
  /** Whether a popup may go on holding the focus. */
  keeps(element: HTMLElement): boolean;
}

export class Popups {
  /** Only a menu that is the whole page has one. */
  source: PopupSource | undefined;
  private stack: Popup[] = [];
  /** The last focus, if it was the menu's. */
  private opener: HTMLElement | undefined;
  private seen: HTMLElement | undefined;
  /** The popups that were in the page when a control was confirmed. */
  private earlier: HTMLElement[] | undefined;

  constructor(private readonly menu: HTMLElement) {}

  /** The lowest first. */
  get all(): readonly Popup[] {
    return this.stack;
  }

  get isAnyOpen(): boolean {
    return this.stack.length > 0;
  }

  /** An open dialog inside counts too, whatever opened it. */
  get top(): Popup | undefined {
    const last = lastOf(this.stack);
    if (this.source) return last;
    const scope = last?.element ?? this.menu;
    // Each press asks many times, and browsers search far faster for one selector than for a list.
    if (!MODALS.some((modal) => scope.querySelector(modal))) return last;
    const inside = [...scope.querySelectorAll<HTMLElement>(MODALS.join())];
    const element = lastOf(inside.filter((one) => isShown(one) && !closest(one, '[inert]')));
    return element ? { element, openers: last?.openers ?? [] } : last;
  }

  holds(element: HTMLElement): boolean {
    return holds(this.menu, element) || this.stack.some((popup) => hasFocus(popup, element));
  }

  /** How far out the menu is from the focus, counting on from each popup to what opened it. */
  get depth(): number {
    const chain = [focusOf(this.menu), ...(lastOf(this.stack)?.openers ?? [])];
    return chain.flatMap(ancestorsOf).concat(this.menu).indexOf(this.menu);
  }

  /** A control is about to be confirmed, so a popup that appears is its own, focused or not. */
  expect(): void {
    this.earlier = this.inPage();
  }

  /** What opens next is someone else's. */
  disown(): void {
    this.opener = this.earlier = undefined;
  }

  /** Catches up with the page. If a popup has closed, returns the control to go back to. */
  refresh(): HTMLElement | undefined {
    const focused = focusOf(this.menu);
    const before = this.stack;
    this.stack = before.filter((popup, index) => this.isOpen(popup, index, focused));
    const closed = before.find((popup) => !this.stack.includes(popup));
    this.adopt(focused);
    const element = this.entered(focused) ?? this.announced(focused) ?? this.appeared();
    const isNew = element && !this.stack.some((popup) => holds(element, popup.element));
    if (isNew && this.source?.keeps(element) !== false) {
      const openers = [this.opener ?? [], lastOf(before)?.openers ?? []].flat();
      this.stack.push({ element, openers });
      this.earlier = undefined;
    }
    for (const popup of this.stack) {
      const [opener] = popup.openers;
      popup.hadFocus ||= hasFocus(popup, focused);
      // A row of a list that opens a dialog says nothing of it.
      if (isExpanded(opener)) popup.trigger = opener;
    }
    if (focused !== this.seen) this.follow(focused);
    return closed?.openers.find(isUsable) ?? lastOf(closed?.openers ?? []);
  }

  /** The one with the focus comes last, and so is on top. */
  private adopt(focused: HTMLElement): void {
    const found = this.source?.find() ?? [];
    found.sort((a, b) => +hasFocus(a, focused) - +hasFocus(b, focused));
    for (const popup of found) {
      if (this.stack.some(({ element }) => holds(popup.element, element))) continue;
      const openers = [popup.openers, this.opener ?? [], lastOf(this.stack)?.openers ?? []].flat();
      this.stack.push({ ...popup, openers });
    }
  }

  private follow(focused: HTMLElement): void {
    this.seen = focused;
    if (focused === focused.ownerDocument.body) return;
    if (this.holds(focused)) this.opener = focused;
    // The body, the game's own element and a trap's hidden guards are only passed through.
    else if (!holds(focused, this.menu) && !focused.matches('[aria-hidden=true]')) this.disown();
  }

  private isOpen(popup: Popup, index: number, focused: HTMLElement): boolean {
    const { element, trigger, hadFocus } = popup;
    // A popup may be hidden until it has been measured and placed.
    if (!element.isConnected || (!isShown(element) && (hadFocus || !trigger))) return false;
    if ((hadFocus || !trigger) && this.source?.keeps(element) === false) return false;
    if (trigger?.isConnected) return isExpanded(trigger);
    if (focused === focused.ownerDocument.body) return true;
    // One that is fading out has given the focus back.
    const below = [this.menu, ...this.stack.slice(0, index).map((lower) => lower.element)];
    const isAbove = this.stack.slice(index).some((upper) => hasFocus(upper, focused));
    return !hadFocus || isAbove || !below.some((lower) => holds(lower, focused));
  }

  /** The popup that the focus has just gone into. */
  private entered(focused: HTMLElement): HTMLElement | undefined {
    const { menu, opener } = this;
    const isCovered = !!closest(menu, '[inert],[aria-hidden=true]');
    if (focused === this.seen || (!opener && !isCovered)) return undefined;
    const inner = isWrapper(focused) && !holds(focused, menu) && focused.querySelector(POPUP);
    // A list that is part of the menu is no popup.
    const kinds = this.holds(focused) && !isExpanded(opener) ? DIALOG : POPUP;
    const known = [menu, opener, ...this.stack.map((popup) => popup.element)];
    return lastOf(
      ancestorsOf(inner || focused).filter(
        (at) => at.matches(kinds) && !known.some((other) => holds(at, other)),
      ),
    );
  }

  /** The popup that the focused control says it has open, as a combobox does. */
  private announced(focused: HTMLElement): HTMLElement | undefined {
    if (!isExpanded(focused) || !this.holds(focused)) return undefined;
    const named = namedBy(focused, 'aria-controls') ?? namedBy(focused, 'aria-owns');
    if (!named?.matches(POPUP)) return undefined;
    this.opener = focused;
    return named;
  }

  private appeared(): HTMLElement | undefined {
    const { earlier, opener } = this;
    const kinds = isExpanded(opener) && opener!.matches('[aria-haspopup]') ? POPUP : MODALS.join();
    const isNew = (one: HTMLElement) => !earlier!.includes(one) && !holds(one, this.menu);
    return earlier && this.inPage().find((one) => one.matches(`${kinds},[popover]`) && isNew(one));
  }

  private inPage(): HTMLElement[] {
    return [...this.menu.ownerDocument.querySelectorAll<HTMLElement>(POPUP)].filter(isShown);
  }
}
