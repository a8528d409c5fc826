import type { Point } from '../../support/point.js';

/**
 * Turns client pixels into the element's own CSS pixels, from the inside of its border, undoing
 * CSS scaling. It writes to `point`.
 */
export function toElementPixels(element: HTMLElement, point: Point): void {
  const box = element.getBoundingClientRect();
  // `offsetWidth` is rounded, so a difference under a pixel is no scaling.
  const scale = (size: number, shown: number) =>
    size && shown && Math.abs(size - shown) >= 1 ? size / shown : 1;
  point.x = (point.x - box.left) * scale(element.offsetWidth, box.width) - element.clientLeft;
  point.y = (point.y - box.top) * scale(element.offsetHeight, box.height) - element.clientTop;
}

/** Turns an element's pixels into those of its drawing buffer, if it is a canvas. */
export function toCanvasPixels(element: HTMLElement, point: Point): void {
  if (element.localName !== 'canvas') return;
  const { width, height } = element as HTMLCanvasElement;
  const style = getComputedStyle(element);
  const pixels = (length: string) => parseFloat(length) || 0;
  const left = pixels(style.paddingLeft);
  const top = pixels(style.paddingTop);
  const box = element.clientWidth ? undefined : element.getBoundingClientRect();
  const boxWidth = (box?.width ?? element.clientWidth) - left - pixels(style.paddingRight);
  const boxHeight = (box?.height ?? element.clientHeight) - top - pixels(style.paddingBottom);
  if (boxWidth <= 0 || boxHeight <= 0 || !width || !height) return;

  let scaleX = width / boxWidth;
  let scaleY = height / boxHeight;
  if (style.objectFit === 'contain') scaleX = scaleY = Math.max(scaleX, scaleY);
  if (style.objectFit === 'cover') scaleX = scaleY = Math.min(scaleX, scaleY);
  point.x = (point.x - left - boxWidth / 2) * scaleX + width / 2;
  point.y = (point.y - top - boxHeight / 2) * scaleY + height / 2;
}
