import type { ControlShapes } from '../../model/controls/names.js';
import { deviceNames } from '../../model/controls/parse.js';
import { DEV } from '../../support/dev.js';
import type { Engine } from '../../manager/engine.js';
import { invalidOption } from '../../support/binding-error.js';
import type { Unit } from '../../runtime/signals/unit.js';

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
}

/** What a device is given when it starts. */
export interface DeviceContext<Controls extends ControlShapes = ControlShapes> extends Pick<
  DeviceUnit<Controls>,
  'emit' | 'cancel'
> {
  /** The game's element, if the manager has one as its `target`. */
  readonly element: HTMLElement | undefined;
  /** Announces one of several units that come and go, such as a plugged-in instrument. */
  connect(this: void, id: string): DeviceUnit<Controls>;
  /** Calls back on each frame, and before a read, until the device stops. For devices with no events. */
  poll(this: void, callback: () => void): void;
  /** Reports the error once and drops the device. The other devices go on. */
  fail(this: void, error: unknown): void;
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

/** The context as the package's own devices see it, which also track keys and the page. */
export interface HostContext extends DeviceContext {
  readonly engine: Engine;
  readonly unit: Unit;
  /** `undefined` in Node and in workers. */
  readonly view: Window | undefined;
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
