/** Keeps real keys from an engine, and lets the page and the game's actions have them. */
import { physicalCodeOf, guessCodeOf } from '../../devices/keyboard/key-codes.js';
import { catchesKeys } from '../../devices/page/key-catcher.js';
import { isTextField, originOf, sentEvents } from '../../devices/page/page-controls.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { isReactRoot, relay } from '../layers/isolation.js';
import type { Needs } from '../parts.js';

export type WithholdHost = Needs<'page' | 'peers' | 'devices'>;

interface Engine {
  /** Whether the engine must not get this key-down. */
  withholds(code: string, event: KeyboardEvent): boolean;
  /** Whether the engine holds the key by the bridge's doing, which a real key-up must not end. */
  holds(code: string): boolean;
  /** Whether a menu has the keyboard. */
  isUnderMenu(): boolean;
  /** The element on which it may be listening. */
  findTarget(): Node | Window | undefined;
}

const POPUP = '[role$=dialog],[role=menu],[role=listbox],[aria-expanded=true]';

/** Returns what ends it. */
export function withholdKeys(host: WithholdHost, view: Window, engine: Engine): () => void {
  const { page } = host;
  const { document } = view;
  const cleanups = new Cleanups();
  const pending = new Cleanups();
  const withheld = new Set<string>();

  /** How far an event may bubble: no way at all, unless something in the page needs it. */
  function lastStopOf(event: KeyboardEvent, code: string): EventTarget | undefined {
    const origin = originOf(event);
    const target = engine.findTarget();
    if (origin === target || origin.localName === 'canvas' || !origin.nodeType) return undefined;
    // The page around an embedded game keeps its shortcuts.
    if (!page.contains(event) && !page.isEntered) return document;
    const isOnGame =
      origin === document.body ||
      origin === page.element ||
      catchesKeys(origin) ||
      (!!target && 'nodeType' in target && origin.contains!(target));
    const isOnControl = page.isFocusByKeyboard && !isOnGame;
    const isInPopup = !!origin.closest?.(POPUP) && !origin.closest(POPUP)!.querySelector('canvas');
    if (!isOnControl && !isInPopup && !isTextField(origin) && !engine.isUnderMenu())
      return undefined;
    // Component kits close their popups and trap the focus from the document.
    const isForKits = isInPopup && (code === 'Escape' || code === 'Tab');
    return isForKits || isReactRoot(document) ? document : document.documentElement;
  }

  function stop(event: KeyboardEvent, code: string): void {
    const lastStop = lastStopOf(event, code);
    const stopHere = (heard: Event) => {
      if (heard !== event || event.cancelBubble) return;
      event.stopPropagation();
      relay(host, view, event);
    };
    pending.run();
    if (lastStop) return pending.listen(lastStop, event.type, stopHere);
    event.stopImmediatePropagation();
    relay(host, view, event);
    if (event.type !== 'keyup') return;
    // The keyboard hears key-ups in this phase too, and may have begun to listen later.
    for (const { devices, transaction } of host.peers) {
      const { sender } = devices.find('Keyboard')!;
      if (!sender.unit.signals.get(code)?.down) continue;
      sender.time = transaction.clock.timeOf(event);
      sender.control(code).set(0);
    }
  }

  function onKey(event: KeyboardEvent): void {
    // A manager that is stopped sends no keys in their place.
    if (sentEvents.has(event) || !page.view) return;
    const code = physicalCodeOf(event) || guessCodeOf(event);
    if (event.type === 'keyup') {
      // The engine needs the release of a key that it saw go down before the bridge was there.
      if (withheld.delete(code) || engine.holds(code)) stop(event, code);
      return;
    }
    const isNew = event.type === 'keydown' && !event.repeat;
    if (isNew) withheld.delete(code);
    if (!withheld.has(code) && !engine.withholds(code, event)) return;
    if (isNew) withheld.add(code);
    stop(event, code);
  }

  for (const type of ['keydown', 'keypress', 'keyup'] as const)
    cleanups.listen(view, type, onKey, CAPTURE);
  cleanups.add(pending.run);
  return cleanups.run;
}
