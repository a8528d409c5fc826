import type { Processor } from '../../model/maps/processor.js';

/** Changes the length, by an exponent or a function, and keeps the direction. */
export const curve =
  (shape: number | ((length: number) => number)): Processor =>
  (value) => {
    const { x, y } = value;
    const length = Math.sqrt(x * x + y * y);
    const limited = Math.min(1, length);
    const shaped = typeof shape === 'number' ? limited ** shape : shape(limited) || 0;
    value.x = (x / length) * shaped;
    value.y = (y / length) * shaped;
  };
