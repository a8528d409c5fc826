import { fillCircle, palette } from '../support/index.js';
import type { MoveName } from './fighter.js';

export const WIDTH = 714;
export const HEIGHT = 300;
const FLOOR = 256;
const DUMMY = 500;
const MOVE_SECONDS = 0.45;

export interface Dojo {
  x: number;
  isCrouching: boolean;
  move: MoveName | undefined;
  /** Seconds since the move began. */
  age: number;
}

const REACH: Partial<Record<MoveName, number>> = { Fireball: 600, Shockwave: 600, Super: 600 };

export function stepDojo(dojo: Dojo, forward: number, dt: number): void {
  dojo.age += dt;
  const isBusy = dojo.age < MOVE_SECONDS;
  const speed = isBusy && dojo.move === 'Dash' ? 700 * (1 - dojo.age / MOVE_SECONDS) : 0;
  const walk = isBusy || dojo.isCrouching ? 0 : forward * 160;
  dojo.x = Math.min(DUMMY - 64, Math.max(50, dojo.x + (speed + walk) * dt));
}

function line(
  context: CanvasRenderingContext2D,
  color: string,
  width: number,
  ...points: number[]
) {
  Object.assign(context, {
    strokeStyle: color,
    lineWidth: width,
    lineCap: 'round',
    lineJoin: 'round',
  });
  context.beginPath();
  for (let i = 0; i < points.length; i += 2) context.lineTo(points[i]!, points[i + 1]!);
  context.stroke();
}

function drawFighter(context: CanvasRenderingContext2D, dojo: Dojo, phase: number): void {
  const move = phase < 1 ? dojo.move : undefined;
  const swing = move ? Math.sin(phase * Math.PI) ** 0.5 : 0;
  const isLeap = move === 'Dragon punch' || move === 'Piledriver';
  const kick = move === 'Kick' || move === 'Whirlwind' || move === 'Chain' ? swing : 0;
  const punch = kick || move === 'Dash' ? 0 : swing;
  const hip = dojo.isCrouching && !move ? -30 : -56;
  context.save();
  context.translate(dojo.x, FLOOR - (isLeap ? 80 : move === 'Whirlwind' ? 30 : 0) * swing);
  if (move === 'Whirlwind') context.scale(Math.cos(phase * 4 * Math.PI), 1);
  line(context, palette.cyan, 12, 0, hip, -10, hip / 2, -24, -6);
  line(
    context,
    palette.cyan,
    12,
    0,
    hip,
    20 + 12 * kick,
    hip / 2 - 34 * kick,
    20 + 44 * kick,
    -6 - 64 * kick,
  );
  line(context, palette.cyan, 18, 0, hip, 4, hip - 38);
  fillCircle(context, 8, hip - 64, 15, palette.cyan);
  const fist = isLeap ? [32, hip - 48 - 50 * punch] : [34 + 30 * punch, hip - 48 + 10 * punch];
  line(
    context,
    palette.cyan,
    10,
    4,
    hip - 38,
    22 + 10 * punch,
    hip - 26 - (isLeap ? 36 : 12) * punch,
    ...fist,
  );
  fillCircle(context, fist[0]!, fist[1]!, 9, palette.white);
  context.restore();
}

/** Draws the room for a fighter who faces right, or its mirror image. */
export function drawDojo(context: CanvasRenderingContext2D, dojo: Dojo, mirrored: boolean): void {
  const { x, move, age } = dojo;
  const phase = age / MOVE_SECONDS;
  if (mirrored) context.transform(-1, 0, 0, 1, WIDTH, 0);
  context.globalAlpha = 0.45;
  for (let at = 7; at < WIDTH; at += 50) line(context, palette.dim, 1, at, 0, at, FLOOR);
  for (let at = FLOOR; at > 0; at -= 50) line(context, palette.dim, 1, 0, at, WIDTH, at);
  context.globalAlpha = 1;
  context.fillStyle = '#171b31';
  context.fillRect(0, FLOOR, WIDTH, HEIGHT);

  const isShot = !!move && move in REACH;
  const sinceHit = age - (isShot ? (DUMMY - x - 70) / 800 : 0.1);
  const hits = move && move !== 'Dash' && DUMMY - x < (REACH[move] ?? 100) && sinceHit > 0;
  const lean = hits ? 46 * Math.exp(-4 * sinceHit) * Math.sin(14 * sinceHit) : 0;
  line(context, palette.dim, 10, DUMMY - 26, FLOOR - 5, DUMMY + 26, FLOOR - 5);
  line(context, palette.dim, 10, DUMMY, FLOOR - 5, DUMMY + lean * 0.4, FLOOR - 50);
  line(context, palette.pink, 38, DUMMY + lean * 0.4, FLOOR - 54, DUMMY + lean * 0.8, FLOOR - 88);
  fillCircle(context, DUMMY + lean * 1.1, FLOOR - 125, 15, palette.pink);
  drawFighter(context, dojo, phase);

  if (!isShot || sinceHit > 0) return;
  const color = move === 'Shockwave' ? palette.green : palette.amber;
  for (let trail = 0; trail < 5; trail++) {
    context.globalAlpha = 1 - trail / 5;
    const radius = (move === 'Super' ? 32 : 17) - trail * 2;
    fillCircle(context, x + 70 + Math.max(0, age * 800 - trail * 14), FLOOR - 92, radius, color);
  }
}
