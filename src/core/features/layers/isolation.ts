/** Keeps a screen's keys, clicks and touches from an engine that listens on the window. */
import { isTextField, originOf, sentEvents } from '../../devices/page/page-controls.js';
import { CAPTURE, Cleanups } from '../../support/cleanups.js';
import { getWindow } from '../../support/globals.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export type IsolationHost = Needs<'page' | 'peers'>;

/** Says whether an event is meant for a screen. */
type Claim = (event: Event) => boolean;

const PRESSES = ['keydown', 'pointerdown', 'mousedown', 'touchstart'];
const RELEASES = ['keyup', 'pointerup', 'mouseup', 'touchend', 'pointercancel', 'touchcancel'];
const OTHERS = ['keypress', 'click', 'auxclick', 'dblclick', 'contextmenu'];

/** What a press and its release have in common. */
function idOf(event: Event & Partial<KeyboardEvent & PointerEvent & TouchEvent>): string {
  const { type, code, key, pointerId, changedTouches, button } = event;
  if (type[0] === 'k') return code || key || '';
  return type[0]! + (type[0] === 'p' ? pointerId : (changedTouches?.[0]?.identifier ?? button));
}

/** Hands an event that will not reach the window to the devices that listen there. */
export function relay({ peers }: Needs<'peers'>, view: Window, event: Event): void {
  for (const { page } of peers) if (page.view === view) page.stopped.notify(event);
}

/** With a root on the document, as in Next.js, React's own handlers are among its listeners. */
export const isReactRoot = (document: Document): boolean =>
  Object.keys(document).some((key) => key.startsWith('__reactContainer'));

/** Starts to stop what is claimed. Returns what ends that, once nothing that it stopped is down. */
function stopClaimed(host: IsolationHost, view: Window, claims: Set<Claim>, onEnd: () => void) {
  const { document } = view;
  const cleanups = new Cleanups();
  /** The presses that were stopped, whose repeats and releases are stopped too. */
  const held = new Map<string, Event>();
  const claimed = new WeakSet<Event>();
  let last: Event | undefined;
  let wasDrag = false;

  function endIfFree(): void {
    if (claims.size || held.size) return;
    // The event that closed the screen may still be on its way.
    if (last?.eventPhase) setTimeout(endIfFree);
    else cleanups.run();
  }

  function decide(event: Event & Partial<KeyboardEvent & PointerEvent>): void {
    const { type, repeat } = event;
    const id = idOf(event);
    const press = held.get(id) as PointerEvent | undefined;
    const isRelease = RELEASES.includes(type);
    if (type[0] === 'k' && sentEvents.has(event)) return;
    const isClaimed = isRelease
      ? press
      : (press && (repeat || type === 'keypress')) || [...claims].some((claim) => claim(event));
    if (isRelease || (PRESSES.includes(type) && !repeat)) held.delete(id);
    if (isClaimed) {
      if (PRESSES.includes(type) && !repeat) held.set(id, event);
      if (press && id[0] === 'p')
        wasDrag =
          press.defaultPrevented ||
          press.clientX !== event.clientX ||
          press.clientY !== event.clientY;
      claimed.add((last = event));
      // Adding it again puts it after the listeners of component kits.
      document.removeEventListener(type, stop);
      document.addEventListener(type, stop);
    }
    endIfFree();
  }

  function stop(event: Event): void {
    if (!claimed.has(event) || event.cancelBubble) return;
    event.stopPropagation();
    // The game's own actions may prevent typing, as a switch that sends Space must.
    Reflect.deleteProperty(event, 'preventDefault');
    relay(host, view, event);
    if (!wasDrag || !/^(pointerup|mouseup|touchend)/.test(event.type)) return;
    // A slider may wait on the window for its drag to end. This release is over nothing.
    const { pointerId, pointerType, button } = event as PointerEvent;
    const init = { pointerId, pointerType, button, clientX: -1e4, clientY: -1e4 };
    const release = new (event.constructor as typeof PointerEvent)(event.type, init);
    sentEvents.add(release);
    view.dispatchEvent(release);
  }

  /** An engine on the document hears what is typed, but need not be able to prevent it. */
  function protectTyping(event: KeyboardEvent): void {
    const isTyped = /^(.|Backspace)$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
    if (claimed.has(event) && isTyped && isTextField(originOf(event)) && !isReactRoot(document))
      Reflect.set(event, 'preventDefault', () => {});
  }

  for (const type of [...PRESSES, ...RELEASES, ...OTHERS]) {
    cleanups.listen(view, type, decide, { ...CAPTURE, passive: true });
    cleanups.add(() => document.removeEventListener(type, stop));
  }
  for (const type of ['keydown', 'keypress'] as const)
    cleanups.listen(document.documentElement, type, protectTyping);
  cleanups.listen(view, 'blur', () => (held.clear(), endIfFree()));
  cleanups.add(onEnd);
  return endIfFree;
}

const isolationOf = /* @__PURE__ */ onePer((host: IsolationHost) =>
  onePer((view: Window) => {
    const claims = new Set<Claim>();
    let endIfFree: (() => void) | undefined;
    return (claim: Claim) => {
      claims.add(claim);
      endIfFree ??= stopClaimed(host, view, claims, () => (endIfFree = undefined));
      return () => {
        claims.delete(claim);
        endIfFree?.();
      };
    };
  }),
);

/**
 * Stops the events that `claim` accepts between the document and the window, until the returned
 * function is called. The release of a press that got through gets through too.
 */
export function isolate(
  host: IsolationHost,
  claim: Claim,
  view = host.page.view ?? getWindow(),
): (() => void) | undefined {
  return view && isolationOf(host)(view)(claim);
}
