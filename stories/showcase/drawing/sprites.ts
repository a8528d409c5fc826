import { shapeOf, type Figure } from './art.js';

/** Canvas pixels for each field pixel. */
export const SCALE = 3;
const GLOW = 5;

const sprites = new Map<string, HTMLCanvasElement>();

/** A blur is too slow for every frame, so each sprite is painted once, with its glow. */
function paintSprite(figure: Figure, pose: number, color: string) {
  const { width, height, path } = shapeOf(figure, pose);
  const size = figure === 'mother' ? 3 : 1;
  const canvas = document.createElement('canvas');
  canvas.width = (width * size + 2 * GLOW) * SCALE;
  canvas.height = (height * size + 2 * GLOW) * SCALE;
  const pen = canvas.getContext('2d')!;
  pen.setTransform(SCALE * size, 0, 0, SCALE * size, GLOW * SCALE, GLOW * SCALE);
  pen.fillStyle = pen.shadowColor = color;
  pen.shadowBlur = GLOW * SCALE * 0.8;
  pen.fill(new Path2D(path));
  return canvas;
}

export function drawSprite(
  pen: CanvasRenderingContext2D,
  figure: Figure,
  pose: number,
  color: string,
  at: { x: number; y: number },
) {
  const key = `${figure} ${pose} ${color}`;
  if (!sprites.has(key)) sprites.set(key, paintSprite(figure, pose, color));
  const sprite = sprites.get(key)!;
  // Whole canvas pixels keep the edges sharp, and make the copy cheap.
  const left = Math.round(at.x * SCALE - sprite.width / 2) / SCALE;
  const top = Math.round(at.y * SCALE - sprite.height / 2) / SCALE;
  pen.drawImage(sprite, left, top, sprite.width / SCALE, sprite.height / SCALE);
}
