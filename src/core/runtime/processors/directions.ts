import { toDirection } from '../../reading/aim.js';
import { Value } from '../../reading/value.js';
import type { Link } from '../routing/source.js';

// A stick takes a direction at `TAKING_LENGTH`, and loses it below `KEEPING_LENGTH`.
const TAKING_LENGTH = 0.25;
const KEEPING_LENGTH = 0.1;
/** A stick keeps its direction this many radians past the border, so that it does not flicker. */
const BORDER_SLACK = 0.15;

/**
 * Decides when an axis or vector with `repeat` or `directions` is held, and snaps it to `count`
 * directions. Unlike the other processors, this one sees all of an action's bindings at once.
 */
export class Directions extends Value {
  constructor(private readonly count: number | undefined) {
    super();
  }

  /** Snaps the combined value in place, and returns the link that holds the action down. */
  snap(
    value: Value,
    links: readonly Link[],
    holder: Link | undefined,
    opposite: string | undefined,
  ): Link | undefined {
    const { count } = this;
    // A trigger has the shape of a button, but is analog while partly pressed.
    const isAnalog = holder && (holder.signal.shape !== 'button' || holder.signal.x < 1);
    const key = count === 4 && !isAnalog ? newestKey(links, value, opposite) : undefined;
    if (isAnalog) this.followStick(value, holder);
    else {
      this.x = key ? key.x * key.source.binding.scaleX : value.x;
      this.y = key ? key.y * key.source.binding.scaleY : value.y;
    }
    toDirection(this, count);
    if (count) {
      value.x = this.x;
      value.y = this.y;
    }
    return this.x || this.y ? (key ?? holder) : undefined;
  }

  /** Only a firm push changes the direction, so a stick that springs back makes no step. */
  private followStick({ x, y }: Value, { source }: Link): void {
    const { count } = this;
    const length = Math.sqrt(x * x + y * y);
    const push = length / Math.min(1, Math.abs(source.binding.scaleX));
    const along = (x * this.x + y * this.y) / length;
    if (push >= TAKING_LENGTH) {
      if (count && along >= Math.cos(Math.PI / count + BORDER_SLACK)) return;
      this.x = x;
      this.y = y;
    } else if (push < KEEPING_LENGTH || along <= 0) this.x = this.y = 0;
  }
}

/** Finds the held key that was pressed last, among those that the `opposite` rule lets count. */
function newestKey(links: readonly Link[], value: Value, opposite = 'last'): Link | undefined {
  let newest: Link | undefined;
  for (let i = 0; i < links.length; i++) {
    const link = links[i]!;
    const { scaleX, scaleY } = link.source.binding;
    const counts =
      opposite === 'last'
        ? link.x || link.y
        : link.x * scaleX * value.x + link.y * scaleY * value.y > 0;
    if (
      counts &&
      link.signal.shape === 'button' &&
      (!newest || link.pressNumber > newest.pressNumber)
    )
      newest = link;
  }
  return newest;
}
