import type { Preferences } from '../../runtime/actions/preferences.js';
import type { Filter } from '../../runtime/routing/route.js';
import type { Barrier } from '../../runtime/routing/routes.js';
import type { Runtime } from '../../runtime/runtime.js';
import type { Timers } from '../../runtime/time/timers.js';

/** What a device may ask of the rest of the manager. */
export interface DeviceServices {
  readonly timers: Pick<Timers, 'start' | 'stop'>;
  /** The modifier keys that are held, as bits. */
  readonly modifiers: number;
  /** Has the time up to which all input has been routed. */
  readonly present: Readonly<Pick<Runtime['transaction'], 'heardUntil' | 'clock'>>;
  now(): number;
  /** Whether a key is down, whoever hears it. */
  isKeyHeld(key: string): boolean;
  /** Whether a binding would prevent this control's default, were nothing in its way. */
  wants(control: string): boolean;
  readonly preferences: Preferences;
  /** Calls the game's code once routing is over. */
  defer(callback: () => unknown): void;
  /** Makes several changes as one. */
  batch(work: () => void): void;
  /** Polls every device now. */
  pollNow(): void;
  /** Says whether a pad is in play, so that slow frames get polls between them. */
  setHasPads(hasPads: boolean): void;
  /** Cancels what the mouse holds, or with no name all input. */
  cancelInput(device?: 'mouse'): void;
  /** Each lasts until the function that it returns is called. */
  block(barrier: Barrier): () => void;
  filter(filter: Filter): () => void;
}

export function createDeviceServices({
  transaction,
  scheduler,
  units,
  routes,
  router,
  preferences,
}: Runtime): DeviceServices {
  return {
    timers: transaction.timers,
    present: transaction,
    get modifiers() {
      return router.modifiers;
    },
    now: () => transaction.clock.now(),
    isKeyHeld: (key) => !!units.keyboard.signals.get(key)?.down,
    wants: (control) =>
      routes.sourcesOf(control).some(({ action, modifiers }) => {
        const mayPrevent =
          !action.activation.isPassive && action.definition.options.preventDefault !== false;
        return mayPrevent && !(modifiers & ~router.modifiers);
      }),
    preferences,
    defer: (callback) => transaction.defer(callback),
    batch: (work) => transaction.run(work),
    pollNow: () => scheduler.sync(true),
    setHasPads: (hasPads) => scheduler.setHasPads(hasPads),
    cancelInput: (device) => (device ? router.cancelUnit(units.mouse) : router.cancelAll()),
    block(barrier) {
      routes.barriers.add(barrier);
      return () => routes.barriers.delete(barrier);
    },
    filter: (filter) => router.addFilter(filter),
  };
}
