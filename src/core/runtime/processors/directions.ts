import { toDirection } from '../../reading/aim.js';
import { Value } from '../../reading/value.js';
import type { Link } from '../routing/source.js';

// A stick takes a direction at the first length, and gives it up under the second.
const TAKING_LENGTH = 0.25;
const KEEPING_LENGTH = 0.1;
/** It keeps its direction this far past the border, in radians. */
const BORDER_SLACK = 0.15;

/** The processor behind `directions`. Unlike the others it sees all of an action's bindings at once. */
export class Directions extends Value {
  constructor(private readonly count: number) {
    super();
  }

  /** Snaps the combined value. Returns the link that holds it now. */
  snap(
    value: Value,
    links: readonly Link[],
    holder: Link | undefined,
    opposite: string | undefined,
  ): Link | undefined {
    const { count } = this;
    const isAnalog = holder && holder.signal.shape !== 'button';
    const key = count === 4 && !isAnalog ? newestKey(links, value, opposite) : undefined;
    if (key) {
      value.x = key.x * key.source.binding.scaleX;
      value.y = key.y * key.source.binding.scaleY;
    } else if (isAnalog) {
      const length = Math.sqrt(value.x * value.x + value.y * value.y);
      const least =
        (this.x || this.y ? KEEPING_LENGTH : TAKING_LENGTH) *
        Math.min(1, Math.abs(holder.source.binding.scaleX));
      const along = (value.x * this.x + value.y * this.y) / length;
      const isSame = along >= Math.cos(Math.PI / count + BORDER_SLACK);
      value.x = length < least ? 0 : isSame ? this.x : value.x;
      value.y = length < least ? 0 : isSame ? this.y : value.y;
    }
    toDirection(value, count);
    this.x = value.x;
    this.y = value.y;
    return value.x || value.y ? (key ?? holder) : undefined;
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
