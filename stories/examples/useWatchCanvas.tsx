import { useRef } from 'react';
import { EngineErrorBoundary, useWatchCanvas } from 'react-game-input';
import 'react-game-input/styles.css';

function Scene() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useWatchCanvas(canvas, { onRestored: () => console.log('Upload the textures again') });
  return <canvas ref={canvas} />;
}

export const Game = () => (
  <EngineErrorBoundary>
    <Scene />
  </EngineErrorBoundary>
);
