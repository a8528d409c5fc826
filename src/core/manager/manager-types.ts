import type { DeviceDefinition } from '../devices/contract/define-device.js';
import type { InputTarget } from '../devices/page/target.js';
import type { LayerOptions } from '../features/layers/layers.js';
import type { RawGamepad } from '../features/players/raw-gamepad.js';
import type { ProfileStorage } from '../features/profiles/saved.js';
import type { KeyControl, MouseControl } from '../model/controls/names.js';
import type { ActionMap, ActionReader, Actions } from '../model/maps/types.js';
import type { ReaderOptions } from '../runtime/actions/activation.js';
import type { MaskFilter } from '../runtime/routing/mask.js';
import type { EngineError } from '../support/engine-error.js';

export interface InputManagerOptions {
  /** An element, or a ref to one, that embeds the game in a page. Defaults to the window. */
  readonly target?: InputTarget | undefined;
  /**
   * Points and touch gestures turn with a `target` that CSS rotates or mirrors. For that, each pointer
   * move reads the styles of its ancestors, in about 0.1 ms for 15 of them. Defaults to `true`.
   */
  readonly followRotation?: boolean | undefined;
  /**
   * The game's name, under which players' profiles are saved. Nothing is saved with `null`, or with
   * neither this nor a `storage`.
   */
  readonly storageKey?: string | null | undefined;
  /** Where profiles are kept. It may be asynchronous. Defaults to `localStorage`. */
  readonly storage?: ProfileStorage | undefined;
  /** Hears every error once. Without it or a boundary, errors go to `reportError`. */
  readonly onError?: ((error: EngineError) => void) | undefined;
}

/** A change of one control, before layers and masks. */
export interface ControlEvent {
  readonly control: string;
  readonly device: string;
  /** `undefined` for a pad that has no seat. */
  readonly player: number | undefined;
  readonly time: number;
  /** A button's or axis's value, or the length of `x` and `y`. */
  readonly value: number;
  readonly x: number;
  readonly y: number;
  readonly pressed: boolean;
  readonly released: boolean;
  readonly canceled: boolean;
  /** Whether an active binding took it. */
  readonly taken: boolean;
}

/** A pad or other unit came or went. */
export interface ConnectionEvent {
  readonly device: string;
  readonly id: string;
  readonly player: number | undefined;
}

/** What `manager.on` can observe. */
export interface ManagerEvents {
  control: ControlEvent;
  connect: ConnectionEvent;
  disconnect: ConnectionEvent;
  focus: { readonly focused: boolean };
  /** A modal layer or a recovery screen has covered the game, or the last has gone. */
  modal: { readonly covered: boolean };
  error: EngineError;
}

/** A layer from `manager.addLayer`. */
export interface LayerHandle {
  /** Removes the layer. What was activated in it hears nothing more. */
  dispose(this: void): void;
}

/** The reader from `manager.activate`. */
export interface ActiveMap<MapActions extends Actions = Actions> extends ActionReader<MapActions> {
  /** While it is disabled, what was held is canceled and nothing is gathered, as for a paused scene. */
  setEnabled(this: void, isEnabled: boolean): void;
  /** Cancels what is held and deactivates the map. */
  dispose(this: void): void;
}

/** Owns the devices and routes their input. It does nothing until it is started. */
export interface InputManager {
  /** Starts the devices, and returns the function that stops them. Calls are counted. */
  start(this: void): () => void;
  /** Activates a map until its reader is disposed or `signal` is aborted. */
  activate<MapActions extends Actions>(
    this: void,
    map: ActionMap<MapActions>,
    options?: ReaderOptions<NoInfer<MapActions>> & {
      readonly layer?: LayerHandle | undefined;
      readonly signal?: AbortSignal | undefined;
    },
  ): ActiveMap<MapActions>;
  /** Adds a layer on top of those that are there, or inside `parent`. */
  addLayer(
    this: void,
    options?: LayerOptions & { readonly parent?: LayerHandle | undefined },
  ): LayerHandle;
  /** Switches input off until the returned function is called. No filter means all but global maps. */
  mask(this: void, filter?: MaskFilter): () => void;
  /** Adds a device until the returned function is called. Calls are counted. */
  addDevice(this: void, device: DeviceDefinition): () => void;
  /** Observes the manager until the returned function is called. */
  on<Type extends keyof ManagerEvents>(
    this: void,
    type: Type,
    listener: (event: ManagerEvents[Type]) => void,
  ): () => void;
  /** The keyboard as it is, whatever the layers and masks. */
  readonly keyboard: { isHeld(this: void, key: KeyControl): boolean };
  /** The mouse as it is, with its position in the target's pixels. */
  readonly mouse: {
    readonly x: number;
    readonly y: number;
    isHeld(this: void, button: MouseControl): boolean;
  };
  /** The connected pads as they are, in the order of their index. */
  readonly gamepads: readonly RawGamepad[];
}
