import { EngineError } from './engine-error.js';

/** Wraps anything that was thrown in an `EngineError`, and keeps it as the `cause`. */
export function toEngineError(thrown: unknown): EngineError {
  if (thrown instanceof EngineError) return thrown;
  const message = thrown instanceof Error ? thrown.message : 'A value that is no error was thrown.';
  return new EngineError(message, { cause: thrown });
}
