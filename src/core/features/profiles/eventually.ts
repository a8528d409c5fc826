/** A value or a promise of it. A synchronous storage is used synchronously, with no promise. */
export type Eventually<Value> = Value | Promise<Value>;

export function after<Value, Result>(
  answer: Value | PromiseLike<Value>,
  next: (value: Value) => Eventually<Result>,
): Eventually<Result> {
  return (answer as Partial<PromiseLike<Value>> | undefined)?.then
    ? Promise.resolve(answer).then(next)
    : next(answer as Value);
}

/** Calls `onDone` or `onError` when the work ends. Returns whether the work is still pending. */
export function attempt<Value>(
  work: () => Eventually<Value>,
  onDone: (value: Value) => void,
  onError: (error: unknown) => void,
): boolean {
  let result;
  try {
    result = work();
  } catch (error) {
    onError(error);
    return false;
  }
  if (result instanceof Promise) result.then(onDone, onError);
  else onDone(result);
  return result instanceof Promise;
}
