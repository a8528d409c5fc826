import { useRef } from 'react';
import { InputProvider, useMenuNavigation } from 'react-game-input';
import { check, mount, nextTask, quantile } from './measure.js';

const LAYOUTS = {
  'list in a scroller': { display: 'grid', height: 400, overflow: 'auto' },
  'grid of 25 columns': { display: 'grid', gridTemplateColumns: 'repeat(25, 40px)' },
};
const MOVES_A_ROUND = 20;

function Menu({ count, style }) {
  const ref = useRef(null);
  useMenuNavigation(ref);
  return (
    <div ref={ref} style={style}>
      {Array.from({ length: count }, (_, i) => (
        <button key={i}>{i}</button>
      ))}
    </div>
  );
}

function tap(code) {
  const init = { code, key: code, bubbles: true, cancelable: true };
  for (const type of ['keydown', 'keyup'])
    document.activeElement.dispatchEvent(new KeyboardEvent(type, init));
}

/** Milliseconds from an arrow key to the focus on the next control, scrolled into view. */
export async function menu({ count, rounds }) {
  const rows = [];
  for (const [layout, style] of Object.entries(LAYOUTS)) {
    const stop = await mount(
      <InputProvider storageKey={null}>
        <Menu count={count} style={style} />
      </InputProvider>,
    );
    const times = [];
    for (let move = 0; move < rounds * MOVES_A_ROUND; move++) {
      const before = document.activeElement;
      const start = performance.now();
      tap(Math.floor(move / MOVES_A_ROUND) % 2 ? 'ArrowUp' : 'ArrowDown');
      times.push(performance.now() - start);
      check(document.activeElement !== before, 'The focus did not move');
      await nextTask();
    }
    stop();
    rows.push({ layout, milliseconds: quantile(times, 0.5) });
  }
  return rows;
}
