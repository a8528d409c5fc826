import { FIRST_CURSOR_ID } from '../../devices/page/emulated-events.js';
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

const EMULATIONS: Record<string, (capture: Capture, element: Element) => unknown> = {
  setPointerCapture(capture, element) {
    if (capture.isDown) capture.captor = element;
  },
  releasePointerCapture(capture, element) {
    if (capture.captor === element) capture.captor = undefined;
  },
  hasPointerCapture: (capture, element) => capture.captor === element,
};

const capturesOf = /* @__PURE__ */ onePer((prototype: Element) => {
  const captures = new Map<number, Capture>();
  const methods = prototype as unknown as Record<string, Method | undefined>;
  // They stay wrapped, since someone else may have wrapped them again by the time a cursor goes.
  for (const [name, emulate] of Object.entries(EMULATIONS)) {
    const native = methods[name];
    methods[name] = function (id) {
      const capture = captures.get(id);
      if (capture) return emulate(capture, this);
      // An engine may release a pointer after its cursor has gone.
      return id >= FIRST_CURSOR_ID && id <= lastId ? false : native?.call(this, id);
    };
  }
  return captures;
});

/** The browser throws for a pointer that it does not know, so elements answer for this one here. */
export function emulateCapture(document: Document, capture: Capture): () => void {
  const captures = capturesOf(document.defaultView!.Element.prototype);
  captures.set(capture.id, capture);
  return () => captures.delete(capture.id);
}
