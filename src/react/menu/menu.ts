import { overhear } from '../../core/devices/page/keep-keys.js';
import { isTextField, originOf, sentEvents } from '../../core/devices/page/page-controls.js';
import type { Page } from '../../core/devices/page/page.js';
import { keepCaptures } from '../../core/features/cursor/pointer-capture.js';
import type { ActionEvent } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import type { Activations } from '../../core/runtime/actions/activations.js';
import { CAPTURE, Cleanups } from '../../core/support/cleanups.js';
import { onePer } from '../../core/support/one-per.js';
import { closePopup } from './close-popup.js';
import { debounceClicks } from './debounce-clicks.js';
import { closest } from './dom.js';
import { arrowOf } from './events.js';
import { readingSign, type Direction } from './geometry.js';
import { isItem } from './items.js';
import { KeyRepeats } from './key-repeats.js';
import { MashGuard, PAUSE_MS } from './mash-guard.js';
import { MenuFocus } from './menu-focus.js';
import { DIALOG } from './popups.js';
import { awaitsSwitch, scanByTimer, scannerOf } from './scanning.js';
import { Steering } from './steering.js';
import { scrollByStick } from './stick-scroll.js';
import { mayTakeFocus } from './take-focus.js';
import { watchPage } from './watch-page.js';
import { DIRECTIONS, isWeakerTilt } from './weaker-tilt.js';
import { leavesField } from './widgets.js';

/** How many frames a widget or a virtualised list gets to answer a press. */
const PATIENCE_FRAMES = 12;
/** Scanning waits this long after a click, so that a helper with a mouse can use the menu. */
const POINTER_REST_MS = 5000;

export interface MenuSettings {
  readonly wrap?: boolean | undefined;
  readonly onBack?: ((event: ActionEvent) => unknown) | undefined;
  readonly onMove?: ((event: ActionEvent, control: HTMLElement) => unknown) | undefined;
  readonly onConfirm?: ((event: ActionEvent, control: HTMLElement) => unknown) | undefined;
}

/** The maps that one menu uses. */
export interface MenuUses {
  readonly main: Activation;
  /** Up and down, inside a text field. */
  readonly field: Activation;
  readonly stick: Activation;
}

export const openMenus = /* @__PURE__ */ new Set<Menu>();
/** The press that a menu acted on last, which its equals must leave alone. */
const lastActs = /* @__PURE__ */ new WeakMap<Activations, { act: string; time: number }>();

/** The uses of the menus' map that have nowhere to go back to, and so leave back to the game. */
export const backlessOf = /* @__PURE__ */ onePer((host: Activations) => {
  const backless = new WeakSet<object>();
  host.resolvers.add((action, name, use) =>
    name === 'back' && backless.has(use) ? { ...action, bindings: [] } : action,
  );
  return backless;
});

/** A menu that is the whole page gives way to the others, as they come and go. */
function tellPageMenus(): void {
  for (const menu of openMenus) if (menu.focus.popups.source) menu.rebind();
}

/** Decides which presses are one menu's, and hands them on. */
export class Menu {
  readonly focus: MenuFocus;
  protected readonly steering: Steering;
  /** The latest real key-down, and how things stood before the page's own handlers had it. */
  private key: { event: KeyboardEvent; at: HTMLElement; root: HTMLElement } | undefined;
  /** The page dealt with the held key itself, so its repeats are the page's too. */
  private isKeyTaken = false;
  private readonly repeats: KeyRepeats;
  protected readonly cleanups = new Cleanups();
  private guard: MashGuard | undefined;
  protected catchUp = () => {};
  private stopWaiting: (() => void) | undefined;

  constructor(
    element: HTMLElement,
    readonly uses: MenuUses,
    protected readonly settings: () => MenuSettings,
  ) {
    this.focus = new MenuFocus(element, uses.main.player !== undefined);
    this.steering = new Steering(this.focus);
    this.repeats = new KeyRepeats(uses.main);
  }

