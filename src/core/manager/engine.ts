import { DeviceHost } from '../devices/contract/device-host.js';
import { createDeviceServices } from '../devices/contract/services.js';
import { createGamepadDevice } from '../devices/gamepad/gamepad.js';
import { keyboardDevice } from '../devices/keyboard/keyboard.js';
import { mouseDevice } from '../devices/mouse/mouse.js';
import { pageEnvironment, type Environment } from '../devices/page/environment.js';
import { Page } from '../devices/page/page.js';
import type { GameTarget } from '../devices/page/target.js';
import { createCalibrationSource } from '../features/calibration/calibrations.js';
import type { Parts } from '../features/parts.js';
import { seatsOf } from '../features/players/seats.js';
import {
  SavedProfiles,
  type ProfileStorage,
  type StorageOptions,
} from '../features/profiles/saved.js';
import { profilesOf, settingsOf } from '../features/profiles/store.js';
import { Activations } from '../runtime/actions/activations.js';
import { ErrorReporter } from '../runtime/errors/error-reporter.js';
import { Router } from '../runtime/routing/router.js';
import { Routes } from '../runtime/routing/routes.js';
import { Units } from '../runtime/signals/units.js';
import { Scheduler } from '../runtime/time/scheduler.js';
import { Transaction } from '../runtime/time/transaction.js';
import { DEV } from '../support/dev.js';
import { Lifecycle } from './lifecycle.js';
import { warnIfSplit } from './split-warning.js';

export interface EngineOptions extends StorageOptions {
  readonly target?: GameTarget | undefined;
}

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

/** In a test rig or a story, a game that names no storage keeps its choices in memory, silently. */
export function createSavedProfiles(options: StorageOptions, world: World): SavedProfiles {
  const saved = new SavedProfiles(options);
  return saved.isUnnamed && world !== pageWorld ? new SavedProfiles({ storageKey: null }) : saved;
}

/** The only wiring: each part is made from those above it. */
export function createEngine(
  { target, ...storageOptions }: EngineOptions,
  world = pageWorld,
): Engine {
  const { environment, peers } = world;
  const errors = new ErrorReporter();
  const transaction = new Transaction(environment.clock, errors);
  const scheduler = new Scheduler(transaction, errors);
  const scopeChanges = errors.createObservers();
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
    () => page.centre,
  );
  const runtime = {
    errors,
    transaction,
    scheduler,
    scopeChanges,
    units,
    routes,
    router,
    activations,
  };
  const services = createDeviceServices(runtime, (player) => settingsOf(engine, player).timeScale);
  const devices = new DeviceHost({ ...runtime, page, services }, () => activations.rebind());
  const checkForSplit = () => world.shared && peers.size > 1 && warnIfSplit(world.shared);
  if (DEV) activations.changes.add(checkForSplit);
  const lifecycle = new Lifecycle(
    { transaction, router, page, devices },
    {
      whileStarted: (view) => profilesOf(engine).start(view),
      whileListening() {
        peers.add(engine);
        if (DEV) checkForSplit();
        return () => peers.delete(engine);
      },
    },
  );
  const engine: Engine = { ...runtime, page, devices, peers, world, lifecycle };

  // Every game has these features: a player's choices and seat must hold from the first press.
  profilesOf(engine).open(createSavedProfiles(storageOptions, world));
  seatsOf(engine);
  for (const device of [
    keyboardDevice,
    mouseDevice,
    createGamepadDevice(createCalibrationSource(engine)),
  ])
    devices.add(device);
  routes.routeTo(units.mouse, 'Position');
  return engine;
}
