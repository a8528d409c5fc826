import type { ControlShape, ControlShapes } from '../../model/controls/names.js';
import { parseChord } from '../../model/controls/parse.js';
import { deviceKind, resolveControl, type Part } from '../../model/controls/resolve.js';
import type { Engine } from '../../manager/engine.js';
import { Signal } from './signal.js';

/** A kind of thing that emits controls. */
export interface Device {
  readonly name: string;
  readonly controls: ControlShapes;
}

/** The player of a unit that has taken no seat. */
export const NO_PLAYER = -1;

/** One physical thing that emits controls: the keyboard, one of several pads, a webcam. */
export class Unit {
  /** `'keyboard'`, `'mouse'`, `'gamepad'`, or an added device's name in lower case. */
  readonly kind: string;
  player = 0;
  /** Its controls are tracked, but reach no action. */
  isMuted = false;
  isConnected = true;
  /** When the event that the device is handling happened. */
  time = 0;
  readonly signals = new Map<string, Signal>();
  private readonly prefix: string;
  private readonly queries = new Map<string, readonly (readonly Part[])[]>();

  constructor(
    readonly engine: Engine,
    readonly device: Device,
    readonly id = device.name,
  ) {
    this.kind = deviceKind(device.name);
    this.prefix = this.kind === 'keyboard' ? '' : `${device.name}.`;
  }

  /** The signal of a control, by its name without the device's. */
  signal(name: string, shape?: ControlShape): Signal {
    let signal = this.signals.get(name);
    if (!signal) {
      signal = new Signal(
        this,
        this.prefix + name,
        shape ?? this.device.controls[name] ?? 'button',
      );
      this.signals.set(name, signal);
    }
    return signal;
  }

  readonly cancel = (): void => {
    this.engine.batch(() => {
      this.time = this.engine.scheduler.time;
      // Muting first ends each action in one step, however many controls hold it.
      const { isMuted } = this;
      this.isMuted = true;
      this.engine.router.invalidate();
      this.engine.router.reroute(this);
      for (const signal of this.signals.values()) signal.cancel();
      this.isMuted = isMuted;
      this.engine.router.invalidate();
    });
  };

  /** Whether a control, or every control of a chord, is down on this unit. */
  readonly isHeld = (chord: string): boolean => {
    let controls = this.queries.get(chord);
    if (!controls) {
      const names = parseChord(chord).split('+');
      controls = names.map((name) => resolveControl(name)?.parts ?? []);
      this.queries.set(chord, controls);
    }
    for (let i = 0; i < controls.length; i++) if (!this.holdsAny(controls[i]!)) return false;
    return true;
  };

  private holdsAny(parts: readonly Part[]): boolean {
    const { live } = this.engine.router;
    for (let i = 0; i < live.length; i++) {
      if (live[i]!.unit === this && heldSidesOf(live[i]!, parts)) return true;
    }
    return false;
  }
}

/** The sides of a signal that are down and stand for one of these parts, or 0. */
export function heldSidesOf(signal: Signal, parts: readonly Part[]): number {
  for (let i = 0; i < parts.length; i++) {
    const { control, sides } = parts[i]!;
    if (signal.down & sides && (signal.control === control || signal.char === control))
      return signal.down & sides;
  }
  return 0;
}
