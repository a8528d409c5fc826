import { partsOf } from '../../core/model/controls/parse.js';
import type { Part } from '../../core/model/controls/resolve.js';
import type { PadSignal } from '../../react/screens/use-pad-signals.js';
import { DRAWING_WIDTH, STICK_TRAVEL } from './shapes.js';

/** Makes the listener that shows a pad's state in a diagram's DOM, starting from rest. */
export function lightUp(root: Element): (signal: PadSignal) => void {
  const down = new Map<string, number>();
  const lamps = Array.from(root.querySelectorAll('[data-chords]'), (element) => ({
    element,
    controls: partsOf(element.getAttribute('data-chords')!),
  }));
  const sticks = new Map(
    Array.from(root.querySelectorAll<SVGElement>('[data-stick]'), (cap) => [
      cap.dataset.stick,
      cap,
    ]),
  );
  const isHeld = (parts: readonly Part[]) =>
    parts.some(({ control, sides }) => (down.get(control) ?? 0) & sides);
  const relight = () => {
    for (const { element, controls } of lamps)
      element.toggleAttribute('data-pressed', controls.every(isHeld));
    for (const [control, cap] of sticks) cap.toggleAttribute('data-pressed', !!down.get(control!));
  };

  relight();
  for (const cap of sticks.values()) cap.removeAttribute('transform');
  return (signal) => {
    const { control, x, y } = signal;
    sticks
      .get(control)
      ?.setAttribute('transform', `translate(${x * STICK_TRAVEL} ${y * STICK_TRAVEL})`);
    if (signal.down === (down.get(control) ?? 0)) return;
    down.set(control, signal.down);
    relight();
  };
}

/** Draws a line from each callout to its control, again whenever the text wraps anew. */
export function drawLeaders(root: HTMLElement): (() => void) | undefined {
  const picture = root.querySelector<HTMLElement>('.rgi-diagram-pad')!;
  const rows = Array.from(root.querySelectorAll<HTMLElement>('[data-spot]'));
  const draw = () => {
    const scale = DRAWING_WIDTH / picture.offsetWidth;
    const lines = rows.map((row) => {
      const [x, y] = row.dataset.spot!.split(',').map(Number) as [number, number];
      const edge = (x < 0 ? -1 : 1) * (DRAWING_WIDTH / 2);
      const top = (row.offsetTop + row.offsetHeight / 2 - picture.offsetTop) * scale;
      return `M${edge * 1.14} ${top}H${edge * 1.04}L${x} ${y}`;
    });
    if (picture.offsetWidth)
      root.querySelector('.rgi-diagram-leaders')!.setAttribute('d', lines.join(''));
  };
  if (typeof ResizeObserver === 'undefined') return undefined;
  const observer = new ResizeObserver(draw);
  for (const element of [root, ...rows]) observer.observe(element);
  return () => observer.disconnect();
}
