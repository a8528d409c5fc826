import type { Reader } from '../../reading/reader.js';
import type { Router } from '../routing/router.js';
import type { Scheduler } from '../time/scheduler.js';
import type { Transaction } from '../time/transaction.js';

/** A loop reads a press in one frame, React commits by the next, and effects run by the third. */
const FRAMES = 3;
const MIN_MS = 50;
const MAX_MS = 500;

/**
 * The last press that made the game act. A map that starts before the game has had its turn to
 * respond may be that response. The turn is counted in frames, since a slow render delays them too.
 */
export class ActedPress {
  private number = -1;
  private time = 0;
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
    const isRecent = age <= (this.framesLeft ? MAX_MS : MIN_MS);
    return isRecent && this.number === this.router.presses ? this.number : -1;
  }

  note(number: number, reader: Reader | undefined): void {
    if (number !== this.number || reader?.lastLoop) this.reader = reader;
    this.number = number;
    this.time = this.transaction.clock.now();
    if (!this.framesLeft) this.scheduler.atFrameEnd(this.countFrame);
    this.framesLeft = FRAMES;
  }

  noteRelease(number: number): void {
    // A real frame costs less to let run than to cancel, but a test rig shows that one is wanted.
    if (number === this.number && this.transaction.clock.isManual) this.forget();
  }

  /** A press that is over can reach no map, and needs no more frames. */
  private readonly forget = (): void => {
    this.number = -1;
    this.framesLeft = 0;
    this.reader = undefined;
    this.scheduler.cancelFrameEnd(this.countFrame);
  };

  private readonly countFrame = (): void => {
    const { reader, time } = this;
    // A loop with a low fixed rate may not have read the press yet.
    const isUnread = reader?.lastLoop && reader.time < time && this.scheduler.now - time < MAX_MS;
    if (isUnread || --this.framesLeft) this.scheduler.atFrameEnd(this.countFrame);
  };
}
