import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import {
  WASD,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useChord,
  vector,
} from 'react-game-input';
import { check, mount, nextTask, quantile } from './measure.js';

const map = defineActionMap('scale', {
  move: vector(WASD),
  fire: button('Space'),
  look: delta('Mouse.Move'),
});

/** Milliseconds to mount this many hooks, half `useActionMap` and half `useChord`, while a key is held. */
export async function mounting({ counts, rounds }) {
  let hits = 0;
  const hit = () => hits++;
  const Mapped = () => void useActionMap(map, { onPress: { fire: hit } });
  const Chorded = () => void useChord('Space', hit);
  const key = (type, code) =>
    document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const stop = await mount(<Mapped />);
  key('keydown', 'KeyW');
  const times = counts.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, count] of counts.entries()) {
      const root = createRoot(document.createElement('div'));
      const hooks = Array.from({ length: count }, (_, i) =>
        i % 2 ? <Mapped key={i} /> : <Chorded key={i} />,
      );
      window.gc();
      const start = performance.now();
      flushSync(() => root.render(hooks));
      times[index].push(performance.now() - start);
      hits = 0;
      key('keydown', 'Space');
      key('keyup', 'Space');
      check(hits === count + 1, 'A mounted hook did not fire');
      root.unmount();
      await nextTask();
    }
  }
  key('keyup', 'KeyW');
  stop();
  return counts.map((count, index) => ({ count, milliseconds: quantile(times[index], 0.5) }));
}

/** For the heap meter, which is outside the page: a mouse at 8000 Hz that nothing reads until the end. */
export async function openMouse() {
  let input;
  let moves = 0;
  const keep = (reader) => (input = reader);
  const Look = () => void keep(useActionMap(map));
  const stop = await mount(<Look />);
  return {
    run(seconds) {
      const start = performance.now();
      for (let i = 0; i < seconds * 8000; i++) {
        while (performance.now() < start + i / 8);
        document.body.dispatchEvent(
          new PointerEvent('pointermove', {
            pointerType: 'mouse',
            movementX: 1,
            clientX: ++moves % 500,
            bubbles: true,
          }),
        );
      }
    },
    close() {
      check(input.read().look.x === moves, 'The mouse lost pixels');
      stop();
    },
  };
}
