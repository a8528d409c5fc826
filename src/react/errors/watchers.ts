import { AudioError, GraphicsError, WorkerError } from '../../core/support/engine-error.js';
import { useLatest } from '../internal/effects.js';
import { useWatch, type Watched } from './use-watch.js';

export interface UseWatchCanvasOptions {
  /** Called when the context is lost. */
  readonly onLost?: (() => unknown) | undefined;
  /** Make your textures, buffers and shaders again here. Play resumes once it is done. */
  readonly onRestored?: (() => unknown) | undefined;
}

/**
 * Interrupts the game while a canvas has lost its context, and asks the browser to restore it.
 *
 * @param canvas - The canvas or a ref to it. `null` watches nothing.
 */
export function useWatchCanvas(
  canvas: Watched<HTMLCanvasElement | OffscreenCanvas>,
  options: UseWatchCanvasOptions = {},
): void {
  const latest = useLatest(options);
  useWatch(canvas, (target, watch) => {
    let losses = 0;
    for (const prefix of ['webgl', '']) {
      watch.on(target, `${prefix}contextlost`, (cause) => {
        // Renderers lose their context on purpose when the canvas is gone.
        if ('isConnected' in target && !target.isConnected) return;
        // WebGL restores only if the default is prevented, and a 2D context only if it is not.
        if (prefix) cause.preventDefault();
        losses++;
        const code = 'webgl-context-lost';
        watch.interrupt(new GraphicsError('The canvas lost its context.', { code, cause }));
        void watch.call(latest.current.onLost);
      });
      watch.on(target, `${prefix}contextrestored`, () => {
        const before = losses;
        const { onRestored } = latest.current;
        if (!onRestored) return watch.end();
        void watch.call(onRestored).then(() => losses === before && watch.end());
      });
    }
  });
}

/** The part of a `GPUDevice` that is watched, so that no WebGPU types are needed. */
export interface LosableDevice {
  readonly lost: PromiseLike<{ readonly reason?: string | undefined; readonly message: string }>;
}

export interface UseWatchGpuDeviceOptions {
  /** Request a new adapter and device here. Play resumes when the hook is given the new device. */
  readonly onLost?: (() => unknown) | undefined;
}

/**
 * Interrupts the game from the loss of a WebGPU device until it is replaced. `destroy()` is no
 * loss.
 *
 * @param device - The `GPUDevice` or a ref to it. `null` watches nothing.
 */
export function useWatchGpuDevice(
  device: Watched<LosableDevice>,
  options: UseWatchGpuDeviceOptions = {},
): void {
  const latest = useLatest(options);
  useWatch(device, (target, watch) => {
    void target.lost.then((cause) => {
      if (!watch.isCurrent || cause.reason === 'destroyed') return;
      const message = cause.message || 'The GPU device was lost.';
      watch.interrupt(new GraphicsError(message, { code: 'webgpu-device-lost', cause }));
      void watch.call(latest.current.onLost);
    });
  });
}

/** A context that is allowed to play also starts out suspended, until the sound device is open. */
const AUDIO_GRACE_MS = 500;

/**
 * Interrupts the game when an `AudioContext` has been suspended or interrupted for 500 ms, and
 * resumes it from the player's next click or key. Pass `null` while you suspend it yourself.
 *
 * @param context - The context or a ref to it. `null` watches nothing.
 */
export function useWatchAudio(context: Watched<AudioContext>): void {
  useWatch(context, (target, watch) => {
    const { clock, timers } = watch.engine.transaction;
    const isBlocked = () => /suspended|interrupted/.test(target.state);
    // It stays pending without a gesture, and rejects during a phone call. The state tells either way.
    const resume = () => void (isBlocked() && target.resume().catch(() => {}));
    /** Until then, the click may be the very one with which the game suspends it. */
    let isOverdue = false;
    const timer = {
      at: 0,
      run() {
        isOverdue = true;
        const message = `The AudioContext is ${target.state}.`;
        watch.interrupt(new AudioError(message, { code: 'audio-suspended' }), resume);
      },
    };
    const check = () => {
      timer.at = clock.now() + AUDIO_GRACE_MS;
      if (isBlocked()) return timers.start(timer);
      isOverdue = false;
      timers.stop(timer);
      watch.end();
    };
    check();
    watch.on(target, 'statechange', check);
    // A gamepad press is no gesture in most browsers, so sound may have to wait for a later one.
    for (const type of ['click', 'keyup']) watch.on(window, type, () => isOverdue && resume());
    watch.onStop(() => timers.stop(timer));
  });
}

/**
 * Crashes the boundary when a worker throws, cannot start, or sends a message that cannot be read.
 *
 * @param worker - The worker or a ref to it. `null` watches nothing.
 */
export function useWatchWorker(worker: Watched<Worker>): void {
  useWatch(worker, (target, watch) => {
    const fail = (cause: Partial<ErrorEvent>, fallback: string) => {
      const { message, filename, lineno } = cause;
      const context = filename ? { filename, line: lineno } : {};
      watch.report(new WorkerError(message || fallback, { cause, context }));
    };
    watch.on(target, 'error', (event) => {
      // Otherwise the window hears of it as well.
      event.preventDefault();
      fail(event, 'The worker could not start.');
    });
    watch.on(target, 'messageerror', (event) => fail(event, 'A message could not be read.'));
  });
}
