/**
 * Keeps the pointer's work on a dock from the rest of the page. Managers and UI kits listen in the
 * capture phase, so only the window's first listener can do that.
 */
import { sentEvents } from '../../core/devices/page/page-controls.js';
import { Cleanups } from '../../core/support/cleanups.js';

type Hear = (event: Event) => void;

const POINTER = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'];
const CLICKS = ['mousedown', 'mouseup', 'click', 'auxclick', 'dblclick'];
const OTHERS = ['mousemove', 'contextmenu', 'touchend'];
const SCROLLING = ['wheel', 'touchstart', 'touchmove', 'touchcancel'];
/** A drag may end outside the dock. The mouse has this long to come back unnoticed. */
const WAY_BACK_MS = 1000;

const docks = /* @__PURE__ */ new Map<EventTarget, Hear>();

class Shield {
  /** Where each pointer that is down began. A drag that began in the game stays the game's. */
  private readonly presses = new Map<number, Hear | undefined>();
  private lastPress: Hear | undefined;
  private lastPointer: Hear | undefined;
  private leftAt = -Infinity;

  readonly intercept = (event: Event): void => {
    const under = docks.get(event.composedPath().find((target) => docks.has(target))!);
    if (sentEvents.has(event)) {
      // A pad's cursor passes over a dock, but must not work its own pad.
      if (!under || !/down|click/.test(event.type)) return;
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const owner = this.ownerOf(event, under);
    if (!owner) return;
    event.stopImmediatePropagation();
    owner(event);
  };

  private ownerOf(event: Event, under: Hear | undefined): Hear | undefined {
    const { type, isTrusted, detail } = event as UIEvent;
    if (POINTER.includes(type))
      return (this.lastPointer = this.ownerOfPointer(event as PointerEvent, under));
    if (isTrusted && type === 'mousemove') return this.lastPointer;
    // A click by a key or a screen reader has no count, and no press before it.
    return isTrusted && detail && CLICKS.includes(type) ? this.lastPress : under;
  }

  private ownerOfPointer(event: PointerEvent, under: Hear | undefined): Hear | undefined {
    const { presses } = this;
    const { type, pointerId, timeStamp } = event;
    if (type === 'pointerdown') {
      this.leftAt = -Infinity;
      presses.set(pointerId, (this.lastPress = under));
      return under;
    }
    if (!presses.has(pointerId)) {
      if (under) this.leftAt = -Infinity;
      return under ?? (timeStamp - this.leftAt < WAY_BACK_MS ? this.lastPress : undefined);
    }
    const owner = presses.get(pointerId);
    if (isRelease(event)) {
      presses.delete(pointerId);
      if (owner && event.isTrusted) this.leftAt = timeStamp;
    }
    return owner;
  }
}

/** A move with no button down tells of a release that happened outside the window. */
export const isRelease = ({ type, buttons, isTrusted }: PointerEvent): boolean =>
  type === 'pointermove' ? isTrusted && !buttons : type === 'pointerup' || type === 'pointercancel';

const cleanups = /* @__PURE__ */ new Cleanups();
let users = 0;

/** Counted. Returns what lowers it. */
export function raiseShield(): () => void {
  if (!users++) {
    const { intercept } = new Shield();
    for (const type of [...POINTER, ...CLICKS, ...OTHERS, ...SCROLLING])
      cleanups.listen(window, type, intercept, {
        capture: true,
        passive: SCROLLING.includes(type),
      });
  }
  return () => {
    if (!--users) cleanups.run();
  };
}

/** Sends a dock's pointer, mouse and touch events to `hear` alone. Returns what ends that. */
export function shield(dock: Element, hear: Hear): () => void {
  docks.set(dock, hear);
  return () => void docks.delete(dock);
}
