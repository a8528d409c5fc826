import { CANCEL, MOTION, PRESS, RELEASE, REPEAT } from '../core/reading/change.js';
import type { LiveAction } from '../core/runtime/actions/live-action.js';
import { lastOf } from '../core/support/lists.js';
import * as at from './protocol.js';

/** How many changes of value each action has made, which is what `Change.keyDownChange` counts in. */
const changeCounts = /* @__PURE__ */ new WeakMap<LiveAction, number>();

/** Turns an activation's changes into records. Its totals outlive any one activation. */
export class Encoder {
  private readonly lanes: readonly Float64Array[];

  constructor(
    lanes: number,
    private readonly sender: at.Sender,
  ) {
    this.lanes = at.createLanes(lanes);
    this.lanes.forEach((record, lane) => (record[at.LANE] = lane));
  }

  setActive(isActive: boolean): void {
    const record = lastOf(this.lanes)!;
    record[at.SERIAL]!++;
    record[at.X] = +isActive;
    this.sender.send(record, '');
  }

  readonly add = (action: LiveAction): void => {
    const { change } = action;
    const { flags } = change;
    const record = this.lanes[change.index * 2 + (flags & MOTION ? 1 : 0)]!;
    record[at.SERIAL]!++;
    record[at.FLAGS] = flags;
    record[at.TIME] = change.time;
    record[at.X] = change.x;
    record[at.Y] = change.y;
    if (flags & MOTION) {
      record[at.TOTAL_X]! += change.x;
      record[at.TOTAL_Y]! += change.y;
    } else {
      const count = (changeCounts.get(action) ?? 0) + 1;
      changeCounts.set(action, count);
      record[at.POINTER_X] = change.pointerX;
      record[at.POINTER_Y] = change.pointerY;
      record[at.START] = change.start;
      record[at.PROGRESS] = change.progress;
      record[at.FILL_MS] = change.fillMs;
      record[at.TAP_AGE] = change.keyDownChange && count - change.keyDownChange + 1;
      if (flags & PRESS) record[flags & REPEAT ? at.REPEATS : at.PRESSES]!++;
      if (flags & RELEASE) record[at.RELEASES]!++;
      if (flags & CANCEL) record[at.CANCELS]!++;
    }
    this.sender.send(record, change.control);
  };
}
