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

/** One axis of a computed `object-position`, such as `calc(100% - 8px)`, in pixels. */
function offsetOf(position = '50%', room: number): number {
  let offset = 0;
  for (const term of position.replace(/ /g, '').match(/-?[\d.]+(%|px)/g) ?? [])
    offset += parseFloat(term) * (term.endsWith('%') ? room / 100 : 1);
  return offset;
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
  const fit = style.objectFit;
  if (fit === 'contain') scaleX = scaleY = Math.max(scaleX, scaleY);
  if (fit === 'cover') scaleX = scaleY = Math.min(scaleX, scaleY);
  if (fit === 'scale-down') scaleX = scaleY = Math.max(scaleX, scaleY, 1);
  if (fit === 'none') scaleX = scaleY = 1;
  const [across, down] = style.objectPosition?.match(/calc\(.*?\)|\S+/g) ?? [];
  point.x = (point.x - left - offsetOf(across, boxWidth - width / scaleX)) * scaleX;
  point.y = (point.y - top - offsetOf(down, boxHeight - height / scaleY)) * scaleY;
}
