import { differencesBetween, revert } from '../../model/profile/differences.js';
import type { Profiles } from '../../model/profile/format.js';
import type { Clock } from '../../runtime/time/clock.js';

/** Two tabs' writes this close together were made without either seeing the other. */
const RACE_MS = 1000;

interface Write {
  readonly time: number;
  readonly before: Profiles;
  readonly after: Profiles;
}

const redo = (players: Profiles, { before, after }: Write) =>
  revert(players, differencesBetween(after, before)) ?? players;

/**
 * Remembers this tab's last writes, in case another tab overwrites them. No lock can prevent that
 * with `localStorage`, since each tab reads its own cached copy.
 */
export class RecentWrites {
  private writes: Write[] = [];

  constructor(private readonly clock: Clock) {}

  add(before: Profiles, after: Profiles): void {
    this.forgetOld();
    this.writes.push({ time: this.clock.now(), before, after });
  }

  /** Returns the edit that restores what `stored` has lost, if it has lost anything. */
  findRepair(stored: Profiles): ((players: Profiles) => Profiles) | undefined {
    this.forgetOld();
    const { writes } = this;
    // Profiles that are just as they were before a write mean that it was undone on purpose.
    const isUndone = writes.some(({ before }) => !differencesBetween(before, stored).size);
    if (isUndone || writes.reduce(redo, stored) === stored) return undefined;
    return (players) => writes.reduce(redo, players);
  }

  clear(): void {
    this.writes = [];
  }

  private forgetOld(): void {
    const now = this.clock.now();
    this.writes = this.writes.filter(({ time }) => now - time < RACE_MS);
  }
}
