import type { InteractionContext, InteractionDefinition } from '../../model/maps/interaction.js';
import { Value } from '../../reading/value.js';

/**
 * A released stick springs past the centre, by less than this length and for less than this time.
 */
const REBOUND_LENGTH = 0.7;
const REBOUND_MS = 100;
/** A value that has lasted this long counts as deliberate. */
const DELIBERATE_MS = 80;

class Aim extends Value {
  /** The latest value. `since` is the time at which it last changed. */
  readonly last = new Value();
  length = 0;
  since = 0;
  /** When the stick was last pushed to `REBOUND_LENGTH` or beyond. */
  strongAt = -Infinity;

  keepLast(): void {
    this.x = this.last.x / this.length;
    this.y = this.last.y / this.length;
  }
}

function follow(context: InteractionContext, aim: Aim): void {
  const { time, pushed } = context;
  const { x, y } = pushed;
  const { last, length: before } = aim;
  const length = Math.sqrt(x * x + y * y);
  if (before >= REBOUND_LENGTH) aim.strongAt = time;
  if (before && time - aim.since >= DELIBERATE_MS) aim.keepLast();
  // The two keys of a diagonal never come up quite together.
  const isHalfOfDiagonal = last.x !== 0 && Math.abs(last.x) === Math.abs(last.y) && x * y === 0;
  const hasMoved = x !== last.x || y !== last.y;
  if (hasMoved) aim.since = time;
  last.x = x;
  last.y = y;
  aim.length = length;

  const wait = aim.strongAt + REBOUND_MS - time;
  const isRebound = wait > 0 && length < REBOUND_LENGTH && x * aim.x + y * aim.y < 0;
  if (isRebound) context.wait(wait);
  else context.stopWaiting();
  if (isRebound || !context.isDown) return context.release();
  if (hasMoved && length >= before * 0.9 && !isHalfOfDiagonal) aim.keepLast();
  if (!context.isHeld) context.press();
}

/** Keeps the last deliberate direction while the stick is at rest, and ignores its rebound. */
export const keepDirection: InteractionDefinition<Aim> = {
  createState: () => new Aim(),
  keepsState: true,
  onDown: follow,
  onChange: follow,
  onTimeout: follow,
  onUp: follow,
  shape(value, aim, isHeld) {
    if (isHeld) return;
    value.x = aim.x;
    value.y = aim.y;
  },
};
