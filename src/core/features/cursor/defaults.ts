/** What a browser does for a real mouse, and not for events that a script sends. */
import { ancestorsOf } from '../../devices/page/tree.js';

export function focusFrom(target: Element): void {
  for (const element of ancestorsOf(target)) {
    if (element.matches(':focus')) return;
    if (element.tabIndex < 0 && !element.matches('[tabindex],[contenteditable]')) continue;
    element.focus({ preventScroll: true });
    // A focus handler may have passed the focus on, and an anchor with no address takes none.
    if (!element.matches('a:not([href]):not([tabindex]),:disabled')) return;
  }
  (target.ownerDocument.activeElement as HTMLElement | null)?.blur();
}

export const announce = (control: Element, type: string): boolean =>
  control.dispatchEvent(new Event(type, { bubbles: true }));

/** Moves a slider's thumb to a point. Returns whether its value changed. */
export function slideTo(slider: HTMLInputElement, x: number, y: number): boolean {
  const { left, top, width, height } = slider.getBoundingClientRect();
  const thumb = Math.min(width, height);
  const along = (width < height ? y - top : x - left) - thumb / 2;
  const part = Math.max(0, Math.min(1, along / (Math.abs(width - height) || 1)));
  const share = getComputedStyle(slider).direction === 'rtl' ? 1 - part : part;
  const before = slider.value;
  // This does not go through the `value` setter, which would hide the change from React.
  slider.valueAsNumber = +slider.min + share * (+(slider.max || 100) - +slider.min);
  return slider.value !== before && announce(slider, 'input');
}

const SCROLLS = /auto|scroll/;

/** Scrolls the nearest box that still can, and none outside the game. */
export function scrollFrom(target: Element, game: Element | undefined, x: number, y: number): void {
  const { scrollingElement, documentElement, body } = target.ownerDocument;
  for (const box of ancestorsOf(target)) {
    const isPage = box === scrollingElement;
    const style = getComputedStyle(box);
    // The page takes its overflow from the body, which is how dialogs lock it.
    const { overflowX, overflowY } =
      box === documentElement && style.overflow === 'visible' ? getComputedStyle(body) : style;
    const allows = (overflow: string) =>
      SCROLLS.test(overflow) || (isPage && overflow === 'visible');
    const { scrollLeft, scrollTop } = box;
    const [left, top] = [allows(overflowX) ? x : 0, allows(overflowY) ? y : 0];
    if (left || top) box.scrollBy?.({ left, top, behavior: 'instant' });
    if (box === game || box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop) return;
  }
}
