/** Wraps a cleanup so that calling it again does nothing. */
export function once(cleanup: () => void): () => void {
  let done = false;
  return () => {
    if (done) return;
    done = true;
    cleanup();
  };
}

/** One cleanup that runs several, in order. */
export function allOf(...cleanups: readonly ((() => void) | undefined)[]): () => void {
  return () => {
    for (const cleanup of cleanups) cleanup?.();
  };
}

type EventMap = WindowEventMap & DocumentEventMap;

/** Adds an event listener, for as long as its owner lives. */
export interface Listen {
  <Type extends keyof EventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: EventMap[Type]) => void,
    options?: AddEventListenerOptions,
  ): void;
  (
    target: EventTarget,
    type: string,
    listener: (event: Event) => void,
    options?: AddEventListenerOptions,
  ): void;
}

/** Collects what must be undone, such as DOM listeners, and undoes it all at once. */
export class Cleanups {
  private readonly cleanups: (() => void)[] = [];

  readonly listen: Listen = (
    target: EventTarget,
    type: string,
    listener: EventListener,
    options?: AddEventListenerOptions,
  ) => {
    target.addEventListener(type, listener, options);
    this.add(() => target.removeEventListener(type, listener, options));
  };

  add(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  readonly run = (): void => {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  };
}

/** For events that must arrive even when the page stops their propagation. */
export const CAPTURE = { capture: true };
