import { GraphicsError, WorkerError } from '../../core/support/engine-error.js';
import { claimError } from '../../worker/claim-error.js';
import { useLatest } from '../internal/effects.js';
import { useWatch, type Watched } from './use-watch.js';

/** The options of `useWatchCanvas`. */
export interface UseWatchCanvasOptions {
  /** Called when the context is lost. */
  readonly onLost?: (() => unknown) | undefined;
  /** Make your textures, buffers and shaders again here. Play resumes once it is done. */
  readonly onRestored?: (() => unknown) | undefined;
  /**
   * `false` is for an engine that cannot draw again after a loss, such as Phaser before 3.80. The
   * loss is then a crash, whose retry starts the game anew. Defaults to `true`.
   */
  readonly canRestore?: boolean | undefined;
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
        const error = new GraphicsError('The canvas lost its context.', { code, cause });
        if (latest.current.canRestore === false) watch.crash(error);
        else watch.interrupt(error);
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

/** The options of `useWatchGpuDevice`. */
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

/**
 * Crashes the boundary when a worker throws, cannot start, or sends a message that cannot be read.
 *
 * @param worker - The worker or a ref to it. `null` watches nothing.
 */
export function useWatchWorker(worker: Watched<Worker>): void {
  useWatch(worker, (target, watch) => {
    const fail = (event: Partial<ErrorEvent>, fallback: string) => {
      const { message, filename, lineno, error } = event;
      const cause: unknown = error ?? event;
      const context = filename ? { filename, line: lineno } : {};
      watch.report(new WorkerError(message || fallback, { cause, context }));
    };
    watch.on(
      target,
      'error',
      (event) => claimError(event) && fail(event, 'The worker could not start.'),
    );
    watch.on(target, 'messageerror', (event) => fail(event, 'A message could not be read.'));
  });
}
