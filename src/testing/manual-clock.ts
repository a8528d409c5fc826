import type { Clock } from '../core/runtime/time/clock.js';

/** A clock that moves, and runs frames, only when it is told to. */
export class ManualClock implements Clock {
  readonly isManual = true;
  time = 0;
  private frames = new Map<number, (timestamp: number) => void>();
  private handles = 0;

  get hasFrameRequest(): boolean {
    return this.frames.size > 0;
  }

  now(): number {
    return this.time;
  }

  timeOf(): number {
    return this.time;
  }

  requestFrame(callback: (timestamp: number) => void): number {
    this.frames.set(++this.handles, callback);
    return this.handles;
  }

  cancelFrame(handle: number): void {
    this.frames.delete(handle);
  }

  runFrame(): void {
    const last = this.handles;
    for (const [handle, callback] of this.frames) {
      if (handle > last) break;
      this.frames.delete(handle);
      callback(this.time);
    }
  }
}
