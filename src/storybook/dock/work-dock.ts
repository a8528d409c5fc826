import { Cleanups } from '../../core/support/cleanups.js';
import type { Hands } from './hands.js';
import { isRelease, shield } from './shield.js';

/** Without capture, a frame does not hear of a release outside it. */
function capture(dock: Element, { pointerId, isTrusted }: PointerEvent): void {
  if (isTrusted && dock.isConnected) dock.setPointerCapture(pointerId);
}

/**
 * Acts on a dock's events, which the shield keeps from React too. An element says what it is in
 * `data-pad` and `data-control` or `data-tool`. Returns what stops it.
 */
export function workDock(dock: Element, allHands: readonly Hands[], onFold: () => void) {
  const cleanups = new Cleanups();
  const gripping = new Set<number>();

  function onPointer(event: PointerEvent): void {
    if (!gripping.has(event.pointerId)) return;
    if (isRelease(event)) {
      gripping.delete(event.pointerId);
      for (const hands of allHands) hands.letGo(event);
    } else {
      // It is lost when the dock moves into a dialog.
      capture(dock, event);
      for (const hands of allHands) hands.drag(event);
    }
  }

  function hear(event: Event): void {
    const { type } = event;
    const origin = event.composedPath()[0] as Partial<Element>;
    const read = (name: string) => origin.closest?.(`[${name}]`)?.getAttribute(name);
    const isInside = event.composedPath().includes(dock);
    const hands = isInside ? allHands[Number(read('data-pad'))] : undefined;
    const control = hands?.pad.isConnected ? read('data-control') : undefined;

    if (type === 'pointerdown' && control) {
      gripping.add((event as PointerEvent).pointerId);
      capture(dock, event as PointerEvent);
      hands!.grab(event as PointerEvent, control);
    } else if (type.startsWith('pointer')) onPointer(event as PointerEvent);
    // Their defaults take the focus, open a menu, and click whatever has come under the finger.
    else if (type === 'mousedown' || type === 'contextmenu' || (type === 'touchend' && control)) {
      if (event.cancelable) event.preventDefault();
    } else if (type === 'click' && isInside) {
      const tool = read('data-tool');
      if (control && !(event as MouseEvent).detail) hands!.click(control);
      if (tool === 'fold') onFold();
      if (tool === 'hold') hands!.toggleHold();
      if (tool === 'plug') hands!.pad.setConnected(!hands!.pad.isConnected);
    }
  }

  cleanups.add(shield(dock, hear));
  cleanups.listen(window, 'blur', () => allHands.forEach((hands) => hands.letGoOfAll()));
  return cleanups.run;
}
