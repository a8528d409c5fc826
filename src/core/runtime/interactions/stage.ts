import type {
  InteractionContext,
  InteractionDefinition,
  Rival,
} from '../../model/maps/interaction.js';
import type { Action } from '../../model/maps/types.js';
import type { Value } from '../../reading/value.js';
import type { Timer } from '../time/timers.js';
import type { Transaction } from '../time/transaction.js';

/** What a stage presses: the next stage, or the action after the last stage. */
export interface Pressable {
  goDown(): void;
  goUp(): void;
}

/** The action, as its interactions see it. */
export interface Interacted extends Pressable {
  readonly definition: Action;
  /** How far the action's controls are pushed. */
  readonly pushed: Value;
  readonly keyPress: number;
  readonly rival: Rival | undefined;
  /** The unit that holds the action down, or that latched it. */
  readonly unit: Timer['awaitedUnit'];
  addRepeat(): void;
  cancel(): void;
  /** Runs a timer's work, and then publishes the result. */
  onTimer(work: () => void): void;
  reportLater(error: unknown): void;
}

const SHORTEST_WAIT_MS = 0.1;

type StepName = 'onDown' | 'onUp' | 'onChange' | 'onTimeout';

/** The running state of one interaction on one action. */
export class Stage implements InteractionContext, Pressable, Timer {
  at = 0;
  isDown = false;
  isHeld = false;
  isWaiting = false;
  progress = 0;
  fillMs = 0;
  progressAt = 0;
  private state: unknown = undefined;
  /** True during a step. A game that keeps the context cannot press or wait outside a step. */
  private isInStep = false;

  constructor(
    public steps: InteractionDefinition<unknown>,
    private readonly next: Pressable,
    private readonly action: Interacted,
    private readonly transaction: Transaction,
  ) {}

  get time(): number {
    return this.transaction.time;
  }

  get value(): number {
    return this.action.pushed.x;
  }

  get pushed(): Value {
    return this.action.pushed;
  }

  get keyPress(): number {
    return this.action.keyPress;
  }

  get rival(): Rival | undefined {
    return this.action.rival;
  }

  get awaitedUnit(): Timer['awaitedUnit'] {
    return this.action.unit;
  }

  get timeScale(): number {
    return this.action.definition.options.timeScale ?? 1;
  }

  press(): void {
    if (this.isInStep) this.setHeld(true);
  }

  release(): void {
    if (this.isInStep) this.setHeld(false);
    else this.releaseLate();
  }

  setHeld(isHeld: boolean): void {
    if (!isHeld && !this.isHeld) return;
    this.isHeld = isHeld;
    if (isHeld) this.next.goDown();
    else this.next.goUp();
  }

  repeat(): void {
    if (this.isInStep && this.isHeld) this.action.addRepeat();
  }

  wait(ms: number): void {
    if (!this.isInStep) return;
    // Repeated waits of 0 ms would loop for ever, so each wait has a minimum length.
    this.at = this.time + (ms > SHORTEST_WAIT_MS ? Number(ms) : SHORTEST_WAIT_MS);
    this.isWaiting = true;
    this.transaction.timers.start(this);
  }

  stopWaiting(): void {
    this.isWaiting = false;
    this.transaction.timers.stop(this);
  }

  setProgress(progress: number, fillMs = 0): void {
    this.progress = progress > 0 ? Math.min(1, progress) : 0;
    this.fillMs = fillMs > 0 ? Number(fillMs) : 0;
    this.progressAt = this.time;
  }

  goDown(): void {
    this.isDown = true;
    this.call('onDown');
  }

  goUp(): void {
    if (!this.isDown) return;
    this.isDown = false;
    this.call('onUp');
  }

  run(): void {
    this.isWaiting = false;
    this.action.onTimer(this.timeOut);
  }

  /** Resets the stage without telling the next stage. */
  reset(): void {
    this.isDown = this.isHeld = false;
    if (!this.steps.keepsState) this.state = undefined;
    this.stopWaiting();
    this.setProgress(0);
  }

  /** A step that throws has left its work half done, so its action is canceled and starts over. */
  call(name: StepName): void {
    const { action, transaction, steps } = this;
    const own = +(steps === action.definition.options.interaction?.steps);
    this.isInStep = true;
    transaction.callbackDepth += own;
    try {
      const result: unknown = steps[name]?.(this, (this.state ??= steps.createState?.()));
      if (result instanceof Promise) result.catch(this.fail);
    } catch (error) {
      this.fail(error);
    }
    transaction.callbackDepth -= own;
    this.isInStep = false;
  }

  shapeVector(value: Value): void {
    this.steps.shape?.(value, (this.state ??= this.steps.createState?.()), this.isHeld);
  }

  /** Returns this stage's button value, given the value from the stages before it. */
  valueFrom(before: number): number {
    this.transaction.callbackDepth++;
    try {
      const value = this.steps.value ? this.steps.value(before, this.isHeld) : +this.isHeld;
      return value > 0 ? Math.min(1, value) : 0;
    } catch (error) {
      this.action.reportLater(error);
      return +this.isHeld;
    } finally {
      this.transaction.callbackDepth--;
    }
  }

  private releaseLate(): void {
    if (this.isHeld) this.transaction.run(() => this.action.onTimer(() => this.setHeld(false)));
  }

  private readonly fail = (error: unknown): void => {
    this.transaction.begin();
    this.action.cancel();
    this.action.reportLater(error);
    this.transaction.end();
  };

  private readonly timeOut = (): void => this.call('onTimeout');
}
