/** A storage may answer at once or later, and one that answers at once must not be made to wait. */
export type Eventually<Value> = Value | Promise<Value>;

export function after<Value, Result>(
  answer: Value | PromiseLike<Value>,
  next: (value: Value) => Eventually<Result>,
): Eventually<Result> {
  return (answer as Partial<PromiseLike<Value>> | undefined)?.then
    ? Promise.resolve(answer).then(next)
    : next(answer as Value);
}

/** Calls one of the two when the work ends. Returns whether that is still to come. */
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
