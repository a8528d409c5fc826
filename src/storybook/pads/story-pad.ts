import type { PadControl } from '../../core/model/controls/names.js';
import { realClock } from '../../core/runtime/time/clock.js';
import { invalidOption } from '../../core/support/binding-error.js';
import type { PadChord, TestRumble } from '../../testing/test-gamepad.js';
import type { DrawnPad } from './drawn-pad.js';

/** A story's drawn pad. Each call resolves once the game has had a frame to act on it. */
export interface StoryPad {
  /** Presses a button or chord, or pushes a stick to one side. `value` defaults to 1. */
  press(this: void, control: PadChord, value?: number): Promise<void>;
  release(this: void, control: PadChord): Promise<void>;
  tap(this: void, control: PadChord): Promise<void>;
  /** Sets a stick or a trigger. */
  move(this: void, control: PadControl, x: number, y?: number): Promise<void>;
  /** Unplugs it, which lets go of everything. */
  disconnect(this: void): Promise<void>;
  connect(this: void): Promise<void>;
  /** The effects that it was asked to play, in order. */
  readonly rumbles: readonly TestRumble[];
  /** Whether its motors are turning now. */
  readonly isRumbling: boolean;
}

const nextFrame = () => new Promise((resolve) => realClock.requestFrame(resolve));

/** The game's loop runs in the first frame, and React shows the result by the second. */
export async function untilSeen(): Promise<void> {
  await nextFrame();
  await nextFrame();
}

export function storyPadOf(pad: DrawnPad): StoryPad {
  async function set(control: string, x: number, y?: number): Promise<void> {
    if (!pad.isConnected && (x || y))
      throw invalidOption(`The pad is unplugged. Call connect() before you work "${control}".`);
    pad.set(control, x, y);
    await untilSeen();
  }

  async function setConnected(isConnected: boolean): Promise<void> {
    pad.setConnected(isConnected);
    await untilSeen();
  }

  return {
    press: (control, value = 1) => set(control, value),
    release: (control) => set(control, 0),
    tap: (control) => set(control, 1).then(() => set(control, 0)),
    move: set,
    disconnect: () => setConnected(false),
    connect: () => setConnected(true),
    rumbles: pad.simulated.rumbles,
    get isRumbling() {
      return pad.simulated.isRumbling;
    },
  };
}
