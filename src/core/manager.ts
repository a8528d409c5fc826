import { Activation } from './actions/activation.js';
import { checkActivation } from './actions/checks.js';
import type { ActionMap, ActivationOptions, RoutingOptions } from './actions/types.js';
import { FLAG, FUNCTION, PLAYER, checkOptions, type Rule } from './check-options.js';
import { once } from './cleanups.js';
import { DEV } from './dev.js';
import { Engine } from './engine.js';
import { invalidOption } from './errors/binding-error.js';
import type { ActiveMap, InputManager, InputManagerOptions, LayerHandle } from './manager-types.js';
import { observe } from './observe.js';
import { isObject } from './predicates.js';
import { Layer } from './routing/layers.js';
import { checkMask } from './routing/mask.js';

const engines = /* @__PURE__ */ new WeakMap<InputManager, Engine>();
const managers = /* @__PURE__ */ new WeakMap<Engine, InputManager>();
const layers = /* @__PURE__ */ new WeakMap<LayerHandle, Layer>();
export const LAYER: Rule = [
  (value) => layers.has(value as LayerHandle),
  'what manager.addLayer returned',
];

export function engineOf(manager: InputManager): Engine {
  const engine = engines.get(manager);
  if (!engine) throw invalidOption('That is no input manager. Make one with createInputManager().');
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

/** Runs a change now, and returns a function that undoes it once. */
function until(engine: Engine, apply: () => void, undo: () => void): () => void {
  engine.batch(apply);
  return once(() => engine.batch(undo));
}

/** The public face of an engine. Hooks use the engine itself, so only a game that asks pays for it. */
export function managerOf(engine: Engine): InputManager {
  const { routes, mousePosition } = engine;
  const manager: InputManager = managers.get(engine) ?? {
    start: () => engine.start(),

    activate: ((
      map: ActionMap,
      options: ActivationOptions & { layer?: LayerHandle } = {},
    ): ActiveMap => {
      if (DEV) checkActivation(map, options, { layer: LAYER });
      const activation = new Activation(engine, map);
      const { reader } = activation;
      activation.options = options;
      activation.place(placementOf(options));
      const dispose = until(
        engine,
        () => activation.start(),
        () => activation.stop(),
      );
      return Object.assign(reader, { dispose });
    }) as InputManager['activate'],

    addLayer(options = {}) {
      if (DEV) checkOptions('a layer', options, { modal: FLAG, player: PLAYER, parent: LAYER });
      const layer = new Layer(layerOf(options.parent));
      const handle = {
        dispose: until(
          engine,
          () => routes.layers.attach(layer, { player: layer.parent?.player, ...options }),
          () => routes.layers.detach(layer),
        ),
      };
      layers.set(handle, layer);
      return handle;
    },

    mask(filter = {}) {
      if (DEV) checkMask(filter);
      const mask = { ...filter };
      return until(
        engine,
        () => routes.addMask(mask),
        () => routes.removeMask(mask),
      );
    },

    addDevice: (device) => engine.devices.add(device),
    on: (type, listener) => observe(engine, type, listener),
    keyboard: { isHeld: engine.keyboard.isHeld },
    mouse: {
      isHeld: engine.mouse.isHeld,
      get x() {
        return mousePosition.x;
      },
      get y() {
        return mousePosition.y;
      },
    },
    get gamepads() {
      engine.scheduler.sync();
      return engine.pads;
    },
  };
  managers.set(engine, manager);
  engines.set(manager, engine);
  return manager;
}

/** Makes a manager with the keyboard, mouse and gamepads. It touches nothing until it is started. */
export function createInputManager(options: InputManagerOptions = {}): InputManager {
  if (DEV) {
    checkOptions('createInputManager', options, {
      target: [isObject, 'an element, a ref or a window'],
      storageKey: [(value) => value === null || typeof value === 'string', 'a string or null'],
      storage: [
        (value) => typeof (value as Storage | null)?.getItem === 'function',
        'an object with getItem and setItem',
      ],
      onError: FUNCTION,
    });
  }
  const engine = new Engine(options);
  if (options.onError) engine.errors.listeners.add(options.onError);
  return managerOf(engine);
}