  /** Returns what closes it again. */
  open(page: Page): () => void {
    const { focus, steering, cleanups } = this;
    const { stick } = this.uses;
    const onKeyDown = (event: KeyboardEvent) => {
      if (sentEvents.has(event)) return;
      this.repeats.hear(event);
      if (event.key === 'Tab' || event.code === 'Tab') focus.isSteering = false;
      this.key = { event, at: steering.highlighted, root: focus.root };
      // Some dialogs stop every arrow key, to keep it from the widgets around them.
      const isInDialog =
        !focus.popups.source && focus.hasFocus && closest(steering.highlighted, DIALOG);
      if (isInDialog && event.key?.startsWith('Arrow')) overhear(page, event);
    };
    const isTilted = ({ stick: { actions } }: MenuUses) =>
      actions[0]!.change.x || actions[0]!.change.y;
    const mayScroll = () => !this.hasCloserRival(isTilted);
    this.catchUp = watchPage(focus, cleanups, () => this.rebind());
    cleanups.listen(focus.element.ownerDocument.defaultView!, 'keydown', onKeyDown, CAPTURE);
    cleanups.listen(focus.element, 'click', debounceClicks(this.uses.main), CAPTURE);
    cleanups.add(scrollByStick(stick, focus, mayScroll, () => (steering.hasScrolled = true)));
    cleanups.add(keepCaptures(focus.element.ownerDocument));
    cleanups.add(scanByTimer(this.uses.main, () => this.scan(page)));
    openMenus.add(this);
    tellPageMenus();
    return () => {
      openMenus.delete(this);
      tellPageMenus();
      cleanups.run();
      this.stopWaiting?.();
      steering.letGo();
      focus.unmark();
    };
  }

  /** Call it once the first focus is placed, since a move of the focus ends it. */
  ignoreMashing(page: Page, isUnasked: boolean, cleanups = this.cleanups): void {
    const { main } = this.uses;
    const idle = main.host.transaction.clock.now() - (lastActs.get(main.host)?.time ?? -Infinity);
    // A player who hurries from menu to menu means each press.
    if (isUnasked || idle > 2 * PAUSE_MS)
      this.guard = new MashGuard(page, main, this.focus.element, cleanups, !isUnasked);
  }

  /** Takes only the keys that it has a use for now. */
  rebind(): void {
    const { focus, steering } = this;
    const { main } = this.uses;
    const { hasFocus } = focus;
    steering.checkGrip();
    const backless = backlessOf(main.host);
    const isBackless = !this.settings().onBack && !focus.popups.top && !steering.held;
    if (main.hearsControls === hasFocus && backless.has(main) === isBackless) return;
    // A control elsewhere on the page keeps the keys that operate it.
    main.hearsControls = hasFocus;
    backless[isBackless ? 'add' : 'delete'](main);
    if (main.isActive) main.host.transaction.run(() => main.bind());
  }

  /** Up and down mean nothing in a field of one line, so they go on to the next item. */
  handleInField(event: ActionEvent): unknown {
    const key = this.key?.event;
    const field = key?.eventPhase ? (originOf(key) as HTMLElement) : undefined;
    const isOurs = field && isTextField(field) && this.focus.popups.holds(field);
    return isOurs && leavesField(field, event.action as Direction) && this.handle(event);
  }

  handle(event: ActionEvent): unknown {
    if (!this.repeats.allows(event)) return undefined;
    const { focus, steering } = this;
    const { action, repeat } = event;
    const { wrap = false, onConfirm } = this.settings();
    const before = event.device === 'keyboard' && this.key?.event.eventPhase ? this.key : undefined;
    const key = before?.event;
    const isShortcut = !!key && (key.altKey || key.ctrlKey || key.metaKey);
    if (!repeat) this.isKeyTaken = isShortcut || !!key?.defaultPrevented;
    this.catchUp();
    if (isShortcut || isWeakerTilt(this.uses.main, event) || !this.claim(event)) return undefined;
    if (this.isKeyTaken) return before && this.reportTaken(event, before.at);
    key?.preventDefault();
    if (this.guard?.ignores(event)) return undefined;

    focus.isSteering = true;
    if (action === 'back') return this.goBack(event, key?.key === 'Escape', before?.root);
    if (action === 'confirm') {
      const hadKey = key?.key === 'Enter' || key?.key === ' ';
      const control = steering.confirm(hadKey, !!scannerOf(this.uses.main));
      this.rebind();
      this.wait(() => this.catchUp());
      return control && onConfirm?.(event, control);
    }
    const from = steering.highlighted;
    if (DIRECTIONS.includes(action)) {
      const hadKey = key?.key === arrowOf(action as Direction);
      steering.move(action as Direction, { isRepeat: repeat, wrap, hadKey });
    } else if (action === 'nextControl') {
      steering.scan(key?.shiftKey ? -1 : 1);
    } else {
      // The bumpers go the way that they lie, also from right to left.
      steering.switchTab(readingSign(focus.element, action === 'nextTab' ? 'right' : 'left'));
    }
    return this.reportMove(event, from);
  }

