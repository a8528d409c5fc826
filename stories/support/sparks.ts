import { fillCircle } from './canvas.js';

export interface Point {
  x: number;
  y: number;
}

/** A burst of sparks. Its age is in seconds. */
export interface Burst extends Point {
  color: string;
  age: number;
}

const LIFE = 0.45;

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function ageBursts(bursts: Burst[], dt: number) {
  for (const burst of bursts) burst.age += dt;
  return bursts.filter(({ age }) => age < LIFE);
}

export function drawBursts(context: CanvasRenderingContext2D, bursts: Burst[]) {
  for (const { x, y, color, age } of bursts) {
    const left = 1 - age / LIFE;
    for (let spark = 0; spark < 14; spark++) {
      const reach = (1 - left * left) * (26 + (spark % 3) * 14);
      const angle = spark * 2.4;
      fillCircle(
        context,
        x + Math.cos(angle) * reach,
        y + Math.sin(angle) * reach,
        4 * left,
        color,
      );
    }
  }
}
