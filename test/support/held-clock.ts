import { onTestFinished, vi } from 'vitest';

/**
 * Stamps real input by a clock that the test moves, so a slow machine makes no pause between two
 * events. Returns what moves it.
 */
export function holdClock() {
  let now = performance.now();
  const spies = [
    vi.spyOn(performance, 'now').mockImplementation(() => now),
    vi.spyOn(Event.prototype, 'timeStamp', 'get').mockImplementation(() => now),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  return (ms: number) => (now += ms);
}
