import type { Processor } from '../../model/maps/processor.js';

export const scale =
  (x: number, y: number): Processor =>
  (value) => {
    value.x *= x;
    value.y *= y;
  };
