import type { Action, ActionKind, ButtonState, VectorState } from '../model/maps/types.js';
import { CANCEL, HELD, LATCHED, MOTION, POINTED, PRESS, RELEASE, type Change } from './change.js';
import { Smoothing } from './smoothing.js';

type State = {
  -readonly [Field in keyof (ButtonState & VectorState)]: (ButtonState & VectorState)[Field];
};

export function neutralState(kind: ActionKind): State {
  const edges = { held: false, pressed: false, presses: 0, released: false, canceled: false };
  // The edges come first. V8 shares a shape, and its boxing, among all objects that start alike.
  if (kind === 'button') return { ...edges, value: 0, duration: 0, progress: 0 } as State;
  return (kind === 'axis' ? { ...edges, value: 0 } : { ...edges, x: 0, y: 0 }) as State;
}

/** One action as one reader sees it: the totals since the last read, and the state that it shows. */
export class Track {
  readonly kind: ActionKind;
  readonly state: State;
  /** The next read would show something else, even with no more changes. */
  isUnsettled = false;
  /** The time of the last press that was read and not consumed. */
  bufferedPress = -Infinity;
  /** The time to bring the totals up to. A field, since V8 would box it as an argument. */
  readsUpTo = 0;

  readonly directions: number | undefined;
  private readonly smoothing: Smoothing | undefined;
  private time = 0;
  private flags = 0;
  /** The latest value. For a delta, its speed. */
  x = 0;
  y = 0;
  /** The distance that a delta has covered. */
  private totalX = 0;
  private totalY = 0;
  /** Where the pointer is, while it gives a vector its direction. */
  pointerX = 0;
  pointerY = 0;
  private tapX = 0;
  private tapY = 0;
  private edges = 0;
  private presses = 0;
  private lastPress = -Infinity;
  private start = 0;
  private progress = 0;
  private progressAt = 0;
  private fillMs = 0;
  private releasedAfter = 0;
  private changes = 0;
  private changesRead = 0;
  /** The press behind the current hold was dropped unread, so its end must not show either. */
  private lacksPress = false;
  /** Nor does the hold, until a fresh press. */
  private hidesHold = false;

  constructor(
    readonly name: string,
    { kind, options }: Action,
  ) {
    this.kind = kind;
    this.state = neutralState(kind);
    this.directions = options.directions;
    this.smoothing = options.smoothing ? new Smoothing(options.smoothing) : undefined;
  }

  get isPointed(): boolean {
    return (this.flags & POINTED) !== 0;
  }

  /** The flags of a change as this reader shows them. */
  flagsOf({ flags }: Change): number {
    if (!this.lacksPress) return flags;
    if (this.hidesHold) return flags & MOTION;
    return flags & ~(RELEASE | CANCEL);
  }

  add(change: Change): void {
    const flags = this.flagsOf(change);
    const isHidden = this.hidesHold;
    if (change.flags & (RELEASE | CANCEL) || flags & PRESS)
      this.lacksPress = this.hidesHold = false;
    this.isUnsettled = true;
    this.readsUpTo = change.time;
    this.integrate();
    if (flags & MOTION) {
      this.totalX += change.x;
      this.totalY += change.y;
      return;
    }
    this.changes++;
    if (this.directions) {
      // A step is shown whole, even if it is over.
      if (flags & PRESS) {
        this.tapX = change.x;
        this.tapY = change.y;
      }
    } else if (change.keyDownChange > this.changesRead && !(flags & POINTED)) {
      // The key went down and up since the last read, so its push is kept for one.
      if (change.x !== this.x) this.tapX = this.x;
      if (change.y !== this.y) this.tapY = this.y;
    }
    this.x = isHidden ? 0 : change.x;
    this.y = change.y;
    this.pointerX = change.pointerX;
    this.pointerY = change.pointerY;
    this.flags = flags;
    this.edges |= flags;
    this.start = change.start;
    this.progress = change.progress;
    this.progressAt = change.time;
    this.fillMs = change.fillMs;
    if (flags & PRESS) {
      this.presses++;
      this.lastPress = change.time;
    }
    if (flags & (RELEASE | CANCEL)) this.releasedAfter = change.time - change.start;
    if (change.flags & CANCEL) {
      this.tapX = this.tapY = 0;
      this.lastPress = this.bufferedPress = -Infinity;
      if (this.smoothing) this.smoothing.x = this.smoothing.y = 0;
    }
  }

