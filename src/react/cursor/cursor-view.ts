import type { PagePointer } from '../../core/features/cursor/page-pointer.js';

/** Keeps the cursor's element in step with its pointer, with no render. */
export class CursorView {
  private x = NaN;
  private y = NaN;
  private hovered: Element | undefined;
  /** The element of the top layer that it was last raised over. */
  private beneath: Element | undefined;

  constructor(private readonly element: HTMLElement) {}

  draw({ x, y, isDown, hover }: PagePointer, isShown: boolean): void {
    const { element } = this;
    if (element.hidden === isShown) {
      element.hidden = !isShown;
      this.raise(isShown);
    }
    if (!isShown) return;
    if (x !== this.x || y !== this.y)
      element.style.translate = `${(this.x = x)}px ${(this.y = y)}px`;
    element.toggleAttribute('data-pressed', isDown);
    element.toggleAttribute('data-over-target', hover.isOnTarget);
    if (hover.path[0] !== this.hovered) this.stayOnTop(hover.path);
  }

  private stayOnTop(path: readonly Element[]): void {
    const { fullscreenElement } = this.element.ownerDocument;
    const beneath = path.find((it) => it === fullscreenElement || it.matches('dialog,[popover]'));
    if (beneath !== this.beneath) this.raise(true);
    this.hovered = path[0];
    this.beneath = beneath;
  }

  /** The top layer escapes transforms and clipping, and shows the latest on top. jsdom has none. */
  private raise(isShown: boolean): void {
    const { element } = this;
    if (!element.togglePopover || !element.isConnected) return;
    element.popover = 'manual';
    element.togglePopover(false);
    element.togglePopover(isShown);
  }
}
