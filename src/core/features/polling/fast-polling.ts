import { Cleanups, once } from '../../support/cleanups.js';
import { remove } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

export interface GamepadPollingOptions {
  /** Polls a second. Browsers run no timer faster than 250. Defaults to 250. */
  readonly hz?: number | undefined;
}

type Host = Needs<'scheduler' | 'units' | 'page'>;

/** One timer for a manager, at the highest rate that anyone wants. */
const pollerOf = /* @__PURE__ */ onePer(({ scheduler, units, page }: Host) => {
  const rates: number[] = [];
  const cleanups = new Cleanups();
  let timer: ReturnType<typeof setInterval> | undefined;
  let rate = 0;

  function update(): void {
    const isSeen = page.view?.document.visibilityState !== 'hidden';
    const wanted = units.pads.length && isSeen ? Math.max(0, ...rates) : 0;
    scheduler.hasOwnRate = rates.length > 0;
    if (wanted === rate) return;
    rate = wanted;
    clearInterval(timer);
    if (rate) timer = setInterval(scheduler.tick, 1000 / rate);
  }

  return (hz: number) => {
    if (rates.push(hz) === 1) {
      cleanups.add(units.changes.add(update));
      if (typeof document !== 'undefined') cleanups.listen(document, 'visibilitychange', update);
    }
    update();
    return once(() => {
      remove(rates, hz);
      if (!rates.length) cleanups.run();
      update();
    });
  };
});

/** Polls between frames, while a pad is connected and the page is visible. Returns what stops it. */
export function pollBetweenFrames(host: Host, { hz = 250 }: GamepadPollingOptions): () => void {
  return pollerOf(host)(hz);
}
