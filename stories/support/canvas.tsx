import type { ComponentProps } from 'react';

interface CanvasProps extends ComponentProps<'canvas'> {
  label: string;
  /** The size of the game's world. CSS scales the canvas to fit its `Stage`. */
  width: number;
  height: number;
}

export function Canvas({ label, width, height, ...props }: CanvasProps) {
  const density = Math.min(2, Math.ceil(window.devicePixelRatio));
  return (
    <canvas
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an <img> cannot be drawn on
      role="img"
      aria-label={label}
      width={width * density}
      height={height * density}
      data-density={density}
      {...props}
    />
  );
}

/** Clears a `Canvas` and returns its context, set up to draw in the world's units. */
export function beginFrame(canvas: HTMLCanvasElement | null) {
  const context = canvas?.getContext('2d');
  if (!canvas || !context) return undefined;
  const density = Number(canvas.dataset.density);
  context.reset();
  context.scale(density, density);
  return context;
}

export function fillCircle(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  color: string,
) {
  context.fillStyle = color;
  context.beginPath();
  context.arc(x, y, radius, 0, Math.PI * 2);
  context.fill();
}

/** Colours that read well on a `Stage`. */
export const palette = {
  cyan: '#5ee6ff',
  violet: '#9da6ff',
  pink: '#ff7ab8',
  amber: '#ffc56b',
  green: '#5fe3b3',
  dim: '#323960',
  white: '#eceffc',
};

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));
