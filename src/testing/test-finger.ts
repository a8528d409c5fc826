import { invalidOption } from '../core/support/binding-error.js';

/** A finger that is on the screen, from `rig.touch`. */
export interface TestFinger {
  /** From the centre of its element: -1 to 1 each way, or on a drag area in pixels. */
  move(this: void, x: number, y?: number): void;
  /** On a button of the page, this clicks it. */
  lift(this: void): void;
  /** The system takes the finger away, as for a call or a scroll. */
  cancel(this: void): void;
}

/** Puts a finger on an element, with the events that a browser sends. `down` holds the ids in use. */
export function landFinger(
  run: (work: () => void) => void,
  down: Set<number>,
  element: Element,
  x: number,
  y: number,
): TestFinger {
  if (!element?.isConnected)
    throw invalidOption(
      'rig.touch needs an element that is on the page, such as an on-screen control.',
    );
  if (element.closest('[hidden]'))
    throw invalidOption(
      'That element is hidden. If it shows only on a touch screen, call rig.touch() first.',
    );
  const { ownerDocument } = element;
  const view = ownerDocument.defaultView!;
  const control = element.closest<HTMLElement>('.rgi-touch');
  const isArea = !!control?.matches('.rgi-touch-area');
  const box = ((!isArea && control?.firstElementChild) || element).getBoundingClientRect();
  // jsdom lays nothing out, so there a control goes by the size that it was given.
  const size =
    Math.max(box.width, box.height) ||
    parseFloat(control?.style.getPropertyValue('--rgi-size') ?? '');
  const radius = isArea ? 1 : size / 2 || 0;
  const pointerId = Math.max(1000, ...down) + 1;
  const isPrimary = !down.size;
  let isDown = true;
  let at = {};

  function send(type: string): void {
    const init = {
      ...at,
      bubbles: true,
      cancelable: true,
      composed: true,
      detail: +(type === 'click'),
    };
    // Older versions of jsdom have no PointerEvent.
    const event = new ((view.PointerEvent as typeof MouseEvent | undefined) ?? view.MouseEvent)(
      type,
      init,
    );
    for (const [name, value] of Object.entries({ pointerId, isPrimary, pointerType: 'touch' }))
      Object.defineProperty(event, name, { value });
    run(() => void (element.isConnected ? element : ownerDocument).dispatchEvent(event));
  }

  function place(type: string, across: number, along = 0): void {
    if (!isDown) throw invalidOption('That finger has lifted. Call rig.touch for another.');
    if (!Number.isFinite(across + along))
      throw invalidOption(`Cannot put a finger at ${across}, ${along}. Pass two numbers.`);
    const clientX = box.left + box.width / 2 + across * radius;
    at = { clientX, clientY: box.top + box.height / 2 + along * radius };
    send(type);
  }

  function end(type: string): void {
    if (!isDown) return;
    isDown = false;
    down.delete(pointerId);
    send(type);
    // As in a browser, only a lone finger clicks.
    const clicks = type === 'pointerup' && isPrimary && !down.size;
    if (clicks && element.isConnected && !element.closest(':disabled')) send('click');
  }

  // A floating stick and a drag area count from where the finger lands.
  const startsAtCentre = isArea || !!control?.hasAttribute('data-floating');
  place('pointerdown', startsAtCentre ? 0 : x, startsAtCentre ? 0 : y);
  down.add(pointerId);
  if (startsAtCentre) place('pointermove', x, y);
  return {
    move: (across, along) => place('pointermove', across, along),
    lift: () => end('pointerup'),
    cancel: () => end('pointercancel'),
  };
}
