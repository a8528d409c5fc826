import { EngineError } from '../../core/support/engine-error.js';
import type { Screens } from './types.js';

/** The code first, then the nearest class. A game's plain `Error` class is found as the cause. */
export function chooseScreen(screens: Screens, error: EngineError): Screens[number][1] | undefined {
  const byCode = screens.find(([key]) => key === error.code);
  if (byCode) return byCode[1];
  for (const start of error.cause instanceof EngineError ? [error] : [error.cause, error]) {
    let prototype: unknown = start instanceof Error && Object.getPrototypeOf(start);
    // Every cause is an `Error`, which says less than the class of its wrapper.
    while (prototype && (start === error || prototype !== Error.prototype)) {
      const byClass = screens.find(
        ([key]) => typeof key !== 'string' && key.prototype === prototype,
      );
      if (byClass) return byClass[1];
      prototype = Object.getPrototypeOf(prototype);
    }
  }
  return undefined;
}
