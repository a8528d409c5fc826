import type { AnyOptions } from '../../model/maps/types.js';
import type { Change } from '../../reading/change.js';
import type { Value } from '../../reading/value.js';
import type { Transaction } from '../time/transaction.js';
import { Stage, type Interacted, type Pressable } from './stage.js';
import { interactionsOf } from './table.js';
import { toggle } from './toggle.js';

/**
 * An action's interactions, in order. With no interaction, the controls press the action directly.
 */
export class Chain {
  readonly stages: Stage[] = [];
  /** The first stage, or the action itself if there are no stages. */
  readonly input: Pressable;

  constructor(action: Interacted, transaction: Transaction) {
    for (const steps of interactionsOf(action.definition.options).reverse())
      this.stages.unshift(new Stage(steps, this.stages[0] ?? action, action, transaction));
    this.input = this.stages[0] ?? action;
  }

  /**
   * Whether a stage is held, waiting or showing progress, and so must be canceled with its control.
   */
  get isBusy(): boolean {
    return this.stages.some(isBusy);
  }

  get mayRepeat(): boolean {
    return !this.stages.some(pausesRepeat);
  }

  /** Applies new times and functions. The options must name the same interactions as before. */
  refresh(options: AnyOptions): void {
    interactionsOf(options).forEach((steps, index) => (this.stages[index]!.steps = steps));
  }

  noteChange(): void {
    const { stages } = this;
    for (let i = 0; i < stages.length; i++)
      if (stages[i]!.steps.onChange) stages[i]!.call('onChange');
  }

  /** Turns the controls' value into a button's. */
  shape(value: Value): void {
    const { stages } = this;
    for (let i = 0; i < stages.length; i++) value.x = stages[i]!.valueFrom(value.x);
  }

  /** Lets each stage adjust the value of an axis or a vector. */
  shapeVector(value: Value): void {
    const { stages } = this;
    for (let i = 0; i < stages.length; i++) stages[i]!.shapeVector(value);
  }

  /** Writes the current progress into a change. Returns whether readers need to be told. */
  showProgress(change: Change): boolean {
    const stage = this.stages.find(showsProgress);
    const { progress, fillMs, progressAt } = stage ?? NO_PROGRESS;
    const isNews =
      fillMs !== change.fillMs ||
      (fillMs ? progressAt === change.time : progress !== change.progress);
    change.progress = progress + (fillMs ? (change.time - progressAt) / fillMs : 0);
    change.fillMs = fillMs;
    return isNews;
  }

  reset(): void {
    for (const stage of this.stages) stage.reset();
  }

  /** Sets the toggle to match another activation's, and resets the stages before it. */
  setToggle(isOn: boolean): void {
    for (const stage of this.stages) {
      if (stage.steps === toggle) return stage.setHeld(isOn);
      stage.reset();
    }
  }
}

const NO_PROGRESS = { progress: 0, fillMs: 0, progressAt: 0 };
const showsProgress = ({ progress, fillMs }: Stage) => progress > 0 || fillMs > 0;
const pausesRepeat = ({ steps, isWaiting }: Stage) => isWaiting && steps.pausesRepeat;
const isBusy = (stage: Stage) => stage.isHeld || stage.isWaiting || showsProgress(stage);
