import type { EngineError } from '../../core/support/engine-error.js';

/** What a developer wants to know, as plain text. */
export function describe(error: EngineError): string {
  const { name, code, message, context, cause } = error;
  const facts = Object.entries(context)
    .filter(([, value]) => Object(value) !== value)
    .map(([key, value]) => `${key}: ${String(value)}`);
  const stack = cause instanceof Error ? cause.stack : error.stack;
  return [`${name} (${code}): ${message}`, ...facts, '', stack].join('\n');
}
