import { render, screen } from '@testing-library/react';
import { useRef, type CSSProperties } from 'react';
import { InputProvider, defineActionMap, point, usePointer } from 'react-game-input';
import { Filler, Listener } from './scene.js';

const aiming = defineActionMap('aiming', { cursor: point('Mouse.Position') });

function Position({ of }) {
  const { element, canvas } = usePointer(of);
  return <output>{JSON.stringify({ element, canvas })}</output>;
}

/**
 * A game in a canvas of 400 by 200 CSS pixels and 800 by 400 buffer pixels, whose corner is 100
 * right of and 300 below the page's. `positions` gives what the hook and a point action say.
 */
export function renderCanvasGame(canvasStyle?: CSSProperties, wrapperStyle?: CSSProperties) {
  let input;
  function Game() {
    const canvas = useRef<HTMLCanvasElement>(null);
    const size = { display: 'block', width: 400, height: 200 };
    return (
      <InputProvider target={canvas} storageKey={null}>
        <div
          style={{
            position: 'absolute',
            left: 100,
            top: 300,
            transformOrigin: '0 0',
            ...wrapperStyle,
          }}
        >
          <canvas ref={canvas} width={800} height={400} style={{ ...size, ...canvasStyle }} />
        </div>
        <Listener map={aiming} log={[]} onReader={(reader) => (input = reader)} />
        <Position of={canvas} />
        <Filler />
      </InputProvider>
    );
  }
  render(<Game />);

  return function positions() {
    const round = ({ x, y }) => [Math.round(x), Math.round(y)];
    const { element, canvas } = JSON.parse(screen.getByRole('status').textContent);
    return { element: round(element), canvas: round(canvas), action: round(input.read().cursor) };
  };
}

/** What `positions` gives with the mouse 100 right of and 50 below the canvas's corner. */
export const AT_100_50 = { element: [100, 50], canvas: [200, 100], action: [200, 100] };
