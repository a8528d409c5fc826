type EventMap = WindowEventMap & DocumentEventMap;

/** Remembers how to remove each listener that it adds. */
export class Listeners {
  private readonly cleanups: (() => void)[] = [];

  on<Type extends keyof EventMap>(
    target: EventTarget,
    type: Type,
    listener: (event: EventMap[Type]) => void,
    options?: AddEventListenerOptions,
  ): void {
    target.addEventListener(type, listener as EventListener, options);
    this.add(() => target.removeEventListener(type, listener as EventListener, options));
  }

  add(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  readonly removeAll = (): void => {
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  };
}

/** For events that must arrive even when the page stops their propagation. */
export const CAPTURE = { capture: true };
