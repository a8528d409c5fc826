import type { Engine } from '../engine.js';

/** Calls back at once for button changes, and at most once a frame for analog ones. */
export class FrameThrottle {
  #isDue = false;
  #isDeferred = false;
  #awaitsFrame = false;
  readonly #engine: Engine;
  readonly #callback: () => void;

  constructor(engine: Engine, callback: () => void) {
    this.#engine = engine;
    this.#callback = callback;
  }

  /** Calls back when the current input has been routed. */
  now(): void {
    this.#isDue = true;
    if (this.#isDeferred) return;
    this.#isDeferred = true;
    this.#engine.defer(this.#runDeferred, undefined);
  }

  /** Calls back now if this frame has had no call, and otherwise when the frame ends. */
  soon(): void {
    if (!this.#awaitsFrame && !this.#engine.scheduler.inFrame) this.now();
    this.nextFrame();
  }

  nextFrame(): void {
    this.#isDue = true;
    this.#awaitFrame();
  }

  cancel(): void {
    this.#isDue = this.#awaitsFrame = false;
    this.#engine.scheduler.cancelFrameEnd(this.#runAtFrameEnd);
  }

  #awaitFrame(): void {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    this.#engine.scheduler.atFrameEnd(this.#runAtFrameEnd);
  }

  #run(): void {
    if (!this.#isDue) return;
    this.#isDue = false;
    this.#callback();
  }

  readonly #runDeferred = (): void => {
    this.#isDeferred = false;
    this.#run();
  };

  readonly #runAtFrameEnd = (): void => {
    this.#awaitsFrame = false;
    if (this.#isDue) this.#awaitFrame();
    this.#run();
  };
}
