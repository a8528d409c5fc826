import { toDirection } from '../../reading/aim.js';
import { Value } from '../../reading/value.js';
import type { Link } from '../routing/source.js';

// A stick takes a direction at the first length, and gives it up under the second.
const TAKING_LENGTH = 0.25;
const KEEPING_LENGTH = 0.1;
/** It keeps its direction this far past the border, in radians. */
const BORDER_SLACK = 0.15;

/**
 * Decides when an axis or vector that makes steps is held, and with a count snaps it. Unlike the
 * other processors it sees all of an action's bindings at once.
 */
export class Directions extends Value {
  constructor(private readonly count: number | undefined) {
    super();
  }

  /** Takes the combined value. Returns the link that holds it now. */
  snap(
    value: Value,
    links: readonly Link[],
    holder: Link | undefined,
    opposite: string | undefined,
  ): Link | undefined {
    const { count } = this;
    // A trigger is a button with travel.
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

  /** Only a push that could take a direction can change it, so a stick that springs back makes no step. */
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

/** Where the game has said how opposites resolve, only a key that counts by that rule can win. */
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
