import { CAPTURE, Cleanups } from '../../support/cleanups.js';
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
  const cleanups = new Cleanups();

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
    cleanups.listen(view, 'pointermove', onMove, CAPTURE);
    cleanups.listen(view, 'pointerup', forget, CAPTURE);
    cleanups.listen(view, 'pointercancel', forget, CAPTURE);
    cleanups.add(router.cancellations.add(() => pointers.clear()));
    cleanups.add(() => pointers.clear());
  }

  return {
    follow: ({ pointerId }: PointerEvent) => void pointers.add(pointerId),
    add(button: Slidable) {
      if (!buttons.size) start(button.element.ownerDocument.defaultView!);
      buttons.add(button);
      return () => {
        buttons.delete(button);
        if (!buttons.size) cleanups.run();
      };
    },
  };
});
