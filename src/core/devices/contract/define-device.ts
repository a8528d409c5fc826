import type { ControlShapes } from '../../model/controls/names.js';
import { deviceNames } from '../../model/controls/parse.js';
import { invalidOption } from '../../support/binding-error.js';
import { DEV } from '../../support/dev.js';
import type { Listen } from '../../support/cleanups.js';
import type { Page } from '../page/page.js';
import type { DeviceServices } from './services.js';
import type { UnitSender } from './sender.js';

// Members tagged as internal would freeze the insides of routing, so published types leave them out.

/** One physical thing that emits a device's controls. */
export interface DeviceUnit<Controls extends ControlShapes = ControlShapes> {
  /**
   * Reports a control's new value (`x` defaults to 1, `y` to 0), or for a delta the distance
   * moved. Values out of range are clamped. Returns whether an active binding took it.
   */
  emit(this: void, control: keyof Controls & string, x?: number | boolean, y?: number): boolean;
  /** Takes everything that is held away, without releasing it. */
  cancel(this: void): void;
  /** Cancels what is held and announces that the unit has gone. */
  disconnect(this: void): void;
  /** @internal The unit itself, for controls that are sent with no checks and no allocation. */
  readonly sender: UnitSender;
}

/** What a unit can do besides emitting. */
export interface UnitOptions {
  /**
   * Sets its motors, each from 0 to 1, for `duration` ms, in place of what they were doing. All at 0
   * stops them. Return `false` if it cannot rumble.
   */
  readonly rumble?:
    | ((
        effect: Record<'strong' | 'weak' | 'leftTrigger' | 'rightTrigger' | 'duration', number>,
      ) => unknown)
    | undefined;
}

/** What a device is given when it starts. */
export interface DeviceContext<Controls extends ControlShapes = ControlShapes> extends Pick<
  DeviceUnit<Controls>,
  'emit' | 'cancel'
> {
  /** The game's element, if the manager has one as its `target`. */
  readonly element: HTMLElement | undefined;
  /** The game's window. `undefined` in Node and in workers. */
  readonly view: Window | undefined;
  /** Adds an event listener until the device stops. What it emits gets the event's own time. */
  readonly listen: Listen;
  /** Calls back when the game loses all input, as on a blur. Call `cancel` then, if releases can get lost. */
  onInputLost(this: void, callback: () => void): void;
  /** Announces one of several units that come and go, such as a plugged-in instrument. */
  connect(this: void, id: string, options?: UnitOptions): DeviceUnit<Controls>;
  /** @internal A pad also has a slot and the browser's object. */
  connect(this: void, id: string, pad: { slot: number; native: Gamepad }): DeviceUnit<Controls>;
  /** Calls back on each frame, and before a read, until the device stops. For devices with no events. */
  poll(this: void, callback: () => void): void;
  /** @internal With `false` it asks for no frames, and runs on those that its units ask for. */
  poll(this: void, callback: () => void, needsFrames: boolean): void;
  /**
   * Says that the player is at this device, such as a headset, and may not see the page. A blur then
   * stops nothing, and interruptions wait. `showPage` is called for a screen that cannot wait.
   */
  setPresent(this: void, isPresent: boolean, showPage?: () => void): void;
  /** Reports the error once and drops the device. The other devices go on. */
  fail(this: void, error: unknown): void;
  /** @internal The device's own unit. */
  readonly sender: UnitSender;
  /** @internal The game's place in the page. */
  readonly page: Page;
  /** @internal What a device may ask of the rest of the manager. */
  readonly services: DeviceServices;
}

/** A function that stops the device, or that and the channel on which the game drives its lights or motors. */
export type StartedDevice<Output> =
  | (() => void)
  | { readonly stop?: () => void; readonly output?: (message: Output) => unknown }
  | void;

/** A source of controls. See `defineDevice`. */
export interface DeviceDefinition<Controls extends ControlShapes = ControlShapes, Output = never> {
  /** The first part of its controls' names: `'Webcam'` gives `'Webcam.Lean'`. */
  readonly name: string;
  readonly controls: Controls;
  /** Runs when the manager starts, and may be asynchronous. Return a function that stops it, or `{ stop, output }`. */
  start(context: DeviceContext<Controls>): StartedDevice<Output> | Promise<StartedDevice<Output>>;
}

const SHAPES = ['button', 'axis', 'vector', 'delta', 'point'];

function checkDevice({ name, controls, ...rest }: DeviceDefinition): void {
  const fail = (problem: string) => invalidOption(`Device "${name}": ${problem}`);
  if (!/^[A-Z]\w*$/.test(name ?? ''))
    throw fail('Name it with one capitalised word, such as "Webcam".');
  if (/^(char|gamepad)$/i.test(name)) throw fail('Controls use that name already. Choose another.');
  if (typeof rest.start !== 'function') throw fail('Give it a start function.');
  if (!controls) throw fail('Give it controls, such as { Wave: "button" }.');
  for (const [control, shape] of Object.entries(controls)) {
    if (!/^\w+$/.test(control))
      throw fail(`Name the control "${control}" with letters and digits only.`);
    if (!SHAPES.includes(shape))
      throw fail(`The shape of "${control}" must be one of: ${SHAPES.join(', ')}.`);
  }
}

/** Describes a device, for `useDevice` or `manager.addDevice`. Nothing runs until it is added. */
export function defineDevice<const Controls extends ControlShapes, Output = never>(
  definition: DeviceDefinition<Controls, Output>,
): DeviceDefinition<Controls, Output> {
  if (DEV) checkDevice(definition);
  deviceNames.add(String(definition.name).toLowerCase());
  return Object.freeze({ ...definition });
}
