import { GameTarget } from '../devices/page/target.js';
import { addDevice } from '../features/added-devices/added-devices.js';
import { errorFeedOf } from '../features/error-feed/error-feed.js';
import { Layer, checkExcept, layersOf } from '../features/layers/layers.js';
import { rawGamepadsOf } from '../features/players/raw-gamepad.js';
import { outerScopeOf } from '../features/recovery/boundaries.js';
import { checkActivation } from '../model/maps/options.js';
import type { ActionMap, ActivationOptions, RoutingOptions } from '../model/maps/types.js';
import { Activation } from '../runtime/actions/activation.js';
import { isHeld } from '../runtime/routing/is-held.js';
import { addMask, checkMask } from '../runtime/routing/mask.js';
import { runUndoable } from '../runtime/time/undoable.js';
import { invalidOption } from '../support/binding-error.js';
import {
  FLAG,
  FUNCTION,
  PLAYER,
  SIGNAL,
  checkOptions,
  type Rule,
} from '../support/check-options.js';
import { allOf } from '../support/cleanups.js';
import { DEV } from '../support/dev.js';
import { onePer } from '../support/one-per.js';
import { isObject } from '../support/predicates.js';
import { createEngine, type Engine } from './engine.js';
import type { ActiveMap, InputManager, InputManagerOptions, LayerHandle } from './manager-types.js';
import { observe } from './observe.js';
import { startIfShared } from './shared-engine.js';
import { warnIfNeverStarted } from './split-warning.js';
import { withStorage } from './storage.js';

const engines = /* @__PURE__ */ new WeakMap<InputManager, Engine>();
const layers = /* @__PURE__ */ new WeakMap<LayerHandle, Layer>();
export const LAYER: Rule = [
  (value) => layers.has(value as LayerHandle),
  'what manager.addLayer returned',
];

export function engineOf(manager: InputManager): Engine {
  const engine = engines.get(manager);
  if (!engine)
    throw invalidOption(DEV ? 'That is no input manager. Make one with createInputManager().' : '');
  return engine;
}

export function layerOf(handle: LayerHandle | undefined): Layer | undefined {
  return handle && layers.get(handle);
}

/** What is in one player's layer hears that player only. */
export function placementOf(
  options: RoutingOptions & { readonly layer?: LayerHandle | undefined },
) {
  const layer = layerOf(options.layer);
  return { ...options, layer, player: options.player ?? layer?.player };
}

/** Starts something that listens for actions, and sees to it that it will hear them. Returns what ends it. */
export function listenWith(engine: Engine, start: () => () => void): () => void {
  const stop = allOf(runUndoable(engine.transaction, start), startIfShared(engine));
  if (DEV) warnIfNeverStarted(engine.lifecycle);
  return stop;
}

type ActivateOptions = ActivationOptions & {
  readonly layer?: LayerHandle | undefined;
  readonly signal?: AbortSignal | undefined;
};

/** Unless it is global, it hears nothing under a recovery screen, as a hook inside the boundary. */
export function createActivation(engine: Engine, map: ActionMap, options: ActivateOptions) {
  const outer = outerScopeOf(engine);
  const scope = {
    get interrupted() {
      return !options.global && outer.interrupted;
    },
    capture: () => false,
  };
  const activation = new Activation(engine.activations, map, { ...placementOf(options), scope });
  activation.setOptions(options);
  return activation;
}

function activate(engine: Engine, map: ActionMap, options: ActivateOptions): ActiveMap {
  if (DEV) checkActivation(map, options, { layer: LAYER, signal: SIGNAL });
  const { transaction } = engine;
  const { signal } = options;
  const activation = createActivation(engine, map, options);
  const { reader } = activation;
  let isDisposed = !!signal?.aborted;
  const stop = isDisposed ? undefined : listenWith(engine, () => activation.start());

  function dispose(): void {
    isDisposed = true;
    signal?.removeEventListener('abort', dispose);
    stop?.();
  }

  function setEnabled(isEnabled: boolean): void {
    if (isDisposed || !isEnabled === !activation.isActive) return;
    if (isEnabled) return void activation.start();
    activation.stop();
    activation.rawReader!.skip(transaction.time, Infinity, true);
  }

  signal?.addEventListener('abort', dispose);
  return Object.assign(reader, {
    dispose,
    setEnabled: (isEnabled: boolean) => transaction.run(() => setEnabled(isEnabled)),
  });
}

/** The public face of an engine. Hooks use the engine itself, so only a game that asks pays for it. */
export const managerOf = /* @__PURE__ */ onePer((engine: Engine): InputManager => {
  const { transaction, scheduler, units, routes } = engine;
  const manager: InputManager = {
    start: () => engine.lifecycle.start(),

    activate: ((map: ActionMap, options = {}) =>
      activate(engine, map, options)) as InputManager['activate'],

    addLayer(options = {}) {
      if (DEV)
        checkOptions('a layer', options, {
          modal: FLAG,
          isolate: FLAG,
          player: PLAYER,
          parent: LAYER,
          except: [isObject, 'a filter, as a mask takes'],
        });
      if (DEV) checkExcept(options.except);
      const layer = new Layer(layerOf(options.parent));
      const placed = { player: layer.parent?.player, ...options };
      const handle = {
        dispose: runUndoable(transaction, () => layersOf(engine).attach(layer, placed)),
      };
      layers.set(handle, layer);
      return handle;
    },

    mask(filter = {}) {
      if (DEV) checkMask(filter);
      return runUndoable(transaction, () => addMask(routes, filter));
    },

    addDevice: (device) => addDevice(engine, device),
    on: (type, listener) => allOf(observe(engine, type, listener), startIfShared(engine)),
    keyboard: { isHeld: (key) => isHeld(routes, units.keyboard, key) },
    mouse: {
      isHeld: (button) => isHeld(routes, units.mouse, button),
      get x() {
        return units.mousePosition.x;
      },
      get y() {
        return units.mousePosition.y;
      },
    },
    get gamepads() {
      scheduler.sync();
      return rawGamepadsOf(engine);
    },
  };

  engines.set(manager, engine);
  return manager;
});

/** Makes a manager with the keyboard, mouse and gamepads. It touches nothing until it is started. */
export function createInputManager(options: InputManagerOptions = {}): InputManager {
  if (DEV) {
    checkOptions('createInputManager', options, {
      target: [isObject, 'an element, a ref or a window'],
      followRotation: FLAG,
      storageKey: [(value) => value === null || typeof value === 'string', 'a string or null'],
      storage: [
        (value) => typeof (value as Storage | null)?.getItem === 'function',
        'an object with getItem and setItem',
      ],
      onError: FUNCTION,
    });
  }
  const target = new GameTarget(options.target, options.followRotation);
  const engine = withStorage(createEngine(target), options);
  if (options.onError) errorFeedOf(engine).listeners.add(options.onError);
  return managerOf(engine);
}
