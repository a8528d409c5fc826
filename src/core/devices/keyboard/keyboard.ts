import {
  CONTROL,
  META,
  SHIFT,
  charControl,
  isApple,
  isCharacter,
} from '../../model/controls/keys.js';
import { ALWAYS_PREVENT, PREVENT } from '../../runtime/routing/route.js';
import {
  RESERVED_FOR_NOBODY,
  RESERVED_FOR_PAGE_CONTROL,
  RESERVED_FOR_TEXT_FIELD,
} from '../../runtime/signals/report.js';
import { CAPTURE } from '../../support/cleanups.js';
import type { DeviceContext, DeviceDefinition } from '../contract/define-device.js';
import type { ControlSender } from '../contract/sender.js';
import { isKeyHeld, isWanted } from '../contract/services.js';
import { focusedIn } from '../page/focus.js';
import { isClickKey, isTextField, operates, originOf } from '../page/page-controls.js';
import { watchClicked } from './clicked-controls.js';
import { guessCodeOf, physicalCodeOf } from './key-codes.js';
import { correctModifiers, modifierFlags } from './modifier-keys.js';
import { RemoteKeys } from './remote-keys.js';

const ALT_GRAPH_GAP_MS = 50;
const IME_KEY_CODE = 229;
/** Windows sends no key-up for the mode keys of the Japanese IME. */
const IME_MODE_KEYS = ['Alphanumeric', 'Hiragana', 'Katakana', 'Hankaku', 'Zenkaku', 'Romaji'];