  private scan(page: Page): void {
    const { focus } = this;
    const idle = this.uses.main.host.transaction.time - page.lastPointerDown.time;
    this.catchUp();
    if (idle < POINTER_REST_MS || !mayTakeFocus(page, focus.element)) return;
    if (this.hasCloserRival(({ main }) => awaitsSwitch(main))) return;
    focus.isSteering = true;
    this.steering.scan();
  }

  private goBack(event: ActionEvent, hadKey: boolean, rootAtKey?: HTMLElement): unknown {
    const { focus, steering } = this;
    const { top } = focus.popups;
    if (steering.held) return (steering.letGo(), this.rebind());
    // The key has closed a popup already.
    if (rootAtKey && rootAtKey !== focus.root) return undefined;
    if (!top || !closePopup(top, focus.popups.source ? undefined : focus.element, hadKey))
      return this.settings().onBack?.(event);
    return this.wait(() => this.catchUp());
  }

  /** A widget has acted on the key itself, which should sound the same. */
  private reportTaken(event: ActionEvent, at: HTMLElement): unknown {
    if (DIRECTIONS.includes(event.action)) return this.reportMove(event, at);
    const isOurs = this.focus.hasFocus || !at.isConnected;
    return event.action === 'confirm' && isOurs && this.settings().onConfirm?.(event, at);
  }

  private reportMove(event: ActionEvent, from: HTMLElement): void {
    const { steering, focus } = this;
    const { transaction } = this.uses.main.host;
    const hasMoved = () => {
      steering.finishMove();
      const to = steering.highlighted;
      if (to === from || !focus.hasFocus || (to === focus.root && !isItem(to))) return false;
      const tell = () => this.settings().onMove?.(event, to);
      transaction.run(() => transaction.defer(tell, undefined, this.uses.main.scope));
      return true;
    };
    this.stopWaiting?.();
    if (!hasMoved()) this.wait(hasMoved);
  }

  /** Looks again on each of the next few frames, until `look` returns true. */
  private wait(look: () => unknown): void {
    let frames = PATIENCE_FRAMES;
    this.stopWaiting?.();
    if (!openMenus.has(this)) return;
    const stop = this.uses.main.host.scheduler.everyFrame(() => {
      if (look() === true || !--frames) stop();
    });
    this.stopWaiting = stop;
  }

  private hasCloserRival(isRival: (uses: MenuUses) => unknown): boolean {
    const depthOf = ({ hasFocus, popups }: MenuFocus) => (hasFocus ? popups.depth : Infinity);
    return [...openMenus].some(
      ({ focus, uses }) =>
        uses !== this.uses &&
        uses.main.host === this.uses.main.host &&
        isRival(uses) &&
        depthOf(focus) < depthOf(this.focus),
    );
  }

  /** Of several menus that hear one press, only one acts: the innermost that has the focus. */
  private claim({ action, time, player }: ActionEvent): boolean {
    const { host } = this.uses.main;
    const hears = ({ main, field }: MenuUses) =>
      (main.player ?? player) === player &&
      [...main.actions, ...field.actions].some((live) => live.name === action && live.isHeld);
    const act = [action, time, player, host.router.presses].join();
    if (this.hasCloserRival(hears) || lastActs.get(host)?.act === act) return false;
    lastActs.set(host, { act, time });
    return true;
  }
}
