import {
  CONTROL,
  META,
  SHIFT,
  charControl,
  isApple,
  isCharacter,
} from '../../model/controls/keys.js';
import { CAPTURE, type Listeners } from '../../support/listeners.js';
import { watchClicked } from './clicked-controls.js';
import { isClickKey, isTextField, operates, originOf } from '../page/page-controls.js';
import {
  ALWAYS_PREVENT,
  KEPT_BY_CONTROL,
  KEPT_BY_NOBODY,
  KEPT_BY_TEXT_FIELD,
  PREVENT,
  type Signal,
} from '../../runtime/signals/signal.js';
import type { Device, Unit } from '../../runtime/signals/unit.js';
import { guessCodeOf, physicalCodeOf } from './key-codes.js';
import { correctModifiers, modifierFlags } from './modifier-keys.js';
import { RemoteKeys } from './remote-keys.js';

const ALT_GRAPH_GAP_MS = 50;
const IME_KEY_CODE = 229;
/** Windows sends no key-up for the mode keys of the Japanese IME. */
const IME_MODE_KEYS = ['Alphanumeric', 'Hiragana', 'Katakana', 'Hankaku', 'Zenkaku', 'Romaji'];

export const KEYBOARD: Device = { name: 'Keyboard', controls: {} };

export function listenToKeyboard(unit: Unit, listeners: Listeners): void {
  const { engine } = unit;
  const { page, router, scheduler } = engine;
  const { view, element } = page;
  listeners.add(engine.cancellations.add(unit.cancel));
  if (!view) return;
  const { document } = view;
  const apple = isApple();
  const pressedUnderMeta = new Set<Signal>();
  const chars = new Map<string, string>();
  let isAltGraphHeld = false;
  const remote = new RemoteKeys(unit);
  const clicked = watchClicked(view, listeners);
  // The click that started the game came before the listener.
  if (!page.isFocusByKeyboard && document.activeElement)
    clicked.elements.add(document.activeElement);

  function charOf(key: string): string {
    let char = chars.get(key);
    if (char === undefined) chars.set(key, (char = isCharacter(key) ? charControl(key) : ''));
    return char;
  }

  function keeperOf(code: string, event: KeyboardEvent): number {
    const origin = originOf(event);
    if (origin === document.body || origin === view || code === 'Escape') return KEPT_BY_NOBODY;
    if (isTextField(origin)) return KEPT_BY_TEXT_FIELD;
    const isOperated = page.isFocusByKeyboard && origin !== element && operates(code, origin);
    return isOperated && !clicksAgain(code, origin) ? KEPT_BY_CONTROL : KEPT_BY_NOBODY;
  }

  function clicksAgain(code: string, origin: Partial<HTMLElement>): boolean {
    return (
      isClickKey(code) &&
      clicked.elements.has(origin) &&
      operates(code, origin) &&
      !isTextField(origin)
    );
  }

  /** A bound key spares a clicked button even while its binding is hidden. A menu clicks by script. */
  function spareClicked(code: string, event: KeyboardEvent): void {
    if (!clicksAgain(code, originOf(event)) || !page.contains(event)) return;
    for (const { action, modifiers } of engine.routes.sources.get(code) ?? []) {
      const mayPrevent =
        !action.activation.isPassive && action.definition.options.preventDefault !== false;
      if (mayPrevent && !(modifiers & ~router.modifiers)) event.preventDefault();
    }
  }

  function isInside(event: KeyboardEvent): boolean {
    if (page.contains(event)) return true;
    // Removing the focused element, as a closing menu does, moves the focus out with no event.
    const wasDropped = page.hasFocus && event.target === document.body;
    if (wasDropped) element?.focus({ preventScroll: true });
    return wasDropped;
  }

  function preventIfTaken(signal: Signal, event: KeyboardEvent): void {
    const isTyped =
      signal.keptBy === KEPT_BY_TEXT_FIELD && signal.char && !(modifierFlags(event) & ~SHIFT);
    const needed = signal.control === 'Tab' || isTyped ? ALWAYS_PREVENT : PREVENT;
    if (signal.claim >= needed) event.preventDefault();
  }

  /** Windows sends AltGr as ControlLeft followed at once by AltRight, and repeats the pair. */
  function isFakeControl(signal: Signal, key: string): boolean {
    if (key === 'AltGraph') {
      const control = unit.signal('ControlLeft');
      if (unit.time - control.pressTime < ALT_GRAPH_GAP_MS) control.cancel();
      isAltGraphHeld = true;
    }
    return isAltGraphHeld && signal.control === 'ControlLeft' && unit.isHeld('AltRight');
  }

  function onKeyDown(event: KeyboardEvent): void {
    page.noticeKey();
    clicked.noticeKey(event);
    const physical = physicalCodeOf(event);
    const code = physical || guessCodeOf(event);
    // Safari commits a composition after `compositionend`, where only the key code tells.
    if (!code || event.isComposing || event.keyCode === IME_KEY_CODE || !isInside(event)) return;
    const signal = unit.signal(code);
    const key = typeof event.key === 'string' ? event.key : '';
    unit.time = scheduler.clock.timeOf(event);
    if (isFakeControl(signal, key)) return;
    correctModifiers(unit, event, signal.modifier | (isAltGraphHeld ? CONTROL : 0));

    const staysDown = !!physical || remote.keyDown(signal, event.repeat);
    // macOS sends no key-up under Meta, so a second key-down there is a second press.
    if (signal.down && router.modifiers & META && !event.repeat && !signal.modifier) signal.set(0);
    // Otherwise the held set decides, since Chromium can report a repeat as a first key-down.
    if (!signal.down) {
      signal.char = charOf(key);
      signal.keptBy = keeperOf(code, event);
      signal.isStale = event.repeat;
      if (router.modifiers & META && !signal.modifier) pressedUnderMeta.add(signal);
      signal.set(1);
      const isCapsLock = apple && code === 'CapsLock';
      if (isCapsLock || !staysDown || (!signal.char && IME_MODE_KEYS.includes(key))) signal.set(0);
    }
    preventIfTaken(signal, event);
    spareClicked(code, event);
  }

  function onKeyUp(event: KeyboardEvent): void {
    const physical = physicalCodeOf(event);
    const code = physical || guessCodeOf(event);
    if (!code) return;
    const signal = unit.signal(code);
    unit.time = scheduler.clock.timeOf(event);
    if (!physical) remote.keyUp();
    spareClicked(code, event);
    if (signal.down) {
      // A focused button would take the key-up of Space as a click.
      preventIfTaken(signal, event);
      signal.set(0);
    } else if ((code === 'PrintScreen' || (apple && code === 'CapsLock')) && page.contains(event)) {
      // Windows sends only the key-up of PrintScreen, and macOS only that of switching Caps Lock off.
      signal.tap();
    }
    if (signal.modifier) onModifierUp(signal, event);
    if (router.modifiers) correctModifiers(unit, event, signal.modifier | ~router.modifiers);
  }

  function onModifierUp(signal: Signal, event: KeyboardEvent): void {
    if (signal.control === 'AltRight') isAltGraphHeld = false;
    for (const other of router.live.slice()) {
      if (other.unit !== unit) continue;
      // With both Shifts held, Windows reports only the last release.
      const isTwin =
        other.modifier === signal.modifier && !(modifierFlags(event) & signal.modifier);
      const lostKeyUp =
        signal.modifier === META && !other.modifier && (apple || pressedUnderMeta.has(other));
      if (isTwin || lostKeyUp) other.set(0);
    }
    if (signal.modifier === META) pressedUnderMeta.clear();
  }

  listeners.on(view, 'keydown', onKeyDown);
  listeners.on(view, 'keyup', onKeyUp, CAPTURE);
  listeners.add(
    engine.cancellations.add(() => {
      isAltGraphHeld = false;
      pressedUnderMeta.clear();
      scheduler.stopTimer(remote);
    }),
  );
}
