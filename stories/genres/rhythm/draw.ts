import { beginFrame, fillCircle, palette } from '../../support/index.js';
import { SIZE } from '../../support/arcade.js';
import { drawBursts } from '../../support/sparks.js';
import { BEAT, SONG_MS, type Run } from './rules.js';

export const LANE_COLORS = [palette.pink, palette.cyan, palette.green, palette.amber];
const QUARTER_TURNS = [2, 1, 3, 0];
const LANE = SIZE / 4;
const LINE = SIZE - 80;
const PIXELS_PER_MS = 0.3;

export function draw(canvas: HTMLCanvasElement | null, run: Run, held: boolean[]) {
  const context = beginFrame(canvas);
  if (!context) return;
  const { time, verdict } = run;
  const heightOf = (at: number) => LINE - (at - time) * PIXELS_PER_MS;

  const disc = (lane: number, y: number, fill: string, ink: string) => {
    context.save();
    context.translate((lane + 0.5) * LANE, y);
    context.rotate((QUARTER_TURNS[lane]! * Math.PI) / 2);
    fillCircle(context, 0, 0, 35, `${LANE_COLORS[lane]}55`);
    fillCircle(context, 0, 0, 31, fill);
    context.lineWidth = 6;
    context.lineCap = context.lineJoin = 'round';
    context.strokeStyle = ink;
    context.stroke(new Path2D('M-13 0H13M2-12L14 0L2 12'));
    context.restore();
  };

  context.fillStyle = '#1f2548';
  for (let beat = Math.floor(time / BEAT); heightOf(beat * BEAT) > 0; beat++)
    context.fillRect(0, heightOf(beat * BEAT) - 1, SIZE, 2);

  LANE_COLORS.forEach((color, lane) => {
    const glow = context.createLinearGradient(0, 0, 0, SIZE);
    glow.addColorStop(0, `${color}00`);
    glow.addColorStop(1, `${color}${held[lane] ? '66' : '22'}`);
    context.fillStyle = glow;
    context.fillRect(lane * LANE + 4, 0, LANE - 8, SIZE);
    disc(lane, LINE, held[lane] ? palette.dim : '#0a0d1f', color);
  });
  for (const { lane, at } of run.notes)
    if (heightOf(at) > -40) disc(lane, heightOf(at), LANE_COLORS[lane]!, '#0a0d1f');

  context.fillStyle = palette.violet;
  context.fillRect(0, 0, (SIZE * time) / SONG_MS, 4);

  const age = verdict ? (time - verdict.at) / 1000 : -1;
  if (!verdict || age < 0 || age > 0.44) return;
  const x = (verdict.lane + 0.5) * LANE;
  const color = LANE_COLORS[verdict.lane]!;
  if (verdict.grade !== 'Miss') drawBursts(context, [{ x, y: LINE, color, age }]);
  context.font = '700 26px system-ui, sans-serif';
  context.textAlign = 'center';
  context.fillStyle = verdict.grade === 'Perfect' ? color : palette.white;
  context.fillText(verdict.grade, x, LINE + 66);
}
