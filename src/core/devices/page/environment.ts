import { realClock, type Clock } from '../../runtime/time/clock.js';
import { getNavigator } from '../../support/globals.js';
import type { Page } from './page.js';

/** What the managers of one page share. A test rig supplies its own. */
export interface Environment {
  readonly clock: Clock;
  getGamepads(): ArrayLike<Gamepad | null | undefined> | undefined;
  /** Whether a game on this window has the focus as it starts. */
  hasFocus(document: Document): boolean;
  /** The embedded game that was focused last, which the pads belong to. */
  lastFocused?: Page | undefined;
  /** Set by a test rig, which must wrap what it does in React's `act` but cannot import React. */
  readonly adoptReact?: (react: object) => void;
}

export const pageEnvironment: Environment = {
  clock: realClock,
  getGamepads: () => getNavigator()?.getGamepads?.(),
  hasFocus: (document) => document.hasFocus(),
};
