import { CAPTURE, Listeners } from '../../support/listeners.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

/** A button that a thumb can slide onto and off. */
export interface Slidable {
  readonly element: HTMLElement;
  /** Each ignores a pointer that is not its to take or to let go. */
  enter(event: PointerEvent): void;
  leave(event: PointerEvent): void;
}

function isUnder({ element }: Slidable, { clientX, clientY }: PointerEvent): boolean {
  const root = element.getRootNode() as Document | ShadowRoot;
  return element.contains(root.elementFromPoint?.(clientX, clientY) ?? null);
}

/** Hands each pointer that landed on such a button to the one that is under it now. */
export const slidingOf = /* @__PURE__ */ onePer((router: Needs<'router'>['router']) => {
  const buttons = new Set<Slidable>();
  const pointers = new Set<number>();
  const listeners = new Listeners();

  function onMove(event: PointerEvent): void {
    if (!pointers.has(event.pointerId) || !Number.isFinite(event.clientX + event.clientY)) return;
    let under: Slidable | undefined;
    for (const button of buttons) {
      if (isUnder(button, event)) under = button;
      else button.leave(event);
    }
    under?.enter(event);
  }

  function start(view: Window): void {
    const forget = ({ pointerId }: PointerEvent) => void pointers.delete(pointerId);
    listeners.on(view, 'pointermove', onMove, CAPTURE);
    listeners.on(view, 'pointerup', forget, CAPTURE);
    listeners.on(view, 'pointercancel', forget, CAPTURE);
    listeners.add(router.cancellations.add(() => pointers.clear()));
    listeners.add(() => pointers.clear());
  }

  return {
    follow: ({ pointerId }: PointerEvent) => void pointers.add(pointerId),
    add(button: Slidable) {
      if (!buttons.size) start(button.element.ownerDocument.defaultView!);
      buttons.add(button);
      return () => {
        buttons.delete(button);
        if (!buttons.size) listeners.removeAll();
      };
    },
  };
});
