import { sendAsMouse } from '../../devices/page/emulated-events.js';
import { ancestorsOf, elementAt } from '../../devices/page/tree.js';
import { announce, focusFrom, slideTo } from './defaults.js';
import { Hover } from './hover.js';
import { nextPointerId, type Capture } from './pointer-capture.js';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PIXELS = 8;
const DISABLED = 'button:disabled,input:disabled,select:disabled,textarea:disabled';

/** A mouse as the page sees it: the events of its moves and its buttons, in a browser's order. */
export class PagePointer implements Capture {
  readonly id = nextPointerId();
  /** In whole client pixels. */
  x = 0;
  y = 0;
  isDown = false;
  /** Which button was pressed last: 0 for the main one, and 2 for the second. */
  button = 0;
  captor: Element | undefined;
  readonly hover = new Hover((target, type, init) => this.send(target, type, init));
  /** The captor that has been told so. */
  private holder: Element | undefined;
  private pressed: readonly Element[] = [];
  /** The page prevented `pointerdown`, which stops mouse events until the release. */
  private isMouseSilent = false;
  private slider: { readonly input: HTMLInputElement; hasChanged: boolean } | undefined;
  private lastPress = { x: 0, y: 0, time: -Infinity, count: 0 };

  constructor(private readonly document: Document) {}

  /** Finds what is under it, which can change while it is still. */
  look(): Element {
    this.settleCapture();
    const target = this.holder ?? elementAt(this.document, this.x, this.y);
    this.hover.moveTo(target);
    return target;
  }

  moveTo(x: number, y: number): void {
    const init = { movementX: x - this.x, movementY: y - this.y };
    this.x = x;
    this.y = y;
    const target = this.look();
    this.send(target, 'pointermove', init);
    if (!this.isMouseSilent) this.send(target, 'mousemove', init);
    this.slide();
  }

  press(time: number, button: number): void {
    const { x, y, lastPress: last } = this;
    const target = this.look();
    const isAgain =
      button === this.button &&
      time - last.time <= DOUBLE_CLICK_MS &&
      Math.hypot(x - last.x, y - last.y) <= DOUBLE_CLICK_PIXELS;
    this.lastPress = { x, y, time, count: isAgain ? last.count + 1 : 1 };
    this.pressed = ancestorsOf(target);
    this.isDown = true;
    this.button = button;
    this.isMouseSilent = !this.send(target, 'pointerdown', { button });
    const isAllowed = !this.isMouseSilent && this.sendButton(target, 'mousedown');
    if (isAllowed) focusFrom(target);
    if (button) this.send(target, 'contextmenu', { button });
    else if (isAllowed && target.matches('input[type=range]'))
      this.slider = { input: target as HTMLInputElement, hasChanged: false };
    this.slide();
  }

  /** Returns what was clicked, unless the page prevented it. */
  release(): Element | undefined {
    this.isDown = false;
    const target = this.look();
    const clicked = this.holder ?? ancestorsOf(target).find((it) => this.pressed.includes(it));
    this.send(target, 'pointerup', { button: this.button });
    if (!this.isMouseSilent) this.sendButton(target, 'mouseup');
    this.endPress();
    if (!clicked) return undefined;
    if (this.button) return void this.sendButton(clicked, 'auxclick');
    const isAllowed = this.sendButton(clicked, 'click');
    if (this.lastPress.count === 2) this.sendButton(clicked, 'dblclick');
    return isAllowed ? clicked : undefined;
  }

  /** Ends a press with no click. */
  cancel(): void {
    if (!this.isDown) return;
    const target = this.look();
    this.isDown = false;
    this.send(target, 'pointercancel');
    // A mouse is never canceled, so what listens to mouse events alone would go on dragging. An
    // engine clicks whatever lies under a release, so one that began on a canvas ends outside it.
    const box = this.pressed[0]?.closest('canvas')?.getBoundingClientRect();
    const outside = box && { clientX: box.left - 1, clientY: box.top - 1 };
    const init = { button: this.button, detail: this.lastPress.count, ...outside };
    if (!this.isMouseSilent) this.send(this.document.documentElement, 'mouseup', init);
    this.endPress();
  }

  leave(): void {
    this.cancel();
    this.hover.moveTo(undefined);
  }

  /** Returns whether the page lets it scroll. */
  turnWheel(deltaX: number, deltaY: number): boolean {
    return this.send(this.look(), 'wheel', { deltaX, deltaY });
  }

  private endPress(): void {
    if (this.slider?.hasChanged) announce(this.slider.input, 'change');
    this.captor = this.slider = undefined;
    this.isMouseSilent = false;
    this.pressed = [];
    this.settleCapture();
  }

  private slide(): void {
    if (this.slider && slideTo(this.slider.input, this.x, this.y)) this.slider.hasChanged = true;
  }

  private settleCapture(): void {
    if (!this.captor?.isConnected) this.captor = undefined;
    const { holder, captor } = this;
    if (holder === captor) return;
    this.holder = captor;
    if (holder) this.send(holder, 'lostpointercapture');
    if (captor) this.send(captor, 'gotpointercapture');
  }

  private sendButton(target: Element, type: string): boolean {
    return (
      !target.closest(DISABLED) &&
      this.send(target, type, { button: this.button, detail: this.lastPress.count })
    );
  }

  private send(target: Element, type: string, init?: PointerEventInit & WheelEventInit): boolean {
    const { x, y } = this;
    return sendAsMouse(target, type, {
      pointerId: this.id,
      clientX: x,
      clientY: y,
      screenX: x,
      screenY: y,
      button: type.includes('pointer') ? -1 : 0,
      buttons: this.isDown ? this.button || 1 : 0,
      ...init,
    });
  }
}
