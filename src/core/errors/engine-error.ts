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
  override name = 'EngineError';
  /** A stable name for the kind of failure. Defaults to `'unknown'`. */
  readonly code: string;
  /** Facts that help to find the fault. */
  readonly context: Readonly<Record<string, unknown>>;

  constructor(message: string, options: EngineErrorOptions = {}) {
    super(message, options);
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
