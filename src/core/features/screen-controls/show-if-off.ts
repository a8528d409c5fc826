import type { Signal } from '../../runtime/signals/signal.js';
import type { Needs } from '../parts.js';

/** Marks an on-screen control while no action can hear it. Returns what stops that. */
export function showIfOff(
  { routes, router }: Needs<'routes' | 'router'>,
  element: HTMLElement,
  signals: readonly Signal[],
): () => void {
  const show = (isOff: boolean) => {
    if (isOff === element.hasAttribute('data-off')) return;
    element.toggleAttribute('data-off', isOff);
    if (isOff) element.setAttribute('aria-disabled', 'true');
    else element.removeAttribute('aria-disabled');
  };
  // A touch brings a blurred window back, so that is no obstacle.
  const isUnheard = ({ control, unit }: Signal) =>
    routes
      .sourcesOf(control)
      .every((source) => (routes.obstacle(source, unit) ?? 'away') !== 'away');
  const update = () => show(signals.every(isUnheard));
  const stop = router.reroutes.add(update);
  update();
  return () => {
    stop();
    show(false);
  };
}
