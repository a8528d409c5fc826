import type { Timer } from '../time/scheduler.js';
import { CANCEL, PRESS, RELEASE, REPEAT } from '../../reading/change.js';
import type { LiveAction } from '../actions/live-action.js';

const HOLD_MS = 400;
const TAP_MS = 200;
const TAP_GAP_MS = 300;
const REPEAT_DELAY_MS = 300;
const REPEAT_INTERVAL_MS = 100;

/** Decides when controls that go down and up press their action: at once, or by its timing options. */
export class Trigger implements Timer {
  /** When the hold or the next repeat is due. */
  at = 0;
  /** The controls are down. */
  isDown = false;
  /** The action is pressed, which a hold, tap or toggle sets apart from `isDown`. */
  isHeld = false;
  /** The current down is the one that `tapCount` asks for, and has yet to press. */
  isArmed = false;

  private downAt = 0;
  private upAt = -Infinity;
  private taps = 0;
  private cancelsAtDown = 0;

  constructor(private readonly action: LiveAction) {}

  goDown(): void {
    const { change, definition, activation } = this.action;
    const { scheduler, cancels } = activation.engine;
    const { time } = scheduler;
    const { hold, tap, tapCount = 1, timeScale = 1, toggle } = definition.options;
    this.isDown = true;
    const isInSeries = time - this.upAt <= TAP_GAP_MS * timeScale && this.cancelsAtDown === cancels;
    this.taps = isInSeries ? this.taps + 1 : 1;
    this.cancelsAtDown = cancels;
    this.isArmed = this.taps >= tapCount;
    this.downAt = time;
    if (this.isArmed) this.taps = 0;
    if (!(toggle && this.isHeld)) change.start = time;
    if (!this.isArmed || tap) return;
    if (!hold) return this.fire();
    change.holdTime = (hold === true ? HOLD_MS : hold) * timeScale;
    this.startTimer(change.holdTime);
    this.action.emit(0);
  }

  goUp(): void {
    const { time } = this.action.activation.engine.scheduler;
    const { tap, hold, toggle, timeScale = 1 } = this.action.definition.options;
    const isTap =
      tap && this.isArmed && time - this.downAt <= (tap === true ? TAP_MS : tap) * timeScale;
    const wasCharging = hold && this.isArmed;
    this.upAt = time;
    if (isTap) this.fire();
    this.isDown = this.isArmed = false;
    if (this.isHeld && !toggle) this.changeTo(false, RELEASE);
    else if (wasCharging) this.changeTo(this.isHeld, 0);
    else this.action.emitIfChanged();
  }

  cancel(): void {
    this.isDown = this.isArmed = false;
    this.taps = 0;
    this.changeTo(false, this.isHeld ? CANCEL : 0);
  }

  /** Makes a toggle agree with its twin. */
  force(isHeld: boolean, end = RELEASE): void {
    this.isArmed = false;
    this.taps = 0;
    if (isHeld) this.action.change.start = this.action.activation.engine.scheduler.time;
    this.changeTo(isHeld, isHeld ? PRESS : end);
  }

  /** The hold time is up, or a repeat is due. */
  run(): void {
    const { repeat, hold } = this.action.definition.options;
    this.action.blameHolder();
    if (hold && this.isArmed) return this.fire();
    this.startTimer((typeof repeat === 'object' && repeat.interval) || REPEAT_INTERVAL_MS);
    this.action.emit(PRESS | REPEAT);
  }

  /** The conditions for a press are met. It releases a toggle that is on. */
  private fire(): void {
    this.isArmed = false;
    this.changeTo(!this.isHeld, this.isHeld ? RELEASE : PRESS);
  }

  /** Takes on a state, with the timer that it needs, and has the action publish it. */
  private changeTo(isHeld: boolean, edge: number): void {
    const { repeat } = this.action.definition.options;
    this.isHeld = isHeld;
    if (isHeld && repeat)
      this.startTimer((typeof repeat === 'object' && repeat.delay) || REPEAT_DELAY_MS);
    else this.action.activation.engine.scheduler.stopTimer(this);
    this.action.emit(edge);
  }

  private startTimer(ms: number): void {
    const { scheduler } = this.action.activation.engine;
    this.at = scheduler.time + ms;
    scheduler.startTimer(this);
  }
}
