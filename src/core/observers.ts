interface Entry<T> {
  readonly listener: (event: T) => void;
  removed: boolean;
}

/**
 * Listeners that are safe to add and remove during dispatch: one that is added waits for the next
 * event, and one that is removed is not called again. Dispatch allocates nothing.
 */
export class Observers<T = void> {
  private entries: readonly Entry<T>[] = [];

  constructor(private readonly onError: (error: unknown) => void) {}

  get size(): number {
    return this.entries.length;
  }

  add(listener: (event: T) => void): () => void {
    const entry = { listener, removed: false };
    this.entries = [...this.entries, entry];
    return () => {
      entry.removed = true;
      this.entries = this.entries.filter((other) => other !== entry);
    };
  }

  readonly notify = (event: T): void => {
    const { entries } = this;
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]!;
      try {
        if (!entry.removed) entry.listener(event);
      } catch (error) {
        this.onError(error);
      }
    }
  };
}
