import { beginFrame, fillCircle, palette } from '../../support/index.js';
import { SIZE } from '../../support/arcade.js';
import { drawBursts } from '../../support/sparks.js';
import { BALLOON_RADIUS, MAGAZINE, RELOAD_SECONDS, WEAPONS, type Range } from './rules.js';

const FAR_HILLS = 'M0 440L90 370L170 430L290 340L400 425L480 380L560 430V560H0Z';
const NEAR_HILLS = 'M0 500Q120 440 260 495T560 480V560H0Z';

function drawDusk(context: CanvasRenderingContext2D) {
  const sky = context.createLinearGradient(0, 0, 0, SIZE);
  sky.addColorStop(0, '#0a0d1f');
  sky.addColorStop(0.8, '#43306e');
  context.fillStyle = sky;
  context.fillRect(0, 0, SIZE, SIZE);
  for (let star = 1; star < 50; star++)
    fillCircle(context, (star * 211) % SIZE, (star * star * 37) % 330, 1, '#eceffc77');
  context.fillStyle = '#211d4a';
  context.fill(new Path2D(FAR_HILLS));
  context.fillStyle = '#141533';
  context.fill(new Path2D(NEAR_HILLS));
}

export function draw(canvas: HTMLCanvasElement | null, range: Range, weapon: number) {
  const context = beginFrame(canvas);
  if (!context) return;
  drawDusk(context);

  for (const balloon of range.balloons) {
    const { color, sign } = WEAPONS[balloon.weapon]!;
    context.save();
    context.translate(balloon.x, balloon.y);
    context.rotate(Math.sin(range.time * 2 + balloon.x) * 0.1);
    context.strokeStyle = color;
    context.stroke(new Path2D('M0 32q8 14 0 24t0 22'));
    fillCircle(context, 0, 0, BALLOON_RADIUS, color);
    context.fill(new Path2D('M0 28l6 11h-12Z'));
    fillCircle(context, -15, -17, 5, '#fff8');
    context.fillStyle = '#0a0d1f';
    context.fill(new Path2D(sign));
    context.restore();
  }
  drawBursts(context, range.bursts);

  // The ring of the sights is the magazine.
  const { ammo, reloadLeft, sights } = range;
  const loaded = reloadLeft ? MAGAZINE * (1 - reloadLeft / RELOAD_SECONDS) : ammo;
  const { color } = WEAPONS[weapon]!;
  context.translate(sights.x, sights.y);
  context.lineCap = 'round';
  for (let round = 0; round < MAGAZINE; round++) {
    const start = (round / MAGAZINE - 0.22) * Math.PI * 2;
    context.beginPath();
    context.arc(0, 0, 22, start, start + 0.65);
    context.lineWidth = 8;
    context.strokeStyle = '#0a0d1f';
    context.stroke();
    context.lineWidth = 4;
    context.strokeStyle = round < loaded ? color : palette.dim;
    context.stroke();
  }
  fillCircle(context, 0, 0, 5, '#0a0d1f');
  fillCircle(context, 0, 0, 3, color);
}
