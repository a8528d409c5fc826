import type { ErrorReporter } from '../../runtime/errors/error-reporter.js';
import type { Scope } from '../../runtime/errors/scope.js';

/** What a guarded callback returns: its own result, or `undefined` if it failed or was skipped. */
export type Guarded<Result> =
  Result extends Promise<infer Value> ? Promise<Value | undefined> : Result | undefined;

/** Reports the failure of a promise or a callback, and skips the callback while a screen is up. */
export function guardWith(
  errors: ErrorReporter,
  scope: (Scope & { readonly isMounted: boolean }) | undefined,
  work: PromiseLike<unknown> | ((...args: unknown[]) => unknown),
): unknown {
  const report = (error: unknown) => errors.report(error, scope);
  if (typeof work !== 'function') return Promise.resolve(work).catch(report);
  let isStopped = false;
  const fail = (error: unknown) => {
    // A boundary holds it back itself, and only until it recovers.
    isStopped = !scope?.isMounted;
    report(error);
  };
  return function (this: unknown, ...args: unknown[]) {
    if (isStopped || scope?.interrupted) return undefined;
    try {
      const result = work.apply(this, args);
      return result instanceof Promise ? result.catch(fail) : result;
    } catch (error) {
      return fail(error);
    }
  };
}
