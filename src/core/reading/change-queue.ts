import { Change, MOTION } from './change.js';

/** A power of two. Beyond it, the oldest changes lose their timing and go into the totals. */
const CAPACITY = 512;
/** Wraps an index, with no division. */
const WRAP = CAPACITY - 1;
const MERGE_WINDOW_MS = 1;

/** A bounded queue of changes in order of time. It reuses its records. */
export class ChangeQueue {
  size = 0;
  private readonly ring: Change[] = [];
  private head = 0;

  get isFull(): boolean {
    return this.size === CAPACITY;
  }

  /** The oldest change. It is valid until the next `push`. */
  get first(): Change | undefined {
    return this.size ? this.ring[this.head] : undefined;
  }

  dropFirst(): void {
    // Starting over when empty keeps the ring as small as the busiest read.
    this.head = --this.size ? (this.head + 1) & WRAP : 0;
  }

  /** Adds motion to the newest change, if that is the same motion a moment earlier. */
  merge(change: Change): boolean {
    const last =
      this.size && change.flags & MOTION && this.ring[(this.head + this.size - 1) & WRAP];
    if (!last || last.index !== change.index || last.flags !== change.flags) return false;
    if (last.control !== change.control || change.time - last.time >= MERGE_WINDOW_MS) return false;
    last.x += change.x;
    last.y += change.y;
    return true;
  }

  push(change: Change): void {
    const { ring, head } = this;
    let at = this.size++;
    const record = (ring[(head + at) & WRAP] ??= new Change());
    record.copy(change);
    // An event can arrive after a poll that is stamped later. It goes to its place in time.
    for (; at > 0 && ring[(head + at - 1) & WRAP]!.time > record.time; at--) {
      ring[(head + at) & WRAP] = ring[(head + at - 1) & WRAP]!;
    }
    ring[(head + at) & WRAP] = record;
  }
}
