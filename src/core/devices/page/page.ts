import type { Runtime } from '../../runtime/runtime.js';
import type { Unit } from '../../runtime/signals/unit.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import type { Observers } from '../../support/observers.js';
import type { Point } from '../../support/point.js';
import type { Environment } from './environment.js';
import { focusedIn, isWithin, watchBlur, watchFocus } from './focus.js';
import { isOnPageControl, originOf, sentEvents } from './page-controls.js';
import type { GameTarget } from './target.js';

function hasFocusRing(element: Element | null): boolean {
  try {
    return !!element?.matches(':focus-visible');
  } catch {
    return false;
  }
}

const holdsFocus = (element: HTMLElement) =>
  element.matches(':focus-within') || isWithin(focusedIn(element.ownerDocument), element);

export type Departure = 'blur' | 'hidden' | 'pointer-lock';

type Host = Pick<Runtime, 'errors' | 'transaction' | 'routes' | 'router'>;

/** The game's place in the page: its target, and whether it has the focus. */
export class Page {
  view: Window | undefined;
  /** Only a manager that has a `GameTarget` can have one. */
  element: HTMLElement | undefined;
  /** Keys reach the game. The page's own code can change this, with the player still there. */
  hasFocus = false;
  /** The player has come into the game's element, and has not clicked or tabbed out of it since. */
  isEntered = false;
  readonly focusChanges: Observers;
  /** The player may have come back. */
  readonly arrivals: Observers;
  /** The player has left the game. One leaving can give several reasons. */
  readonly departures: Observers<Departure>;
  /** How many devices say that they have the player, whatever the window's focus. */
  presences = 0;
  /** The next loss of pointer lock is the game's own doing. */
  isUnlocking = false;
  /** The mouse in client pixels. */
  readonly pointer = { x: 0, y: 0 };
  /** Chromium turns `:focus-visible` on at the first key, so it cannot tell this later. */
  isFocusByKeyboard = false;
  /** A finger landed in the window, or on this unit. It presses nothing, but shows that touch is in use. */
  readonly touches: Observers<Unit | undefined>;
  /** Gives the devices that listen on the window an event that will not bubble up to it. */
  readonly stopped: Observers<Event>;
  /** How many presses there had been when a finger last landed. */
  pressesAtTouch = -1;
  /** For a menu that comes later, and asks whether the player was tapping away at the game. */
  lastPointerDown = { time: -Infinity, earlierTime: -Infinity, presses: 0, isOnControl: false };
  /** When it last started. Presses before that belong to a game that has since closed. */
  startTime = 0;
  private readonly cleanups = new Cleanups();

  constructor(
    readonly host: Host,
    readonly environment: Environment,
    readonly target: GameTarget | undefined,
  ) {
    this.focusChanges = host.errors.createObservers();
    this.arrivals = host.errors.createObservers();
    this.departures = host.errors.createObservers();
    this.stopped = host.errors.createObservers();
    this.touches = host.errors.createObservers();
  }

  /** The window is blurred or hidden, so no input reaches an action. */
  get isAway(): boolean {
    return this.host.routes.isAway.value;
  }

  /** Pads have no focus of their own, so they follow the embedded game that was focused last. */
  get ownsPads(): boolean {
    const last = this.environment.lastFocused;
    return this.element ? last === this : !last?.isEntered;
  }

  get isPointerLocked(): boolean {
    return !!this.view?.document.pointerLockElement && (!this.element || this.isEntered);
  }

  /** In the game's own pixels. */
  get centre(): Point {
    const { element, view } = this;
    if (element) return this.target!.centreOf(element);
    return { x: (view?.innerWidth ?? 0) / 2, y: (view?.innerHeight ?? 0) / 2 };
  }

  contains(event: Event): boolean {
    return !this.element || event.composedPath().includes(this.element);
  }

  /** Turns client pixels into the game's own. It writes to `point`. */
  toGamePixels(point: Point): void {
    if (this.element) this.target!.toPixels(this.element, point);
  }

  wouldHaveFocus(target: HTMLElement | Window | undefined): boolean {
    if (!target) return true;
    return 'nodeType' in target ? holdsFocus(target) : this.environment.hasFocus(target.document);
  }

