import type { DeviceHost } from '../devices/contract/device-host.js';
import type { Page } from '../devices/page/page.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Observers } from '../support/observers.js';

/** The parts of a manager that a feature can ask for. */
export interface Parts extends Runtime {
  readonly page: Page;
  readonly devices: DeviceHost;
  /** `whileStarted` runs its argument whenever the manager runs, and what that returns when it stops. */
  readonly lifecycle: { whileStarted(start: () => () => void): void };
  /** The game on the shared manager has unmounted. The next must not inherit its players. */
  readonly resets: Observers;
  /** The managers of the page that are started. */
  readonly peers: ReadonlySet<Parts>;
}

/**
 * What a feature takes, in place of the whole manager. It keeps its state with `onePer`, keyed by
 * the object that it was given, so nothing that wires a manager has to know of it.
 */
export type Needs<Name extends keyof Parts> = Pick<Parts, Name>;
