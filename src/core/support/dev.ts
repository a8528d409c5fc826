import { onePer } from './one-per.js';

declare const process: { env: { NODE_ENV?: string } };

function hasEnvironment(): boolean {
  try {
    return process.env.NODE_ENV !== '';
  } catch {
    // A page or worker that loads the package with no bundler has no `process`.
    return false;
  }
}

/**
 * Bundlers fold this to `false` in production, which drops every check and message behind it.
 * Vite folds the conditional, but not the same thing written with `&&`.
 */
export const DEV = /* @__PURE__ */ hasEnvironment() ? process.env.NODE_ENV !== 'production' : false;

/** Unlike `DEV`, it is false in a game's tests. Call it behind `DEV`. */
export const isDevServer = (): boolean => process.env.NODE_ENV === 'development';

const warningsOf = /* @__PURE__ */ onePer(() => new Set<string>());

/** Prints a message once for each owner. Call it behind `DEV`. */
export function warnOnce(owner: object, message: string): void {
  const messages = warningsOf(owner);
  if (messages.has(message)) return;
  messages.add(message);
  console.warn(`[react-game-input] ${message}`);
}
