import { isObject, isText } from '../../support/predicates.js';

/** An error as plain data. */
export interface ReportedError {
  readonly name: string;
  readonly message: string;
  readonly code?: string | undefined;
  readonly stack?: string | undefined;
  readonly context?: unknown;
}

const MAX_CAUSES = 8;
const MAX_CONTEXT_LENGTH = 10_000;

/** A report must be made whatever the game threw: a cycle, a BigInt, a whole scene. */
function toPlain(value: unknown): unknown {
  try {
    const text = JSON.stringify(value) ?? 'null';
    return text.length > MAX_CONTEXT_LENGTH ? '(too large)' : JSON.parse(text);
  } catch {
    return '(not JSON)';
  }
}

export function describeError(thrown: unknown): ReportedError {
  if (!isObject(thrown) || !isText(thrown.message))
    return {
      name: typeof thrown,
      message: isText(thrown) ? thrown : JSON.stringify(toPlain(thrown)),
    };
  const { name, message, code, stack, context } = thrown;
  return {
    name: isText(name) ? name : 'Error',
    message,
    code: isText(code) ? code : undefined,
    stack: isText(stack) ? stack : undefined,
    context: context === undefined ? undefined : toPlain(context),
  };
}

export function describeErrors(thrown: unknown): ReportedError[] {
  const chain = [thrown];
  for (let at = thrown; isObject(at) && at.cause !== undefined; chain.push((at = at.cause)))
    if (chain.length > MAX_CAUSES || chain.includes(at.cause)) break;
  return chain.map(describeError);
}