  start(target: HTMLElement | Window | undefined): void {
    if (!target) return this.setFocus(true);
    const { cleanups } = this;
    const { transaction, router } = this.host;
    this.startTime = transaction.clock.now();
    const element = (this.element = 'nodeType' in target ? target : undefined);
    const view = (this.view = element ? element.ownerDocument.defaultView! : (target as Window));
    const { document } = view;
    const isInside = () =>
      !element ||
      holdsFocus(element) ||
      (this.isEntered && document.activeElement === document.body);
    let lastInputWasKey = (this.isFocusByKeyboard = hasFocusRing(focusedIn(document)));
    let wasLocked = this.isPointerLocked;

    // Input proves that the window has the focus, even where no focus event came.
    const notice = (isKey: boolean) => {
      lastInputWasKey = isKey;
      if (this.isAway || (!element && !this.hasFocus)) this.comeBack(isInside());
    };
    this.noticeKey = () => notice(true);
    cleanups.listen(
      view,
      'pointerdown',
      (event) => {
        if (sentEvents.has(event)) return;
        notice(false);
        this.lastPointerDown = {
          time: transaction.clock.timeOf(event),
          earlierTime: this.lastPointerDown.time,
          presses: router.presses,
          isOnControl: isOnPageControl(event, element),
        };
        if (event.pointerType === 'touch') this.noticeTouch();
        if (originOf(event) === focusedIn(document)) this.isFocusByKeyboard = false;
        if (!this.contains(event)) return;
        // An engine that prevents mouse-down also prevents the focus that a click would give.
        if (view.top !== view && !document.hasFocus()) view.focus();
        if (element && !holdsFocus(element)) element.focus({ preventScroll: true });
      },
      CAPTURE,
    );
    cleanups.add(
      watchFocus(view, (event) => {
        this.isFocusByKeyboard = lastInputWasKey;
        this.onFocusIn(event);
      }),
    );
    cleanups.add(watchBlur(view, (isByScript) => (isByScript ? this.loseKeys() : this.goAway())));
    cleanups.listen(view, 'focus', () => this.comeBack(isInside()));
    cleanups.listen(document, 'visibilitychange', () => {
      if (document.visibilityState === 'hidden') this.goAway('hidden');
      else if (document.hasFocus()) this.comeBack(isInside());
    });
    cleanups.listen(document, 'pointerlockchange', () => {
      if (wasLocked && !this.isPointerLocked) {
        router.cancelAll();
        if (!this.isUnlocking) this.departures.notify('pointer-lock');
      }
      this.isUnlocking = false;
      wasLocked = this.isPointerLocked;
    });

    if (element) cleanups.add(this.target!.embed(element, this));
    this.setFocus(this.wouldHaveFocus(target));
  }

  stop(): void {
    const { environment } = this;
    this.cleanups.run();
    this.setFocus(false);
    this.isEntered = false;
    this.pressesAtTouch = -1;
    if (environment.lastFocused === this) environment.lastFocused = undefined;
    this.view = this.element = undefined;
    this.host.routes.isAway.value = false;
  }

  /** The keyboard calls this on each key-down, which spares a second listener. */
  noticeKey = (): void => {};
  /** Tells the keyboard that the focus has moved. */
  onFocusIn = (_event: Event): void => {};

  goAway(reason: Departure = 'blur'): void {
    if (this.presences) return this.loseKeys();
    this.host.transaction.run(() => {
      this.host.routes.isAway.value = true;
      this.setFocus(false);
      this.host.router.cancelAll();
      this.departures.notify(reason);
    });
  }

  comeBack(hasFocus: boolean): void {
    this.host.transaction.run(() => {
      this.host.routes.isAway.value = false;
      this.setFocus(hasFocus);
      this.arrivals.notify();
    });
  }

  noticeTouch(unit?: Unit): void {
    this.pressesAtTouch = this.host.router.presses;
    this.host.transaction.run(() => this.touches.notify(unit));
  }

  /** The key-ups will go elsewhere, as to a frame that a script has focused. The rest plays on. */
  private loseKeys(): void {
    const { routes, router } = this.host;
    const held = routes.live.find(({ signal }) => signal.unit.kind === 'keyboard');
    if (held) router.cancelUnit(held.signal.unit);
    this.setFocus(false);
  }

  setFocus(hasFocus: boolean): void {
    if (hasFocus && this.element) this.target!.noticeFocus(this);
    if (hasFocus === this.hasFocus) return;
    this.hasFocus = hasFocus;
    this.focusChanges.notify();
  }
}
