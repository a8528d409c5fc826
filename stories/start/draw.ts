import { fillCircle, palette } from '../support/index.js';
import { HEIGHT, WIDTH, novaStrength, type Rock, type World } from './world.js';

type Context = CanvasRenderingContext2D;

const STARS = Array.from({ length: 110 }, () => ({
  x: Math.random() * WIDTH,
  y: Math.random() * HEIGHT,
  depth: Math.random(),
}));

const HULL = 'M24 0 4 6 -8 15 -14 15 -9 5 -12 0 -9 -5 -14 -15 -8 -15 4 -6Z';

function drawRock(context: Context, { x, y, angle, outline }: Rock) {
  context.beginPath();
  outline.forEach((radius, corner) => {
    const around = angle + (2 * Math.PI * corner) / outline.length;
    context.lineTo(x + Math.cos(around) * radius, y + Math.sin(around) * radius);
  });
  context.closePath();
  context.fillStyle = '#1d2147';
  context.strokeStyle = palette.violet;
  context.fill();
  context.stroke();
}

function drawArc(
  context: Context,
  { x, y }: { x: number; y: number },
  radius: number,
  part: number,
) {
  context.strokeStyle = palette.pink;
  context.beginPath();
  context.arc(x, y, radius, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
  context.stroke();
}

/** `charge` is how far the nova is wound up, from 0 to 1. */
export function draw(context: Context, world: World, charge: number) {
  const { ship, nova } = world;
  context.lineWidth = 2;
  context.lineJoin = 'round';

  for (const { x, y, depth } of STARS) {
    context.globalAlpha = 0.2 + depth * 0.6;
    fillCircle(context, x, y, 0.4 + depth, palette.white);
  }
  for (const { x, y, life, kind } of world.sparks) {
    context.globalAlpha = Math.min(1, life * 2.5);
    fillCircle(context, x, y, 1 + life * 5, kind === 'exhaust' ? palette.amber : palette.pink);
  }
  context.globalAlpha = novaStrength(world);
  if (context.globalAlpha > 0) drawArc(context, nova, nova.radius, 1);
  context.globalAlpha = 1;

  for (const rock of world.rocks) drawRock(context, rock);
  if (charge > 0) drawArc(context, ship, 30, charge);

  context.shadowColor = palette.cyan;
  context.shadowBlur = 14;
  for (const { x, y } of world.shots) fillCircle(context, x, y, 3, palette.cyan);

  context.translate(ship.x, ship.y);
  context.rotate(ship.angle);
  context.fillStyle = palette.cyan;
  context.fill(new Path2D(HULL));
  fillCircle(context, 4, 0, 2.5, '#0a0d1f');
}
