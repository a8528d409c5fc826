import { PAD_BUTTONS, type PadControl } from '../core/model/controls/names.js';
import { parseControl } from '../core/model/controls/parse.js';
import {
  DOWN,
  HORIZONTAL,
  LEFT,
  RIGHT,
  UP,
  VERTICAL,
  resolveControl,
} from '../core/model/controls/resolve.js';
import { invalidOption } from '../core/support/binding-error.js';

export interface TestGamepadOptions {
  /** Defaults to that of an Xbox pad in Chromium. */
  readonly id?: string;
  /** Defaults to the lowest that is free. */
  readonly index?: number;
  /** `''` makes a device without the standard layout. Defaults to `'standard'`. */
  readonly mapping?: 'standard' | '';
  /** The number of buttons. Defaults to 17. */
  readonly buttons?: number;
  /** Where each axis rests. Defaults to four at 0. */
  readonly axes?: readonly number[];
  /** Whether it has motors. `'dual'` leaves out those in the triggers. Defaults to `true`. */
  readonly rumble?: boolean | 'dual';
}

/** One effect that a test pad was asked to play. */
export interface TestRumble {
  readonly duration: number;
  readonly strong: number;
  readonly weak: number;
  /** Present for an effect that uses the trigger motors. */
  readonly leftTrigger?: number;
  readonly rightTrigger?: number;
}

export type PadChord = PadControl | `${PadControl}+${string}`;

/** A simulated pad. Each change is polled at once. */
export interface TestGamepad {
  readonly index: number;
  /** Presses a button or chord, or pushes a stick to one side. `value` defaults to 1. */
  press(this: void, control: PadChord, value?: number): void;
  release(this: void, control: PadChord): void;
  tap(this: void, control: PadChord): void;
  /** Sets a stick, an axis or a trigger. */
  move(this: void, control: PadControl, x: number, y?: number): void;
  disconnect(this: void): void;
  /** The effects that it was asked to play, in order. */
  readonly rumbles: readonly TestRumble[];
  /** Whether its motors are turning now. */
  readonly isRumbling: boolean;
}

/** Plugs a pad into `slots`, which stands for the browser's list. */
export function connectTestGamepad(
  slots: (Gamepad | null)[],
  poll: () => void,
  now: () => number,
  options: TestGamepadOptions,
  onMotors?: () => void,
): TestGamepad {
  const free = slots.findIndex((slot) => !slot);
  const {
    id = 'Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)',
    index = free < 0 ? slots.length : free,
    mapping = 'standard',
    rumble = true,
  } = options;
  if (slots[index])
    throw invalidOption(`A pad is already connected at index ${index}. Disconnect it first.`);
  const buttons = Array.from({ length: options.buttons ?? 17 }, () => ({
    pressed: false,
    value: 0,
  }));
  const axes = [...(options.axes ?? [0, 0, 0, 0])];
  const rumbles: TestRumble[] = [];
  let rumblesUntil = 0;

  const vibrationActuator = {
    effects: rumble === 'dual' ? ['dual-rumble'] : ['dual-rumble', 'trigger-rumble'],
    playEffect(type: string, effect: GamepadEffectParameters) {
      const {
        duration = 0,
        strongMagnitude: strong = 0,
        weakMagnitude: weak = 0,
        leftTrigger = 0,
        rightTrigger = 0,
      } = effect;
      // As in Chromium, an effect that is too long does not play at all.
      if (duration > 5000) return Promise.resolve('invalid-parameter');
      rumbles.push({
        duration,
        strong,
        weak,
        ...(type === 'trigger-rumble' && { leftTrigger, rightTrigger }),
      });
      rumblesUntil = strong + weak + leftTrigger + rightTrigger ? now() + duration : 0;
      onMotors?.();
      return Promise.resolve('complete');
    },
    reset() {
      rumblesUntil = 0;
      onMotors?.();
      return Promise.resolve('complete');
    },
  };

  function write(name: string, x: number, y: number): void {
    const { parts } = (name.startsWith('Pad.') && resolveControl(name)) || { parts: [] };
    if (!parts.length)
      throw invalidOption(`"${name}" is no control of a pad. Use a name such as "Pad.South".`);
    for (const { control, sides, direction } of name === 'Pad.DPad' ? parts : parts.slice(0, 1)) {
      const own = control.slice(4);
      const number = Number(/\d+$/.exec(own)?.[0]);
      if (own.endsWith('Stick') || own.startsWith('Axis')) {
        const first = own === 'LeftStick' ? 0 : own === 'RightStick' ? 2 : number;
        const amount = sides === LEFT || sides === UP ? 0 - x : x;
        if (sides & HORIZONTAL) axes[first] = amount;
        if (sides & VERTICAL) axes[first + 1] = sides & HORIZONTAL ? y : amount;
        continue;
      }
      const button =
        buttons[
          own.startsWith('Button') ? number : (PAD_BUTTONS as readonly string[]).indexOf(own)
        ];
      if (!button)
        throw invalidOption(`This pad has no "${name}". Give connectGamepad more buttons.`);
      const push =
        direction === LEFT
          ? -x
          : direction === RIGHT
            ? x
            : direction === UP
              ? -y
              : direction === DOWN
                ? y
                : x;
      button.value = Math.max(0, push);
      button.pressed = button.value > 0.1;
    }
  }

  function set(chord: string, x: number, y = 0): void {
    for (const name of parseControl(chord).split('+')) {
      write(name, x, y);
      poll();
    }
  }

  const native = {
    id,
    index,
    mapping,
    connected: true,
    timestamp: 0,
    buttons,
    axes,
    vibrationActuator: rumble ? vibrationActuator : null,
  };
  while (slots.length < index) slots.push(null);
  slots[index] = native as unknown as Gamepad;
  poll();

  return {
    index,
    rumbles,
    get isRumbling() {
      return now() < rumblesUntil;
    },
    press: (control, value = 1) => set(control, value),
    release: (control) => set(control, 0),
    tap(control) {
      set(control, 1);
      set(control, 0);
    },
    move: set,
    disconnect() {
      if (native.connected) slots[index] = null;
      native.connected = false;
      poll();
    },
  };
}
