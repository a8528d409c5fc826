import { shallowEqual } from '../../support/snapshots.js';
import type { ActionView } from './action-view.js';
import type { Lasting, LastingStates } from './shown-action.js';
import { tracedSelect, type Read, type Select } from './traced-select.js';

/** One selector of a view. It runs only when something that it read has changed. */
export class Selection<Selected> {
  private last: { select: Select<Selected>; states: LastingStates; result: Selected } | undefined;
  private reads: readonly Read[] = [];
  private listener: (() => void) | undefined;
  private readonly unwatches = new Map<string, () => void>();

  constructor(private readonly view: ActionView) {}

  /** The same result as before while it is equal one level deep. */
  get(select: Select<Selected>, states = this.view.states): Selected {
    const { last } = this;
    const valueIn = (all: LastingStates, [name, field]: Read) => (all[name] as Lasting)[field];
    const isCurrent =
      last?.select === select &&
      this.reads.every((read) => valueIn(states, read) === valueIn(last.states, read));
    if (isCurrent) return last.result;
    const [fresh, reads] = tracedSelect(select, states);
    const result = last && shallowEqual(last.result, fresh) ? last.result : fresh;
    this.last = { select, states, result };
    this.reads = reads;
    this.watchReads();
    return result;
  }

  /** The listener should call `get`. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    const stop = this.view.start();
    this.notify();
    return () => {
      this.listener = undefined;
      this.unwatchAll();
      stop();
    };
  };

  /** Reads are only added in between, since React may throw away the render that made them. */
  private readonly notify = (): void => {
    this.listener?.();
    this.watchReads();
    for (const [key, unwatch] of this.unwatches) {
      if (this.reads.some((read) => read.join() === key)) continue;
      this.unwatches.delete(key);
      unwatch();
    }
  };

  private watchReads(): void {
    const { view, unwatches } = this;
    for (const read of this.listener ? this.reads : []) {
      const [name, field] = read;
      if (!unwatches.has(read.join()))
        unwatches.set(read.join(), view.watch(view.actions.get(name)!, field, this.notify));
    }
  }

  private unwatchAll(): void {
    for (const unwatch of this.unwatches.values()) unwatch();
    this.unwatches.clear();
  }
}
