import { isTextField, originOf } from '../../core/devices/page/page-controls.js';
import type { Page } from '../../core/devices/page/page.js';
import { createMap } from '../../core/model/maps/define-action-map.js';
import type { Action, ActionEvent, ActionMap, Binding } from '../../core/model/maps/types.js';
import type { Activation } from '../../core/runtime/actions/activation.js';
import type { Activations } from '../../core/runtime/actions/activations.js';
import { CAPTURE, Listeners } from '../../core/support/listeners.js';
import type { Direction } from './geometry.js';
import { MashGuard } from './mash-guard.js';
import { MenuFocus, focusedNear } from './menu-focus.js';
import { confirm, readingSign } from './widgets.js';

/** In the order in which they win when a stick is exactly diagonal. */
const DIRECTIONS = ['up', 'down', 'left', 'right'];

export function createMenuMap(hasBack: boolean): ActionMap {
  const on = (bindings: string[], options = {}): Action => ({
    kind: 'button',
    bindings: bindings as Binding[],
    options,
  });
  const towards = (name: string) =>
    on([`Arrow${name}`, `Pad.DPad${name}`, `Pad.LeftStick${name}`], {
      repeat: { delay: 400, interval: 100 },
    });
  const inField = { whileTyping: true, preventDefault: false };
  return createMap('', {
    up: towards('Up'),
    down: towards('Down'),
    left: towards('Left'),
    right: towards('Right'),
    fieldUp: on(['ArrowUp'], inField),
    fieldDown: on(['ArrowDown'], inField),
    confirm: on(['Enter', 'NumpadEnter', 'Space', 'Pad.South']),
    back: on(hasBack ? ['Escape', 'Pad.East'] : []),
    tabLeft: on(['Pad.LeftBumper']),
    tabRight: on(['Pad.RightBumper']),
  });
}

export interface MenuSettings {
  readonly wrap?: boolean | undefined;
  readonly onBack?: ((event: ActionEvent) => unknown) | undefined;
}

const openMenus = /* @__PURE__ */ new Set<Menu>();
/** The press that a menu acted on last, which its equals must leave alone. */
const lastActs = /* @__PURE__ */ new WeakMap<Activations, string>();

/** Turns one menu's presses into moves of the focus. */
export class Menu {
  readonly focus: MenuFocus;
  /** The key-down that is being dispatched, if any. */
  private key: KeyboardEvent | undefined;
  /** The page dealt with the held key itself, so its repeats are the page's too. */
  private isKeyTaken = false;
  private readonly listeners = new Listeners();
  private guard: MashGuard | undefined;

  constructor(
    element: HTMLElement,
    private readonly activation: Activation,
  ) {
    this.focus = new MenuFocus(element, activation.player !== undefined);
  }

  /** Returns what closes it again. */
  open(): () => void {
    const { focus, activation, listeners } = this;
    const { element } = focus;
    const follow = () => {
      if (focus.hasFocus) focus.notice(focusedNear(element)!);
      // A control elsewhere on the page keeps the keys that operate it.
      activation.hearsControls = focus.hasFocus;
      if (activation.isActive) activation.bind();
    };
    follow();
    listeners.on(element.ownerDocument, 'keydown', (event) => (this.key = event), CAPTURE);
    listeners.on(element.ownerDocument, 'focusin', follow, CAPTURE);
    listeners.on(element, 'focusin', follow);
    listeners.on(element, 'focusout', () => focus.noticeLeaving());
    listeners.on(element, 'pointerdown', () => focus.unmark());
    openMenus.add(this);
    return () => {
      openMenus.delete(this);
      listeners.removeAll();
      focus.unmark();
    };
  }

  /** Call it once the first focus is placed, since a move of the focus ends it. */
  ignoreMashing(page: Page): void {
    this.guard = new MashGuard(page, this.activation, this.focus.element, this.listeners);
  }

  handle(event: ActionEvent, { wrap = false, onBack }: MenuSettings): unknown {
    const { focus } = this;
    const { action, repeat } = event;
    const key = event.device === 'keyboard' && this.key?.eventPhase ? this.key : undefined;
    if (action.startsWith('field') && !this.isLeavingField(key)) return undefined;
    if (!repeat)
      this.isKeyTaken = !!key && (key.defaultPrevented || key.altKey || key.ctrlKey || key.metaKey);
    if (this.isKeyTaken || this.isWeakerTilt(event) || !this.claim(event)) return undefined;
    key?.preventDefault();
    if (this.guard?.ignores(event)) return undefined;

    if (action === 'back') return onBack?.(event);
    const direction = action.replace(/^(field|tab)/, '').toLowerCase() as Direction;
    if (action.startsWith('tab')) return focus.switchTab(readingSign(focus.element, direction));
    if (action !== 'confirm') return focus.move(direction, repeat, wrap);
    const item = focus.currentOrEnter();
    return item && confirm(item, !!key);
  }

  /** Up and down mean nothing in a field of one line, so they go on to the next item. */
  private isLeavingField(key: KeyboardEvent | undefined): boolean {
    const origin = key && (originOf(key) as HTMLElement);
    return (
      !!origin &&
      isTextField(origin) &&
      origin.matches('input:not([list],[role=combobox],[type*=date],[type=time],[type=number])') &&
      this.focus.element.contains(origin)
    );
  }

  /** A diagonal stick holds two directions, of which only the stronger counts. */
  private isWeakerTilt({ action, control }: ActionEvent): boolean {
    if (!control.includes('Stick')) return false;
    const tilts = this.activation.actions.slice(0, DIRECTIONS.length).map(({ change }) => change.x);
    return DIRECTIONS[tilts.indexOf(Math.max(...tilts))] !== action;
  }

  /** Of several menus that hear one press, only one acts: the innermost that has the focus. */
  private claim({ action, time, player }: ActionEvent): boolean {
    const { host } = this.activation;
    const { element, hasFocus } = this.focus;
    for (const { focus, activation } of openMenus) {
      const hears = activation.actions.some((live) => live.name === action && live.isHeld);
      const isRival = hears && activation.host === host && (activation.player ?? player) === player;
      const isCloser = focus.hasFocus && (!hasFocus || !focus.element.contains(element));
      if (isRival && isCloser) return false;
    }
    const act = [action, time, player, host.router.presses].join();
    if (lastActs.get(host) === act) return false;
    lastActs.set(host, act);
    return true;
  }
}
