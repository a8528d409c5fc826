import { BindingError } from './engine-error.js';

/** Where a binding was written, for error messages. */
export interface Place {
  readonly map?: string;
  readonly action?: string;
}

/** Write `DEV && '…'` for a mistake that only a programmer can make, and production drops the text. */
export type Problem = string | false;

export function bindingError(code: string, problem: Problem, place: Place = {}): BindingError {
  const text = problem || `${code}. A development build names the cause and the remedy.`;
  const where = [place.map && `map "${place.map}"`, place.action && `action "${place.action}"`]
    .filter(Boolean)
    .join(', ');
  return new BindingError(where ? `In ${where}: ${text}` : text, { code, context: { ...place } });
}

export function invalidOption(problem: Problem, place?: Place): BindingError {
  return bindingError('invalid-option', problem, place);
}
