import type { AnyOptions } from '../../model/maps/types.js';
import type { Change } from '../../reading/change.js';
import type { Value } from '../../reading/value.js';
import type { Transaction } from '../time/transaction.js';
import { Stage, type Interacted, type Pressable } from './stage.js';
import { interactionsOf } from './table.js';
import { toggle } from './toggle.js';

/** An action's interactions, between its controls and its presses. With none, the two are the same. */
export class Chain {
  readonly stages: Stage[] = [];
  /** What the controls press. */
  readonly input: Pressable;

  constructor(action: Interacted, transaction: Transaction) {
    for (const steps of interactionsOf(action.definition.options).reverse())
      this.stages.unshift(new Stage(steps, this.stages[0] ?? action, action, transaction));
    this.input = this.stages[0] ?? action;
  }

  /** It holds, waits or shows something, and so must hear when its control is taken away. */
  get isBusy(): boolean {
    return this.stages.some(isBusy);
  }

  get mayRepeat(): boolean {
    return !this.stages.some(pausesRepeat);
  }

  /** Takes on the latest times and functions, from options with the same interactions. */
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

  /** Lets the stages of an axis or a vector say what its value is. */
  shapeVector(value: Value): void {
    const { stages } = this;
    for (let i = 0; i < stages.length; i++) stages[i]!.shapeVector(value);
  }

  /** Gives a change the progress as of its time. Returns whether that is news. */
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

  /** Sets the toggle among them as a twin's is, and starts those before it over. */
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
