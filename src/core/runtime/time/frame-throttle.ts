import type { Scheduler } from './scheduler.js';
import type { Transaction } from './transaction.js';

/** Calls back at once for button changes, and at most once a frame for analog ones. */
export class FrameThrottle {
  private isDue = false;
  private isDeferred = false;
  private awaitsFrame = false;

  constructor(
    private readonly host: { readonly transaction: Transaction; readonly scheduler: Scheduler },
    private readonly callback: () => void,
  ) {}

  /** Calls back when the current input has been routed. */
  now(): void {
    this.isDue = true;
    if (this.isDeferred) return;
    this.isDeferred = true;
    this.host.transaction.defer(this.runDeferred);
  }

  /** Calls back now if this frame has had no call, and otherwise when the frame ends. */
  soon(): void {
    if (!this.awaitsFrame && !this.host.scheduler.inFrame) this.now();
    this.nextFrame();
  }

  nextFrame(): void {
    this.isDue = true;
    this.awaitFrame();
  }

  cancel(): void {
    this.isDue = this.awaitsFrame = false;
    this.host.scheduler.cancelFrameEnd(this.runAtFrameEnd);
  }

  private awaitFrame(): void {
    if (this.awaitsFrame) return;
    this.awaitsFrame = true;
    this.host.scheduler.atFrameEnd(this.runAtFrameEnd);
  }

  private run(): void {
    if (!this.isDue) return;
    this.isDue = false;
    this.callback();
  }

  private readonly runDeferred = (): void => {
    this.isDeferred = false;
    this.run();
  };

  private readonly runAtFrameEnd = (): void => {
    this.awaitsFrame = false;
    if (this.isDue) this.awaitFrame();
    this.run();
  };
}
