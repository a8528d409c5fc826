import { useEffect, useRef } from 'react';
import { useGameLoop } from 'react-game-input';
import { Canvas, Stage, beginFrame, palette } from '../support/index.js';
import { plugSimulatedPad } from '../support/simulated-pad.js';

const ID = 'Simulated pad with motors (STANDARD GAMEPAD Vendor: 045e Product: 0b13)';
/** Narrower on a phone, where scaling down would make the labels too small to read. */
const WIDTH = Math.max(340, Math.min(880, window.innerWidth - 32));
const [LANE, SPAN_MS] = [54, 8000];
const MOTORS = [
  ['Strong', 'strongMagnitude', palette.cyan],
  ['Weak', 'weakMagnitude', palette.pink],
  ['Left trigger', 'leftTrigger', palette.amber],
  ['Right trigger', 'rightTrigger', palette.green],
] as const;

type Piece = GamepadEffectParameters & { start: number; end: number };

/** Plugs in a simulated pad, and draws what the browser would tell its motors. */
export function MotorScope() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pieces = useRef<Piece[]>([]);

  useEffect(() => {
    const simulated = plugSimulatedPad(ID);
    function play(effect: GamepadEffectParameters) {
      const start = performance.now();
      pieces.current = pieces.current.filter(({ end }) => end > start - SPAN_MS);
      for (const piece of pieces.current) piece.end = Math.min(piece.end, start);
      pieces.current.push({ ...effect, start, end: start + (effect.duration ?? 0) });
      return Promise.resolve('complete');
    }
    Object.assign(navigator.getGamepads().find((pad) => pad?.id === ID) ?? {}, {
      vibrationActuator: {
        effects: ['dual-rumble', 'trigger-rumble'],
        playEffect: (_: string, effect: GamepadEffectParameters) => play(effect),
        reset: () => play({}),
      },
    });
    return () => simulated.unplug();
  }, []);

  useGameLoop(() => {
    const context = beginFrame(canvas.current);
    if (!context) return;
    const now = performance.now();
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
        label="The simulated pad's four motors over the last eight seconds"
        width={WIDTH}
        height={4 * LANE + 16}
      />
    </Stage>
  );
}
