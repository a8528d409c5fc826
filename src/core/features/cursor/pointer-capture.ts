import { FIRST_CURSOR_ID } from '../../devices/page/emulated-events.js';
import { hasOwn } from '../../support/predicates.js';
import { onePer } from '../../support/one-per.js';

/** Which element has asked for a pointer's events. */
export interface Capture {
  readonly id: number;
  readonly isDown: boolean;
  captor: Element | undefined;
}

let lastId = FIRST_CURSOR_ID;

export const nextPointerId = (): number => ++lastId;

type Method = (this: Element, id: number) => unknown;

const isMadeUp = (id: number) => id >= FIRST_CURSOR_ID && id <= lastId;

/** react-three-fiber releases a pointer as it unmounts, when the prototype may be unwrapped again. */
function allowLateRelease(element: Element): void {
  const prototype = Object.getPrototypeOf(element) as Element;
  const value = (id: number) => {
    if (!isMadeUp(id) || element.hasPointerCapture?.(id))
      prototype.releasePointerCapture.call(element, id);
  };
  if (!hasOwn(element, 'releasePointerCapture'))
    Object.defineProperty(element, 'releasePointerCapture', {
      value,
      configurable: true,
      writable: true,
    });
}

const EMULATIONS: Record<string, (capture: Capture, element: Element) => unknown> = {
  setPointerCapture(capture, element) {
    if (capture.isDown) capture.captor = element;
    allowLateRelease(element);
  },
  releasePointerCapture(capture, element) {
    if (capture.captor === element) capture.captor = undefined;
  },
  hasPointerCapture: (capture, element) => capture.captor === element,
};

/** One window's made-up pointers. Its elements answer for them only while someone has a use for it. */
class Captures {
  readonly byId = new Map<number, Capture>();
  private users = 0;
  /** What puts back each method that is wrapped, and says whether it could. */
  private readonly undoers = new Map<string, () => boolean>();

  constructor(private readonly methods: Record<string, Method | undefined>) {}

  keep(): () => void {
    this.users++;
    return () => {
      if (--this.users) return;
      for (const [name, undo] of this.undoers) if (undo()) this.undoers.delete(name);
    };
  }

  wrap(): void {
    const { methods, byId, undoers } = this;
    for (const [name, emulate] of Object.entries(EMULATIONS)) {
      if (undoers.has(name)) continue;
      const native = methods[name];
      const wrapper: Method = function (id) {
        const capture = byId.get(id);
        if (capture) return emulate(capture, this);
        // An engine may release a pointer after its press has ended.
        return isMadeUp(id) ? false : native?.call(this, id);
      };
      methods[name] = wrapper;
      undoers.set(name, () => {
        // Someone else has wrapped it since, and putting the old one back would drop theirs.
        if (methods[name] !== wrapper) return false;
        if (native) methods[name] = native;
        else delete methods[name];
        return true;
      });
    }
  }
}

const capturesOfPrototype = /* @__PURE__ */ onePer(
  (prototype: object) => new Captures(prototype as Record<string, Method>),
);
const capturesOf = (document: Document) =>
  capturesOfPrototype(document.defaultView!.Element.prototype);

/** Keeps elements answering for made-up pointers between presses. It wraps nothing by itself. */
export const keepCaptures = (document: Document): (() => void) => capturesOf(document).keep();

/** The browser throws for a pointer that it does not know, so elements answer for this one here. */
export function emulateCapture(document: Document, capture: Capture): () => void {
  const captures = capturesOf(document);
  const release = captures.keep();
  captures.wrap();
  captures.byId.set(capture.id, capture);
  return () => {
    captures.byId.delete(capture.id);
    release();
  };
}
