import { render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { useActionMap } from 'react-game-input';
import { onTestFinished } from 'vitest';

/** Activates `map` and writes what its handlers hear into `log`, such as "press jump". */
export function Listener({ map, log, options = {}, onReader = (_reader) => {} }) {
  const handlers = (what: string) =>
    Object.fromEntries(
      Object.keys(map.actions).map((name) => [name, () => log.push(`${what} ${name}`)]),
    );
  onReader(
    useActionMap(map, {
      onPress: handlers('press'),
      onRelease: handlers('release'),
      onCancel: handlers('cancel'),
      ...options,
    }),
  );
  return null;
}

/** Renders `page` with `map` active on the window's manager. */
export function renderScene(map, page?: ReactNode, options = {}) {
  const log: string[] = [];
  let input;
  const view = render(
    <>
      <Listener map={map} log={log} options={options} onReader={(reader) => (input = reader)} />
      {page}
    </>,
  );
  return { ...view, log, input };
}

/** The events of one type that reach the window during this test. */
export function recordEvents<Type extends keyof WindowEventMap>(type: Type) {
  const events: WindowEventMap[Type][] = [];
  const record = (event: WindowEventMap[Type]) => void events.push(event);
  window.addEventListener(type, record, { capture: true, passive: true });
  onTestFinished(() => window.removeEventListener(type, record, true));
  return events;
}

/** Makes the page long enough to scroll. */
export const Filler = () => <div style={{ height: 4000 }} />;

/** Waits out a smooth scroll, and returns where the page came to rest. */
export async function settledScroll() {
  let last = window.scrollY;
  for (let still = 0; still < 12; still++) {
    await new Promise(requestAnimationFrame);
    if (window.scrollY !== last) still = 0;
    last = window.scrollY;
  }
  return last;
}
