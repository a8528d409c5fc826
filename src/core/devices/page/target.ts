import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import type { Point } from '../../support/point.js';
import { focusedIn } from './focus.js';
import { catchKeysFor } from './key-catcher.js';
import { enter, watchLeavingOf } from './leaving.js';
import { originOf } from './page-controls.js';
import type { Page } from './page.js';
import { toCanvasPixels, toElementPixels } from './pointer-position.js';
import { toTurnedPixels, turnWith } from './turned.js';

/** Where a manager listens: an element, a ref to one, or a window. */
export type InputTarget = HTMLElement | Window | { readonly current: HTMLElement | null };

/** What a manager needs to live in an element. The one that hooks share has none, and takes the window. */
export class GameTarget {
  /** `null` stands for an element that is not there yet, and `undefined` for the window. */
  constructor(
    private given: InputTarget | null | undefined,
    private followsRotation = true,
  ) {}

  set(given: InputTarget | null | undefined, followsRotation = true): void {
    this.given = given;
    this.followsRotation = followsRotation;
  }

  /** What it is now. `null` is a ref that is still empty. */
  resolve(): HTMLElement | Window | null | undefined {
    const { given } = this;
    return given && !('addEventListener' in given) ? given.current : given;
  }

  /** Nothing tells when a ref is filled, so this calls back whenever the player may be entering. */
  watch(view: Window, look: () => void): () => void {
    const cleanups = new Cleanups();
    if (this.given !== undefined) {
      for (const type of ['pointerover', 'focusin', 'keydown'] as const)
        cleanups.listen(view, type, look, CAPTURE);
    }
    return cleanups.run;
  }

  /** Lets the element take and keep the focus, until the returned function is called. */
  embed(element: HTMLElement, page: Page): () => void {
    const cleanups = new Cleanups();
    if (!element.hasAttribute('tabindex')) {
      element.tabIndex = 0;
      cleanups.add(() => element.removeAttribute('tabindex'));
    }
    // A click-to-play overlay that goes away under the press can take the focus with it.
    // WebKit then sends the release to the element, and user-event to the removed node alone.
    const regainFocus = () => {
      const { activeElement, body } = element.ownerDocument;
      if (activeElement === body) element.focus({ preventScroll: true });
    };
    cleanups.listen(
      element,
      'pointerdown',
      (event) => originOf(event).addEventListener?.('pointerup', regainFocus, { once: true }),
      CAPTURE,
    );
    cleanups.listen(element, 'pointerup', regainFocus, CAPTURE);
    // So can a Play button that a key or a screen reader has pressed.
    cleanups.listen(element, 'click', (event) => {
      if (event.isTrusted && !event.detail) setTimeout(regainFocus);
    });
    cleanups.add(catchKeysFor(element));
    cleanups.add(watchLeavingOf(element, page));
    return cleanups.run;
  }

  /** A control that focuses itself must not take the pads from another game that is being played. */
  noticeFocus(page: Page): void {
    const element = page.element!;
    const isFree = !page.environment.lastFocused?.isEntered;
    if (isFree || focusedIn(element.ownerDocument) === element) enter(page);
  }

  /** In the element's pixels. */
  centreOf(element: HTMLElement): Point {
    const canvas = element.localName === 'canvas' ? (element as HTMLCanvasElement) : undefined;
    return {
      x: (canvas?.width ?? element.clientWidth) / 2,
      y: (canvas?.height ?? element.clientHeight) / 2,
    };
  }

  /** Turns client pixels into the element's: a canvas's buffer, or else its box. */
  toPixels(element: HTMLElement, point: Point): void {
    this.toOwnPixels(element, point);
    toCanvasPixels(element, point);
  }

  /** Turns client pixels into the element's CSS pixels. */
  toOwnPixels(element: HTMLElement, point: Point): void {
    if (!this.followsRotation || !toTurnedPixels(element, point)) toElementPixels(element, point);
  }

  /** Turns client pixels so that directions between them are the element's. */
  turn(element: HTMLElement, point: Point): void {
    if (this.followsRotation) turnWith(element, point);
  }
}
