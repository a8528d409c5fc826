import { getPerformance } from '../../support/globals.js';

/** Time and animation frames, so that tests can supply their own. */
export interface Clock {
  /** It moves only when a test says, so no input is ever waiting behind a slow frame. */
  readonly isManual?: boolean;
  now(): number;
  /** When a DOM event happened, on this clock. */
  timeOf(event: Event): number;
  /** Returns what `cancelFrame` takes. */
  requestFrame(callback: (timestamp: number) => void): number;
  cancelFrame(handle: number): void;
}

const hasFrames = () => typeof requestAnimationFrame === 'function';

/** For Node. Apart from `requestFrame`, where its closure would cost an allocation on every frame. */
function requestTimedFrame(callback: (timestamp: number) => void): number {
  return Number(setTimeout(() => callback(getPerformance().now()), 16));
}

/** Each window has its own clock, and their origins drift apart in sleep, so this goes by the event's age. */
function timeOf(event: Event): number {
  if (event.isTrusted && event instanceof Event) return event.timeStamp;
  // A synthetic event is stamped when it is made, and in jsdom on another clock.
  const view = event.isTrusted && (event as UIEvent).view;
  const age = view ? Math.max(0, view.performance.now() - event.timeStamp) : 0;
  return getPerformance().now() - age;
}

export const realClock: Clock = {
  now: () => getPerformance().now(),
  timeOf,
  requestFrame: (callback) =>
    hasFrames() ? requestAnimationFrame(callback) : requestTimedFrame(callback),
  cancelFrame: (handle) => (hasFrames() ? cancelAnimationFrame(handle) : clearTimeout(handle)),
};
