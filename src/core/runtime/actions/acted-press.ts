import type { Reader } from '../../reading/reader.js';
import type { Router } from '../routing/router.js';
import type { Scheduler } from '../time/scheduler.js';
import type { Transaction } from '../time/transaction.js';

/** A loop reads a press in one frame, React commits by the next, and effects run by the third. */
const FRAMES = 3;
const MIN_MS = 50;
const MAX_MS = 500;

/**
 * Remembers the last press that triggered an action, so that a menu which the press opens does not
 * get it too. The window is counted in frames, since a slow render delays the menu as well.
 */
export class ActedPress {
  private number = -1;
  /** When the first frame after the press began. The press itself may have waited out a stall. */
  private time = 0;
  private hasSeenFrame = false;
  private pressTime = 0;
  private framesLeft = 0;
  private reader: Reader | undefined = undefined;

  constructor(
    private readonly transaction: Transaction,
    private readonly scheduler: Scheduler,
    private readonly router: Router,
  ) {
    router.cancellations.add(this.forget);
  }

  /** The number of the press that a map which starts now must not see, or -1. */
  get cause(): number {
    const age = this.transaction.clock.now() - this.time;
    const isRecent = !this.hasSeenFrame || age <= (this.framesLeft ? MAX_MS : MIN_MS);
    return isRecent && this.number === this.router.presses ? this.number : -1;
  }

  note(number: number, reader: Reader | undefined): void {
    if (number !== this.number || reader?.lastLoop) this.reader = reader;
    this.number = number;
    this.pressTime = this.transaction.time;
    this.hasSeenFrame = false;
    if (!this.framesLeft) this.scheduler.atFrameEnd(this.countFrame);
    this.framesLeft = FRAMES;
  }

  noteRelease(number: number): void {
    // Letting a real frame run is cheaper than canceling it, but a test would see it as pending.
    if (number === this.number && this.transaction.clock.isManual) this.forget();
  }

  /** A press that has ended cannot reach a new map, so its frames need no counting. */
  private readonly forget = (): void => {
    this.number = -1;
    this.framesLeft = 0;
    this.reader = undefined;
    this.scheduler.cancelFrameEnd(this.countFrame);
  };

  private readonly countFrame = (): void => {
    const { reader, pressTime, scheduler } = this;
    if (!this.hasSeenFrame) this.time = scheduler.now;
    this.hasSeenFrame = true;
    // A loop with a low fixed rate may not have read the press yet.
    const isUnread =
      reader?.lastLoop && reader.time < pressTime && scheduler.now - this.time < MAX_MS;
    if (isUnread || --this.framesLeft) scheduler.atFrameEnd(this.countFrame);
  };
}
