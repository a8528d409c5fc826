import { useRef } from 'react';
import { useGameLoop } from 'react-game-input';
import type { StoryPad } from 'react-game-input/storybook';
import { Canvas, Stage, beginFrame, palette } from '../support/index.js';

/** Narrower on a phone, where scaling down would make the labels too small to read. */
const WIDTH = Math.max(340, Math.min(880, window.innerWidth - 32));
const [LANE, SPAN_MS] = [54, 8000];
const MOTORS = [
  ['Strong', 'strong', palette.cyan],
  ['Weak', 'weak', palette.pink],
  ['Left trigger', 'leftTrigger', palette.amber],
  ['Right trigger', 'rightTrigger', palette.green],
] as const;

type Piece = StoryPad['rumbles'][number] & { start: number; end: number };

/** Draws what the browser would tell the drawn pad's motors. */
export function MotorScope({ getPad }: { getPad: () => StoryPad }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<Piece[]>([]);
  const seen = useRef(0);

  function follow({ rumbles, isRumbling }: StoryPad, now: number) {
    const effect = rumbles.length > seen.current ? rumbles[rumbles.length - 1] : undefined;
    seen.current = rumbles.length;
    pieces.current = pieces.current.filter(({ end }) => end > now - SPAN_MS);
    if (effect || !isRumbling)
      for (const piece of pieces.current) piece.end = Math.min(piece.end, now);
    if (effect) pieces.current.push({ ...effect, start: now, end: now + effect.duration });
  }

  useGameLoop(() => {
    const context = beginFrame(canvas.current);
    if (!context) return;
    const now = performance.now();
    follow(getPad(), now);
    const xOf = (time: number) =>
      Math.round(Math.max(120, WIDTH - 16 - (Math.max(0, now - time) / SPAN_MS) * (WIDTH - 136)));
    context.font = '600 14px system-ui, sans-serif';
    MOTORS.forEach(([label, field, color], lane) => {
      const floor = (lane + 1) * LANE;
      context.fillStyle = palette.dim;
      context.fillRect(120, floor, WIDTH - 136, 1);
      context.fillStyle = color;
      context.fillText(label, 16, floor - 2);
      for (const { start, end, [field]: level = 0 } of pieces.current)
        context.fillRect(xOf(start), floor, xOf(end) - xOf(start), -level * (LANE - 12));
    });
  });

  return (
    <Stage>
      <Canvas
        ref={canvas}
        label="The drawn pad's four motors over the last eight seconds"
        width={WIDTH}
        height={4 * LANE + 16}
      />
    </Stage>
  );
}
