import { DEV } from './dev.js';
import { EngineError } from './engine-error.js';

/**
 * Narrows a type. In development a false condition throws an `EngineError` with the code
 * `'assertion-failed'`. In production it does nothing.
 */
export function devAssert(condition: unknown, message: string): asserts condition {
  if (DEV && !condition) throw new EngineError(message, { code: 'assertion-failed' });
}