function listenToKeyboard(context: DeviceContext, view: Window): void {
  const { sender, page, services, element, listen } = context;
  const { document } = view;
  const apple = isApple();
  const pressedUnderMeta = new Set<ControlSender>();
  const chars = new Map<string, string>();
  const remote = new RemoteKeys(sender, services);
  const clicked = watchClicked(page, view, listen);
  let isAltGraphHeld = false;
  // The click that started the game came before the listener.
  if (!page.isFocusByKeyboard && document.activeElement) clicked.elements.add(focusedIn(document)!);

  function charOf(key: string): string {
    let char = chars.get(key);
    if (char === undefined) chars.set(key, (char = isCharacter(key) ? charControl(key) : ''));
    return char;
  }

  function reservationOf(code: string, event: KeyboardEvent): number {
    const { target } = event;
    if (target === document.body || target === view || code === 'Escape')
      return RESERVED_FOR_NOBODY;
    const origin = originOf(event);
    // A web component may carry the role itself.
    if (isTextField(origin) || isTextField(target as HTMLElement)) return RESERVED_FOR_TEXT_FIELD;
    const isOperated = page.isFocusByKeyboard && origin !== element && operates(code, origin);
    return isOperated && !clicksAgain(code, event)
      ? RESERVED_FOR_PAGE_CONTROL
      : RESERVED_FOR_NOBODY;
  }

  function clicksAgain(code: string, event: KeyboardEvent): boolean {
    if (!isClickKey(code)) return false;
    const origin = originOf(event);
    return clicked.elements.has(origin) && operates(code, origin) && !isTextField(origin);
  }

  /** A bound key spares a clicked button even while its binding is hidden. A menu clicks by script. */
  function spareClicked(code: string, event: KeyboardEvent): void {
    if (clicksAgain(code, event) && page.contains(event) && isWanted(services, code))
      event.preventDefault();
  }

  function isInside(event: KeyboardEvent): boolean {
    if (page.contains(event)) return true;
    // Removing the focused element, as a closing menu does, moves the focus out with no event.
    const wasDropped = page.isEntered && event.target === document.body;
    if (wasDropped) element?.focus({ preventScroll: true });
    return wasDropped;
  }

  function preventIfTaken({ routed, signal }: ControlSender, event: KeyboardEvent): void {
    const isTyped =
      routed.reservedFor === RESERVED_FOR_TEXT_FIELD &&
      signal.char &&
      !(modifierFlags(event) & ~SHIFT);
    const needed = signal.control === 'Tab' || isTyped ? ALWAYS_PREVENT : PREVENT;
    if (routed.claim >= needed) event.preventDefault();
  }

  /** Windows sends AltGr as ControlLeft followed at once by AltRight, and repeats the pair. */
  function isFakeControl(code: string, key: string): boolean {
    if (key === 'AltGraph') {
      const control = sender.control('ControlLeft');
      if (sender.time - control.signal.pressTime < ALT_GRAPH_GAP_MS) control.cancel();
      isAltGraphHeld = true;
    }
    return isAltGraphHeld && code === 'ControlLeft' && isKeyHeld(services, 'AltRight');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const given = event.key;
    const key = typeof given === 'string' ? given : '';
    page.noticeKey();
    const physical = physicalCodeOf(event);
    // WebKitGTK gives Shift with Tab the key "Unidentified".
    clicked.noticeKey(key === 'Tab' || physical === 'Tab', event);
    const code = physical || guessCodeOf(event);
    // Safari commits a composition after `compositionend`, where only the key code tells.
    if (!code || event.isComposing || event.keyCode === IME_KEY_CODE || !isInside(event)) return;
    if (isFakeControl(code, key)) return;
    const control = sender.control(code);
    const { signal } = control;
    const { repeat } = event;
    correctModifiers(context, event, signal.modifier | (isAltGraphHeld ? CONTROL : 0));

    const staysDown = !!physical || remote.keyDown(control, repeat);
    const isUnderMeta = services.router.modifiers & META && !signal.modifier;
    // macOS sends no key-up under Meta, so a second key-down there is a second press.
    if (signal.down && isUnderMeta && !repeat) control.set(0);
    // Otherwise the held set decides, since Chromium can report a repeat as a first key-down.
    if (!signal.down) {
      control.report.char = charOf(key);
      control.report.reservedFor = reservationOf(code, event);
      control.report.isStale = repeat;
      if (isUnderMeta) pressedUnderMeta.add(control);
      control.set(1);
      const isCapsLock = apple && code === 'CapsLock';
      if (isCapsLock || !staysDown || (!signal.char && IME_MODE_KEYS.includes(key))) control.set(0);
    }
    preventIfTaken(control, event);
    spareClicked(code, event);
  }

  function onKeyUp(event: KeyboardEvent): void {
    const physical = physicalCodeOf(event);
    const code = physical || guessCodeOf(event);
    if (!code) return;
    const control = sender.control(code);
    const { down, modifier } = control.signal;
    if (!physical) remote.keyUp();
    spareClicked(code, event);
    if (down) {
      // A focused button would take the key-up of Space as a click.
      preventIfTaken(control, event);
      control.set(0);
    } else if ((code === 'PrintScreen' || (apple && code === 'CapsLock')) && page.contains(event)) {
      // Windows sends only the key-up of PrintScreen, and macOS only that of switching Caps Lock off.
      control.tap();
    }
    if (modifier) onModifierUp(code, modifier, event);
    if (services.router.modifiers)
      correctModifiers(context, event, modifier | ~services.router.modifiers);
  }

  function onModifierUp(code: string, modifier: number, event: KeyboardEvent): void {
    if (code === 'AltRight') isAltGraphHeld = false;
    for (const [name, other] of sender.unit.signals) {
      if (!other.down) continue;
      const control = sender.control(name);
      // With both Shifts held, Windows reports only the last release.
      const isTwin = other.modifier === modifier && !(modifierFlags(event) & modifier);
      const lostKeyUp =
        modifier === META && !other.modifier && (apple || pressedUnderMeta.has(control));
      if (isTwin || lostKeyUp) control.set(0);
    }
    if (modifier === META) pressedUnderMeta.clear();
  }

  /** The mouse's events carry the modifiers' flags too. */
  function onPointer(event: PointerEvent): void {
    if (event.pointerType !== 'touch' && (page.hasFocus || !element))
      correctModifiers(context, event);
  }

  listen(view, 'keydown', onKeyDown);
  listen(view, 'keyup', onKeyUp, CAPTURE);
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    listen(view, type, onPointer, CAPTURE);
  context.onInputLost(() => {
    isAltGraphHeld = false;
    pressedUnderMeta.clear();
    services.transaction.timers.stop(remote);
  });
}

/** Its controls are whatever codes come. */
export const keyboardDevice: DeviceDefinition = {
  name: 'Keyboard',
  controls: {},
  start(context) {
    context.onInputLost(context.cancel);
    if (context.view) listenToKeyboard(context, context.view);
  },
};
