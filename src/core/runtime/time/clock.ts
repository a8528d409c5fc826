import { getPerformance } from '../../support/globals.js';

/** Time and animation frames, so that tests can supply their own. */
export interface Clock {
  /** A manual clock moves only when a test advances it, so it never stalls. */
  readonly isManual?: boolean;
  now(): number;
  /** When a DOM event happened, on this clock. */
  timeOf(event: Event): number;
  /** Returns a handle for `cancelFrame`. */
  requestFrame(callback: (timestamp: number) => void): number;
  cancelFrame(handle: number): void;
}

const hasFrames = () => typeof requestAnimationFrame === 'function';

/** Fakes a frame in Node. Inside `requestFrame`, this closure would allocate on every frame. */
function requestTimedFrame(callback: (timestamp: number) => void): number {
  return Number(setTimeout(() => callback(getPerformance().now()), 16));
}

/**
 * Times an event. One from another window is timed by its age, since windows' clocks drift apart.
 */
function timeOf(event: Event): number {
  // A synthetic event is stamped when it is made, and in jsdom on another clock.
  if (!event.isTrusted) return getPerformance().now();
  const { timeStamp } = event;
  if (event instanceof Event) return timeStamp;
  const { view } = event as UIEvent;
  const age = view ? Math.max(0, view.performance.now() - timeStamp) : 0;
  return getPerformance().now() - age;
}

export const realClock: Clock = {
  now: () => getPerformance().now(),
  timeOf,
  requestFrame: (callback) =>
    hasFrames() ? requestAnimationFrame(callback) : requestTimedFrame(callback),
  cancelFrame: (handle) => (hasFrames() ? cancelAnimationFrame(handle) : clearTimeout(handle)),
};