  /** Shows the totals up to `readsUpTo` in `state`, and starts new ones. A selector shows no taps. */
  publish(showsTaps: boolean): void {
    const { state, kind, edges } = this;
    const isHeld = (this.flags & HELD) !== 0;
    const hasTap = showsTaps && (this.tapX !== 0 || this.tapY !== 0);
    this.integrate();
    state.held = isHeld;
    state.pressed = this.presses > 0;
    state.presses = this.presses;
    state.released = (edges & RELEASE) !== 0;
    state.canceled = (edges & CANCEL) !== 0;
    let isMoving = false;

    if (kind === 'button') {
      const elapsed = Math.max(0, this.time - this.start);
      const isCharging = this.fillMs > 0;
      const filled = isCharging ? Math.max(0, this.time - this.progressAt) / this.fillMs : 0;
      state.value = this.x;
      state.duration = state.released || state.canceled ? this.releasedAfter : isHeld ? elapsed : 0;
      state.progress = isHeld ? 1 : Math.min(1, this.progress + filled);
      isMoving = showsTaps && (isHeld || isCharging);
    } else {
      let { x, y } = this;
      if (kind === 'delta') {
        x = this.totalX;
        y = this.totalY;
        isMoving = isHeld || x !== 0 || y !== 0;
      } else if (this.smoothing) {
        ({ x, y } = this.smoothing);
        isMoving = x !== this.x || y !== this.y;
      } else if (hasTap && this.directions) {
        x = this.tapX;
        y = this.tapY;
      } else if (hasTap) {
        x = this.tapX || x;
        y = this.tapY || y;
        const length = Math.max(1, Math.sqrt(x * x + y * y));
        x /= length;
        y /= length;
      }
      if (kind === 'axis') state.value = x;
      else {
        state.x = x;
        state.y = y;
      }
    }

    this.isUnsettled =
      isMoving || hasTap || (showsTaps && (edges & (PRESS | RELEASE | CANCEL)) !== 0);
    if (this.presses) this.bufferedPress = this.lastPress;
    this.clearTotals();
  }

  /** Forgets everything up to `readsUpTo`, except what is still held. */
  reset(isPause: boolean): void {
    // A press that was read still needs its end, or a drawn bow would stay drawn.
    const hasEnded = this.state.held && (this.edges & (RELEASE | CANCEL)) !== 0;
    const isFreshHold = (this.flags & HELD) !== 0 && (hasEnded || !this.state.held);
    this.integrate();
    this.clearTotals();
    if (hasEnded && isPause) this.edges = CANCEL;
    this.lacksPress ||= isFreshHold;
    // After a pause a button needs a fresh press, as after a modal layer.
    if (isFreshHold && isPause && this.kind === 'button' && !(this.flags & LATCHED)) {
      this.hidesHold = true;
      this.flags = this.x = 0;
    }
    this.bufferedPress = -Infinity;
    this.isUnsettled = true;
  }

  private clearTotals(): void {
    this.edges = this.presses = this.tapX = this.tapY = 0;
    this.changesRead = this.changes;
    if (this.kind === 'delta') this.totalX = this.totalY = 0;
  }

  /** Lets the current value act until `readsUpTo`, so that the result does not depend on the read rate. */
  private integrate(): void {
    const elapsed = this.readsUpTo - this.time;
    if (elapsed <= 0) return;
    this.time = this.readsUpTo;
    if (this.kind === 'delta') {
      this.totalX += (this.x * elapsed) / 1000;
      this.totalY += (this.y * elapsed) / 1000;
    } else if (this.smoothing) {
      this.smoothing.elapsed = elapsed;
      this.smoothing.approach(this);
    }
  }
}
