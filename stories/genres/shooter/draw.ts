import { beginFrame, fillCircle, palette } from '../../support/index.js';
import { SIZE } from '../../support/arcade.js';
import { distance, drawBursts, type Point } from '../../support/sparks.js';
import type { Arena } from './rules.js';

const SHIP = 'M19 0L-12 13L-6 0L-12-13Z';
const SIGHT = 'M34 0h6m12 0h6m12 0h6m12 0h6';
const SHOT = 'M4 0h12';
const DART = 'M13 0L0 11L-13 0L0-11ZM0-11V11';
const HULK = 'M21 0L10 18H-10L-21 0L-10-18H10ZM9 0L-5 8V-8Z';

export function draw(canvas: HTMLCanvasElement | null, arena: Arena) {
  const context = beginFrame(canvas);
  if (!context) return;
  const { ship, time } = arena;

  const outline = (path: string, { x, y }: Point, angle: number, color: string) => {
    const shape = new Path2D(path);
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.lineJoin = context.lineCap = 'round';
    context.fillStyle = context.strokeStyle = `${color}30`;
    context.lineWidth = 9;
    context.fill(shape);
    context.stroke(shape);
    context.strokeStyle = color;
    context.lineWidth = 2.5;
    context.stroke(shape);
    context.restore();
  };

  // The floor lights up around the ship.
  for (let x = 20; x < SIZE; x += 40)
    for (let y = 20; y < SIZE; y += 40)
      fillCircle(context, x, y, Math.max(1.3, 3.4 - distance({ x, y }, ship) / 80), palette.dim);

  for (const shot of arena.shots) outline(SHOT, shot, shot.angle, palette.green);
  for (const foe of arena.foes)
    outline(foe.radius > 15 ? HULK : DART, foe, (time * foe.speed) / 30, foe.color);
  drawBursts(context, arena.bursts);
  outline(SIGHT, ship, ship.angle, palette.dim);
  outline(SHIP, ship, ship.angle, palette.cyan);
  if (time < arena.safeUntil) fillCircle(context, ship.x, ship.y, 28, `${palette.cyan}33`);
}
