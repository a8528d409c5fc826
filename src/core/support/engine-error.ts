export interface EngineErrorOptions {
  /** A stable name for the kind of failure. Each class has its own default. */
  readonly code?: string;
  /** What was thrown in the first place. */
  readonly cause?: unknown;
  /** Facts that help to find the fault, such as the map and action. */
  readonly context?: Readonly<Record<string, unknown>>;
}

/** The base of every error that this package throws or reports. Games can extend it. */
export class EngineError extends Error {
  /** The name of its class, which a minifier leaves alone. */
  override name = 'EngineError';
  /** A stable name for the kind of failure. Defaults to `'unknown'`. */
  readonly code: string;
  /** Facts that help to find the fault. */
  readonly context: Readonly<Record<string, unknown>>;
  /** A crash report as JSON text, where a recorder is running. Screens offer it as a download. */
  declare report?: string | undefined;

  constructor(message: string, options: EngineErrorOptions = {}) {
    super(message);
    // Chromium before 93 ignores the option.
    if ('cause' in options)
      Object.defineProperty(this, 'cause', {
        value: options.cause,
        writable: true,
        configurable: true,
      });
    this.code = options.code ?? 'unknown';
    this.context = options.context ?? {};
  }
}

/** A programmer's mistake in a control, binding, map or option. The message names the remedy. */
export class BindingError extends EngineError {
  override name = 'BindingError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'invalid-binding', ...options });
  }
}

/** An input device failed or went away. */
export class DeviceError extends EngineError {
  override name = 'DeviceError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'device-failed', ...options });
  }
}

/** WebGL or WebGPU is lost or unavailable. The code defaults to `'graphics-failed'`. */
export class GraphicsError extends EngineError {
  override name = 'GraphicsError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'graphics-failed', ...options });
  }
}

/** A file or a module could not be loaded. The code defaults to `'asset-failed'`. */
export class AssetError extends EngineError {
  override name = 'AssetError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'asset-failed', ...options });
  }
}

/** Sound is blocked or has failed. The code defaults to `'audio-failed'`. */
export class AudioError extends EngineError {
  override name = 'AudioError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'audio-failed', ...options });
  }
}

/** Saving or loading failed, or storage is full or blocked. The code defaults to `'storage-failed'`. */
export class StorageError extends EngineError {
  override name = 'StorageError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'storage-failed', ...options });
  }
}

/** A worker threw, or could not start. The code defaults to `'worker-crashed'`. */
export class WorkerError extends EngineError {
  override name = 'WorkerError';

  constructor(message: string, options?: EngineErrorOptions) {
    super(message, { code: 'worker-crashed', ...options });
  }
}
