import { flushSync } from 'react-dom';
import { InputProvider, RemapPanel, axis, defineActionMap, useActionMap } from 'react-game-input';
import { check, mount, nextTask, quantile } from './measure.js';

const KEYS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`);

/** A game whose player has given every action a chord of its own. */
function reboundGame(count) {
  const names = Array.from({ length: count }, (_, i) => `action${i}`);
  const map = defineActionMap(
    'panel',
    Object.fromEntries(names.map((name) => [name, axis(['KeyA', 'Pad.LeftStickX'])])),
  );
  const bindings = names.map((action, i) => ({
    map: map.id,
    action,
    device: 'keyboard',
    slot: 0,
    replaces: 'KeyA',
    binding: `F${1 + Math.floor(i / KEYS.length)}+${KEYS[i % KEYS.length]}`,
  }));
  const players = [{ bindings, settings: [] }];
  let text = JSON.stringify({ format: 'react-game-input/profiles', version: 1, players });
  return { map, storage: { getItem: () => text, setItem: (_, value) => (text = value) } };
}

function Game({ map }) {
  useActionMap(map);
  return <RemapPanel maps={[map]} />;
}

function click(selector, text = '') {
  const found = [...document.querySelectorAll(selector)].find((element) =>
    element.textContent.includes(text),
  );
  flushSync(() => found.click());
}

/** Past React's own setter, which would take the value for one that it has seen. */
function slide(slider, value) {
  Reflect.set(HTMLInputElement.prototype, 'value', value, slider);
  flushSync(() => slider.dispatchEvent(new Event('input', { bubbles: true })));
}

/** Milliseconds for one step of a slider: saving, binding the active map again and rendering. */
export async function panel({ counts, rounds }) {
  const rows = [];
  for (const tab of ['Settings', 'Gamepad']) {
    for (const count of counts) {
      const { map, storage } = reboundGame(count);
      const stop = await mount(
        <InputProvider storage={storage}>
          <Game map={map} />
        </InputProvider>,
      );
      const changed = document.querySelectorAll('.rgi-remap-row[data-changed]');
      check(changed.length === count, 'An action was not rebound');
      click('[role=tab]', tab);
      if (tab !== 'Settings') click('.rgi-remap-row [aria-expanded]');
      const times = [];
      for (let round = 0; round < rounds; round++) {
        const value = round % 2 ? 0.25 : 0.5;
        window.gc();
        const start = performance.now();
        slide(document.querySelector('input[type=range]'), value);
        times.push(performance.now() - start);
        check(storage.getItem().includes(`"value":${value}`), 'A step was not saved');
        await nextTask();
      }
      stop();
      rows.push({ tab, count, milliseconds: quantile(times, 0.5) });
    }
  }
  return rows;
}

const STORAGES = {
  working: (storage) => storage,
  blocked: (storage) => ({
    ...storage,
    setItem() {
      throw new Error('Blocked');
    },
  }),
  silent: (storage) => ({ ...storage, setItem: () => new Promise(() => {}) }),
};
const DRAG_STEPS = 600;
const SAMPLE = 50;

/** Milliseconds for a step at the start of one long drag and at its end, after a drag to warm up. */
export async function drag() {
  const rows = [];
  for (const [name, wrap] of Object.entries(STORAGES)) {
    const times = [];
    for (const steps of [DRAG_STEPS / 3, DRAG_STEPS]) {
      const { map, storage } = reboundGame(5);
      const stop = await mount(
        <InputProvider storage={wrap(storage)}>
          <Game map={map} />
        </InputProvider>,
      );
      click('[role=tab]', 'Settings');
      const slider = document.querySelector('input[type=range]');
      const before = slider.value;
      for (let step = 0; step < steps; step++) {
        const start = performance.now();
        slide(slider, step % 2 ? 0.25 : 0.5);
        times[step] = performance.now() - start;
        await nextTask();
      }
      check(slider.value !== before, 'The slider did not move');
      click('button', 'Undo');
      check(slider.value === before, 'Undo did not take the drag back');
      stop();
    }
    const [first, last] = [times.slice(0, SAMPLE), times.slice(-SAMPLE)];
    rows.push({ storage: name, first: quantile(first, 0.5), last: quantile(last, 0.5) });
  }
  return rows;
}
