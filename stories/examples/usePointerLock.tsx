import { useRef } from 'react';
import {
  defineActionMap,
  delta,
  useActionMap,
  useGameLoop,
  usePointerLock,
} from 'react-game-input';

const camera = defineActionMap('camera', { look: delta(['Mouse.Move', 'Pad.RightStick']) });

export function View() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const yaw = useRef(0);
  const { status } = usePointerLock({ target: canvas });
  const input = useActionMap(camera);
  useGameLoop(() => (yaw.current += input.read().look.x * 0.0025));
  return (
    <>
      <canvas ref={canvas} style={{ outline: '1px solid' }} />
      {status !== 'locked' && <p>Click to look around</p>}
    </>
  );
}
