interface Entry<T> {
  listener: ((event: T) => void) | undefined;
}

/**
 * Listeners that are safe to add and remove during dispatch: one that is added waits for the next
 * event, and one that is removed is not called again. Dispatch allocates nothing.
 */
export class Observers<T = void> {
  size = 0;
  private entries: Entry<T>[] = [];

  /** With no `onError`, a listener's error goes to whoever notifies. */
  constructor(private readonly onError?: (error: unknown) => void) {}

  readonly add = (listener: (event: T) => void): (() => void) => {
    const entry: Entry<T> = { listener };
    this.entries.push(entry);
    this.size++;
    return () => {
      if (!entry.listener) return;
      entry.listener = undefined;
      // Sweeping only when half are gone keeps the removal of thousands linear.
      if (--this.size * 2 <= this.entries.length)
        this.entries = this.entries.filter((other) => other.listener);
    };
  };

  readonly notify = (event: T): void => {
    const { entries } = this;
    for (let i = 0, { length } = entries; i < length; i++) {
      const { listener } = entries[i]!;
      try {
        listener?.(event);
      } catch (error) {
        if (!this.onError) throw error;
        this.onError(error);
      }
    }
  };
}
