import { PAD_BUTTONS, type PadControl } from '../../core/model/controls/names.js';
import type { PadFamily } from '../../core/model/controls/pad-family.js';
import { realClock } from '../../core/runtime/time/clock.js';
import { Observers } from '../../core/support/observers.js';
import { connectTestGamepad, type TestGamepad } from '../../testing/test-gamepad.js';
import type { PadList } from './pad-list.js';

export const PAD_NAMES: Readonly<Record<PadFamily, string>> = {
  xbox: 'Xbox pad',
  playstation: 'PlayStation pad',
  nintendo: 'Nintendo pad',
  generic: 'Generic pad',
};

const VENDORS = { xbox: '045e', playstation: '054c', nintendo: '057e', generic: '0000' };

/** The story that a pad is plugged into. */
export interface Socket {
  readonly list: PadList;
  /** Makes the game ready to hear a pad, as a click on it would. */
  wake(): void;
  /** Has every manager read the pads now, so that no change falls between two polls. */
  poll(): void;
}

/** One simulated pad, which the pointer and a play function both work. */
export class DrawnPad {
  readonly native: Gamepad;
  readonly simulated: TestGamepad;
  private unplug: (() => void) | undefined;
  private version = 0;
  readonly changes = new Observers();

  constructor(
    private readonly socket: Socket,
    readonly family: PadFamily,
    isConnected: boolean,
  ) {
    const made: Gamepad[] = [];
    const id = `Drawn ${PAD_NAMES[family]} (STANDARD GAMEPAD Vendor: ${VENDORS[family]} Product: 0000)`;
    const poll = () => this.isConnected && socket.poll();
    this.simulated = connectTestGamepad(made, poll, () => realClock.now(), { id }, this.notify);
    this.native = made[0]!;
    if (isConnected) this.unplug = socket.list.plug(this.native);
  }

  get isConnected(): boolean {
    return !!this.unplug;
  }

  /** Whether a button is down, or a stick is off its centre. */
  isActive(name: string): boolean {
    if (name.endsWith('Stick')) return this.tiltOf(name).some(Boolean);
    return !!this.native.buttons[(PAD_BUTTONS as readonly string[]).indexOf(name)]?.value;
  }

  tiltOf(stick: string): readonly number[] {
    const first = stick === 'LeftStick' ? 0 : 2;
    return this.native.axes.slice(first, first + 2);
  }

  /** Sets a control or a chord. */
  set(control: string, x: number, y = 0): void {
    if (!this.isConnected) return;
    if (x || y) this.socket.wake();
    try {
      this.simulated.move(control as PadControl, x, y);
    } finally {
      this.notify();
    }
  }

  setConnected(isConnected: boolean): void {
    if (isConnected === this.isConnected) return;
    this.socket.wake();
    this.unplug?.();
    this.unplug = undefined;
    for (const name of [...PAD_BUTTONS, 'LeftStick', 'RightStick'] as const)
      this.simulated.move(`Pad.${name}`, 0, 0);
    void this.native.vibrationActuator.reset();
    if (isConnected) this.unplug = this.socket.list.plug(this.native);
    this.socket.poll();
    this.notify();
  }

  readonly getVersion = (): number => this.version;

  readonly notify = (): void => {
    this.version++;
    this.changes.notify();
  };
}
