import { fillCircle, palette } from '../support/index.js';

export const WIDTH = 640;
export const HEIGHT = 340;
export const COLORS = [palette.cyan, palette.pink];

const RING = 155;
const RADIUS = 22;
const THRUST = 620;
const DRAG = 2.2;
const DASH_SPEED = 300;
const DASH_REST = 1;
const BOUNCE = 1.15;
const FALL_TIME = 0.8;

/** Places are measured from the middle of the ring, and times are in seconds. */
const createWrestler = (side: number) => ({
  x: side * 80,
  y: 0,
  speedX: 0,
  speedY: 0,
  angle: side < 0 ? 0 : Math.PI,
  rest: 0,
  fall: 0,
});

export type Wrestler = ReturnType<typeof createWrestler>;
export type Bout = [Wrestler, Wrestler];

export const createBout = (): Bout => [createWrestler(-1), createWrestler(1)];

export function steer(it: Wrestler, move: { x: number; y: number }, dashes: boolean, dt: number) {
  if (it.fall) return;
  if (move.x || move.y) it.angle = Math.atan2(move.y, move.x);
  const burst = dashes && it.rest <= 0 ? DASH_SPEED : 0;
  it.rest = burst ? DASH_REST : it.rest - dt;
  it.speedX += move.x * THRUST * dt + Math.cos(it.angle) * burst;
  it.speedY += move.y * THRUST * dt + Math.sin(it.angle) * burst;
}

function collide([a, b]: Bout) {
  const distance = Math.hypot(b.x - a.x, b.y - a.y);
  if (a.fall || b.fall || !distance || distance > RADIUS * 2) return;
  const x = (b.x - a.x) / distance;
  const y = (b.y - a.y) / distance;
  const closing = (a.speedX - b.speedX) * x + (a.speedY - b.speedY) * y;
  const push = Math.max(0, closing) * BOUNCE + RADIUS * 2 - distance;
  a.speedX -= x * push;
  a.speedY -= y * push;
  b.speedX += x * push;
  b.speedY += y * push;
}

/** Moves both on. Once one has fallen, it begins the next bout and returns the winner. */
export function advance(bout: Bout, dt: number): number | undefined {
  for (const it of bout) {
    it.x += it.speedX * dt;
    it.y += it.speedY * dt;
    it.speedX *= 1 - DRAG * dt;
    it.speedY *= 1 - DRAG * dt;
    if (it.fall || Math.hypot(it.x, it.y) > RING) it.fall += dt;
  }
  collide(bout);
  const loser = bout.findIndex(({ fall }) => fall >= FALL_TIME);
  if (loser < 0) return undefined;
  createBout().forEach((fresh, side) => Object.assign(bout[side]!, fresh));
  return 1 - loser;
}

export function draw(context: CanvasRenderingContext2D | undefined, bout: Bout) {
  if (!context) return;
  context.translate(WIDTH / 2, HEIGHT / 2);
  fillCircle(context, 0, 0, RING, palette.amber);
  fillCircle(context, 0, 0, RING - 4, '#1d2347');
  fillCircle(context, 0, 0, 6, palette.dim);
  bout.forEach(({ x, y, angle, rest, fall }, side) => {
    const size = RADIUS * (1 - fall / FALL_TIME);
    // The glow says that the dash is ready.
    if (rest <= 0) fillCircle(context, x, y, size * 1.3, `${COLORS[side]}40`);
    fillCircle(context, x, y, size, COLORS[side]!);
    for (const turn of [-0.5, 0.5]) {
      const eyeX = x + Math.cos(angle + turn) * size * 0.6;
      const eyeY = y + Math.sin(angle + turn) * size * 0.6;
      fillCircle(context, eyeX, eyeY, size * 0.16, '#0a0d1f');
    }
  });
}
