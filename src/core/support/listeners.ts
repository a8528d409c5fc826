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

/** Remembers how to remove each listener that it adds. */
export class Listeners {
  private readonly cleanups: (() => void)[] = [];

  readonly on: Listen = (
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

  readonly removeAll = (): void => {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  };
}

/** For events that must arrive even when the page stops their propagation. */
export const CAPTURE = { capture: true };
