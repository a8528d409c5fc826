import type { Signal } from '../../runtime/signals/signal.js';

const PUSHED = 0.5;
const END_OF_TRAVEL = 0.8;

interface Rest {
  value: number;
  /** The rest is a guess from a first value that jumped to one end. */
  isGuess: boolean;
}

/** Measures raw axes from where they rest, since a trigger or pedal rests at one end. */
export class AxisRests {
  private readonly rests = new Map<Signal, Rest>();

  constructor(live: readonly Signal[]) {
    for (const signal of live)
      if (signal.shape === 'axis') this.rests.set(signal, { value: signal.x, isGuess: false });
  }

  /** Whether the axis springs back to the middle, so that both its halves can be used. */
  isCentred(signal: Signal): boolean {
    return Math.abs(this.rests.get(signal)?.value ?? 0) < PUSHED;
  }

  /** The side, 1 or -1, to which the player has just pushed the axis; otherwise 0. */
  pushOf(signal: Signal): number {
    const { x } = signal;
    let rest = this.rests.get(signal);
    if (!rest) {
      // A pad's trigger can read 0 until it is touched, and then jumps to where it really rests.
      const isGuess = signal.unit.kind === 'gamepad' && Math.abs(x) >= END_OF_TRAVEL;
      this.rests.set(signal, (rest = { value: isGuess ? x : 0, isGuess }));
    }
    if (rest.isGuess && x === 0) {
      // It was a digital axis, such as an arcade stick's, pushed and let go.
      this.rests.set(signal, { value: 0, isGuess: false });
      return Math.sign(rest.value);
    }
    if (Math.abs(x) < END_OF_TRAVEL) rest.isGuess = false;
    return signal.pressed && Math.abs(x - rest.value) >= PUSHED ? Math.sign(x) : 0;
  }
}
