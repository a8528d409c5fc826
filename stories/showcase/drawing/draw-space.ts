import { SPACE_RADIUS, type Space } from '../simulation/space.js';
import { COLORS } from './art.js';
import { drawSprite } from './sprites.js';

type Pen = CanvasRenderingContext2D;

const PLANETS = [
  { x: -120, y: -45, radius: 38, color: '#7a5cff', shade: '#4a35b8', native: 'moth' },
  { x: 150, y: 70, radius: 22, color: '#2fc4a0', shade: '#1b7f72', native: 'drone' },
  { x: 260, y: -260, radius: 70, color: '#f0609e', shade: '#a33778', native: 'jelly' },
  { x: -330, y: 330, radius: 90, color: '#f5a04a', shade: '#b3612f', native: 'tank' },
] as const;

const ORIGIN = { x: 0, y: 0 };

const wrap = (value: number, size: number) => ((value % size) + size) % size;

function circle(pen: Pen, x: number, y: number, radius: number, color: string, isSolid = true) {
  pen.fillStyle = pen.strokeStyle = color;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  if (isSolid) pen.fill();
  else pen.stroke();
}

/** `time` is in seconds. */
export function drawSpace(pen: Pen, { ship, camera, beacons }: Space, time: number) {
  const { width, height } = pen.canvas;
  const scale = (Math.sqrt(width * height) / 340) * camera.zoom;
  pen.resetTransform();
  pen.clearRect(0, 0, width, height);

  pen.fillStyle = '#cdd6ff';
  for (let i = 0; i < 120; i++) {
    const depth = 1 + (i % 3);
    const x = wrap(i * i * 73.7 - camera.x * depth * 0.4, width);
    const y = wrap(i * i * i * 19.3 - camera.y * depth * 0.4, height);
    pen.fillRect(x, y, depth * 0.8, depth * 0.8);
  }

  pen.setTransform(scale, 0, 0, scale, width / 2 - camera.x * scale, height / 2 - camera.y * scale);
  pen.lineWidth = 1;
  circle(pen, 0, 0, SPACE_RADIUS, '#6fe3ff55', false);
  for (const { x, y, radius, color, shade, native } of PLANETS) {
    const orbit = radius + 18;
    circle(pen, x, y, orbit, '#ffffff22', false);
    circle(pen, x, y, radius, shade);
    circle(pen, x - radius * 0.1, y - radius * 0.1, radius * 0.85, color);
    circle(pen, x - radius * 0.35, y - radius * 0.3, radius * 0.18, shade);
    circle(pen, x + radius * 0.25, y + radius * 0.15, radius * 0.11, shade);
    for (const turn of [0, 2.1, 4.2]) {
      const angle = turn + (time * 20) / orbit;
      const at = { x: x + Math.cos(angle) * orbit, y: y + Math.sin(angle) * orbit };
      drawSprite(pen, native, Math.floor(time * 2) % 2, COLORS[native], at);
    }
  }
  for (const { x, y } of beacons) {
    circle(pen, x, y, 3.5, COLORS.saucer);
    circle(pen, x, y, 9 + Math.sin(time * 4) * 2, COLORS.saucer, false);
    // A dot beside the ship points the way.
    const distance = Math.hypot(x - ship.x, y - ship.y);
    const share = 22 / distance;
    const size = Math.max(0.5, 1.6 - distance / 400);
    circle(pen, ship.x + (x - ship.x) * share, ship.y + (y - ship.y) * share, size, COLORS.saucer);
  }

  pen.translate(ship.x, ship.y);
  pen.rotate(ship.heading + Math.PI / 2);
  pen.fillStyle = COLORS.tank;
  pen.fillRect(-1.5, 5, 3, ship.thrust * (8 + Math.sin(time * 40) * 2));
  drawSprite(pen, 'cannon', 0, COLORS.player0, ORIGIN);
}
