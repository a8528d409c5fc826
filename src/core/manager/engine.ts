import { DeviceHost } from '../devices/contract/device-host.js';
import { gamepadDevice } from '../devices/gamepad/gamepad.js';
import { keyboardDevice } from '../devices/keyboard/keyboard.js';
import { mouseDevice } from '../devices/mouse/mouse.js';
import { pageEnvironment, type Environment } from '../devices/page/environment.js';
import { Page } from '../devices/page/page.js';
import type { GameTarget } from '../devices/page/target.js';
import type { Parts } from '../features/parts.js';
import { seatsOf } from '../features/players/seats.js';
import type { ProfileStorage } from '../features/profiles/saved.js';
import { Activations } from '../runtime/actions/activations.js';
import { defaultPreferences } from '../runtime/actions/preferences.js';
import { ErrorReporter } from '../runtime/errors/error-reporter.js';
import { Router } from '../runtime/routing/router.js';
import { Routes } from '../runtime/routing/routes.js';
import { Units } from '../runtime/signals/units.js';
import { Scheduler } from '../runtime/time/scheduler.js';
import { Transaction } from '../runtime/time/transaction.js';
import { DEV } from '../support/dev.js';
import { Lifecycle } from './lifecycle.js';
import { warnIfSplit } from './split-warning.js';

/** What the managers of one page share. A test rig or a story supplies its own. */
export interface World {
  readonly environment: Environment;
  /** The managers that are started. */
  readonly peers: Set<Engine>;
  /** Stands in for `localStorage` in providers. */
  readonly storage?: ProfileStorage | undefined;
  /** The one of `getInputManager()`, once something has asked for it. */
  shared?: Engine;
}

export const pageWorld: World = { environment: pageEnvironment, peers: /* @__PURE__ */ new Set() };

/** The parts behind a manager. Only the hooks and the public face hold the whole of it. */
export interface Engine extends Parts {
  readonly world: World;
  readonly lifecycle: Lifecycle;
}

/** Makes the parts that every manager has, each from those above it. Features add themselves later. */
export function createEngine(target?: GameTarget, world = pageWorld): Engine {
  const { environment, peers } = world;
  const errors = new ErrorReporter();
  const transaction = new Transaction(environment.clock, errors);
  const scheduler = new Scheduler(transaction, errors);
  const scopeChanges = errors.createObservers();
  const preferences = defaultPreferences(errors.createObservers());
  const units = new Units(errors);
  const routes = new Routes(transaction, scopeChanges);
  const router = new Router(transaction, routes, errors);
  const page = new Page({ errors, transaction, routes, router }, environment, target);
  const activations = new Activations(
    errors,
    transaction,
    scheduler,
    routes,
    router,
    units,
    preferences,
    () => page.centre,
  );
  const runtime = {
    errors,
    transaction,
    scheduler,
    scopeChanges,
    preferences,
    units,
    routes,
    router,
    activations,
  };
  const devices = new DeviceHost({ ...runtime, page }, () => activations.rebind());
  const lifecycle = new Lifecycle({ transaction, router, page, devices }, () => {
    peers.add(engine);
    if (DEV) warnIfSplit(world.shared);
    return () => peers.delete(engine);
  });
  const resets = errors.createObservers();
  const engine: Engine = { ...runtime, page, devices, resets, peers, world, lifecycle };
  if (DEV) activations.changes.add(() => warnIfSplit(world.shared));

  // Every game has seats, since a pad takes one with its first press.
  seatsOf(engine);
  for (const device of [keyboardDevice, mouseDevice, gamepadDevice]) devices.add(device);
  routes.routeTo(units.mouse, 'Position');
  return engine;
}
