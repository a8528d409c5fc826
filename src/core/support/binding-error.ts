import { BindingError } from './engine-error.js';

/** Where a binding was written, for error messages. */
export interface Place {
  readonly map?: string;
  readonly action?: string;
}

const SEE_DEVELOPMENT = 'A development build names the cause and the remedy.';

/** Whether a message is what production has in place of a dropped text. */
export const isUnexplained = (message: string): boolean => message.endsWith(SEE_DEVELOPMENT);

/**
 * For a mistake that only a programmer can make, pass `DEV ? '…' : ''`, and production drops the
 * text. Vite does not fold `DEV && '…'` where it is a value.
 */
export function bindingError(code: string, problem: string, place: Place = {}): BindingError {
  const text = problem || `${code}. ${SEE_DEVELOPMENT}`;
  const where = [place.map && `map "${place.map}"`, place.action && `action "${place.action}"`]
    .filter(Boolean)
    .join(', ');
  return new BindingError(where ? `In ${where}: ${text}` : text, { code, context: { ...place } });
}

export function invalidOption(problem: string, place?: Place): BindingError {
  return bindingError('invalid-option', problem, place);
}
