import type { Engine } from '../../engine.js';
import { Observers } from '../../observers.js';
import { CAPTURE, Listeners } from '../listeners.js';
import { originOf } from './page-controls.js';

/** Where a manager listens: an element, a ref to one, or a window. */
export type InputTarget = HTMLElement | Window | { readonly current: HTMLElement | null };

function hasFocusRing(element: Element | null): boolean {
  try {
    return !!element?.matches(':focus-visible');
  } catch {
    return false;
  }
}

/** The game's place in the page: its target, and whether it has the focus. */
export class Page {
  /** `null` stands for an element that is not there yet. */
  target: InputTarget | null | undefined;
  view: Window | undefined;
  element: HTMLElement | undefined;
  hasFocus = false;
  /** The window is blurred or hidden, so no input reaches an action. */
  isAway = false;
  /** Chromium turns `:focus-visible` on at the first key, so it cannot tell this later. */
  isFocusByKeyboard = false;
  /** A finger landed anywhere in the window. It presses nothing, but shows that touch is in use. */
  readonly touches: Observers;
  /** How many presses there had been when a finger last landed. */
  pressesAtTouch = -1;
  private readonly listeners = new Listeners();

  constructor(private readonly engine: Engine) {
    this.touches = new Observers(engine.errors.report);
  }

  /** The element or window to listen on. `null` is a ref that is still empty. */
  resolveTarget(): HTMLElement | Window | null | undefined {
    const { target } = this;
    if (target === undefined) return typeof document === 'undefined' ? undefined : window;
    return target && !('addEventListener' in target) ? target.current : target;
  }

  /** Pads have no focus of their own, so they follow the embedded game that was focused last. */
  get ownsPads(): boolean {
    const last = this.engine.environment.lastFocused;
    return this.element ? last === this : !last?.hasFocus;
  }

  get isPointerLocked(): boolean {
    return !!this.view?.document.pointerLockElement && (!this.element || this.hasFocus);
  }

  contains(event: Event): boolean {
    return !this.element || event.composedPath().includes(this.element);
  }

  start(target: HTMLElement | Window | undefined): void {
    if (!target) return this.setFocus(true);
    const { listeners, engine } = this;
    const element = (this.element = 'nodeType' in target ? target : undefined);
    const view = (this.view = element ? element.ownerDocument.defaultView! : (target as Window));
    const { document } = view;
    const isInside = () =>
      !element || element.matches(':focus-within') || element.contains(document.activeElement);
    let lastInputWasKey = (this.isFocusByKeyboard = hasFocusRing(document.activeElement));
    let wasLocked = this.isPointerLocked;

    // Input proves that the window has the focus, even where no focus event came.
    const notice = (isKey: boolean) => {
      lastInputWasKey = isKey;
      if (this.isAway || (!element && !this.hasFocus)) this.comeBack(isInside());
    };
    this.noticeKey = () => notice(true);
    listeners.on(
      view,
      'pointerdown',
      (event) => {
        notice(false);
        if (event.pointerType === 'touch') this.noticeTouch();
        if (originOf(event) === document.activeElement) this.isFocusByKeyboard = false;
        if (!this.contains(event)) return;
        // An engine that prevents mouse-down also prevents the focus that a click would give.
        if (view.top !== view && !document.hasFocus()) view.focus();
        if (!isInside()) element?.focus({ preventScroll: true });
      },
      CAPTURE,
    );
    listeners.on(
      view,
      'focusin',
      (event) => {
        this.isFocusByKeyboard = lastInputWasKey;
        if (element) this.comeBack(this.contains(event));
      },
      CAPTURE,
    );
    listeners.on(view, 'blur', () => this.goAway());
    listeners.on(view, 'focus', () => this.comeBack(isInside()));
    listeners.on(document, 'visibilitychange', () => {
      if (document.visibilityState === 'hidden') this.goAway();
      else if (document.hasFocus()) this.comeBack(isInside());
    });
    listeners.on(document, 'pointerlockchange', () => {
      if (wasLocked && !this.isPointerLocked) engine.cancelInput();
      wasLocked = this.isPointerLocked;
    });

    if (element) this.embed(element);
    this.setFocus(element ? isInside() : engine.environment.hasFocus(document));
  }

  stop(): void {
    const { environment } = this.engine;
    this.listeners.removeAll();
    this.setFocus(false);
    if (environment.lastFocused === this) environment.lastFocused = undefined;
    this.view = this.element = undefined;
    this.isAway = false;
  }

  /** The keyboard calls this on each key-down, which spares a second listener. */
  noticeKey = (): void => {};

  goAway(): void {
    this.engine.batch(() => {
      this.isAway = true;
      this.setFocus(false);
      this.engine.cancelInput();
    });
  }

  comeBack(hasFocus: boolean): void {
    this.engine.batch(() => {
      if (this.isAway) this.engine.router.invalidate();
      this.isAway = false;
      if (this.hasFocus && !hasFocus) this.engine.cancelInput();
      this.setFocus(hasFocus);
    });
  }

  private noticeTouch(): void {
    this.pressesAtTouch = this.engine.router.presses;
    this.engine.batch(this.touches.notify);
  }

  private embed(element: HTMLElement): void {
    if (!element.hasAttribute('tabindex')) {
      element.tabIndex = 0;
      this.listeners.add(() => element.removeAttribute('tabindex'));
    }
    // A click-to-play overlay that goes away under the press can take the focus with it.
    // WebKit then sends the release to the element, and user-event to the removed node alone.
    const regainFocus = () => {
      const { activeElement, body } = element.ownerDocument;
      if (activeElement === body) element.focus({ preventScroll: true });
    };
    this.listeners.on(
      element,
      'pointerdown',
      (event) => originOf(event)?.addEventListener?.('pointerup', regainFocus, { once: true }),
      CAPTURE,
    );
    this.listeners.on(element, 'pointerup', regainFocus, CAPTURE);
    this.listeners.on(element, 'focusout', ({ relatedTarget }) => {
      if (!this.isAway && !element.contains(relatedTarget as Node | null)) this.comeBack(false);
    });
  }

  private setFocus(hasFocus: boolean): void {
    if (hasFocus && this.element) this.engine.environment.lastFocused = this;
    if (hasFocus === this.hasFocus) return;
    this.hasFocus = hasFocus;
    this.engine.announce('focus', { focused: hasFocus });
  }
}
