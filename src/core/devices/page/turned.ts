/** For a game that CSS has rotated, skewed or mirrored. A canvas can hold no probe, so this reads styles. */
import type { Point } from '../../support/point.js';
import { parentOf } from './tree.js';

/** The `rotate` and `scale` properties and `transform`, in the order that CSS applies them. */
function transformsOf(style: CSSStyleDeclaration): string {
  const rotate = style.getPropertyValue('rotate').split(' ');
  const [x = '', y = x] = style.getPropertyValue('scale').split(' ');
  const angle = rotate.pop()!;
  const turn = rotate.length > 1 ? `3d(${rotate.join()},` : `${rotate[0] ?? ''}(`;
  return [
    angle.endsWith('deg') ? `rotate${turn}${angle})` : '',
    parseFloat(x) ? `scale(${x},${y})` : '',
    style.transform.startsWith('matrix') ? style.transform : '',
  ].join(' ');
}

/** What the element's own axes have become on the screen, unless they have collapsed. */
function matrixOf(element: HTMLElement): DOMMatrix | undefined {
  let transforms = '';
  for (let at: Element | null = element; at; at = parentOf(at)) {
    transforms = `${transformsOf(getComputedStyle(at))} ${transforms}`.trim();
    // The top layer escapes the transforms above it.
    if (at === element.ownerDocument.fullscreenElement) break;
  }
  const matrix = transforms ? new DOMMatrix(transforms) : undefined;
  return matrix && matrix.a * matrix.d !== matrix.b * matrix.c ? matrix : undefined;
}

function undo({ a, b, c, d }: DOMMatrix, point: Point, scale: number): void {
  const { x, y } = point;
  point.x = ((d * x - c * y) / (a * d - b * c)) * scale;
  point.y = ((a * y - b * x) / (a * d - b * c)) * scale;
}

/** Turns a point of the screen with the element, but keeps distances in the screen's pixels. */
export function turnWith(element: HTMLElement, point: Point): void {
  const matrix = matrixOf(element);
  if (matrix) undo(matrix, point, Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c)));
}

/** As `toElementPixels`, under any 2D transform. It returns `false`, and does nothing, under none. */
export function toTurnedPixels(element: HTMLElement, point: Point): boolean {
  const matrix = matrixOf(element);
  const { offsetWidth, offsetHeight } = element;
  const box = element.getBoundingClientRect();
  if (!matrix || !box.width) return false;
  // The centre is the one point that the bounding box gives away. Its size shows any CSS zoom.
  point.x -= box.left + box.width / 2;
  point.y -= box.top + box.height / 2;
  const width = Math.abs(matrix.a) * offsetWidth + Math.abs(matrix.c) * offsetHeight;
  undo(matrix, point, width / box.width);
  point.x += offsetWidth / 2 - element.clientLeft;
  point.y += offsetHeight / 2 - element.clientTop;
  return true;
}
