import { LEFT, RIGHT } from '../../model/controls/resolve.js';
import type { Action } from '../../model/maps/types.js';
import { Value } from '../../reading/value.js';
import type { Link } from '../routing/source.js';
import type { Transaction } from '../time/transaction.js';

export interface Combined {
  readonly definition: Action;
  readonly transaction: Transaction;
  reportLater(error: unknown): void;
}

let pushed = /* @__PURE__ */ new Value();

/** Sums one axis of a composite such as WASD, applying the `opposite` rule to opposing keys. */
function resolveOpposites(
  links: readonly Link[],
  of: Link,
  isHorizontal: boolean,
  opposite = 'neutral',
): void {
  let negative: Link | undefined;
  let positive: Link | undefined;
  for (let i = 0; i < links.length; i++) {
    const link = links[i]!;
    const { binding, direction } = link.source;
    if (
      binding !== of.source.binding ||
      (direction === LEFT || direction === RIGHT) !== isHorizontal
    )
      continue;
    // One of x and y is 0, so their sum is the link's push.
    const push = link.x + link.y;
    if (push > (positive ? positive.x + positive.y : 0)) positive = link;
    if (push < (negative ? negative.x + negative.y : 0)) negative = link;
  }
  if (negative && positive && opposite !== 'neutral') {
    const isPositiveLast = positive.pressNumber > negative.pressNumber;
    if (isPositiveLast === (opposite === 'last')) negative = undefined;
    else positive = undefined;
  }
  const sum = (positive ? positive.x + positive.y : 0) + (negative ? negative.x + negative.y : 0);
  if (isHorizontal) pushed.x = sum;
  else pushed.y = sum;
}

/** Runs a binding's processors. A processor that throws is skipped, so that routing can finish. */
function process({ source, signal }: Link, action: Combined): void {
  const { processors } = source.binding;
  action.transaction.callbackDepth++;
  for (let i = 0; i < processors.length && (pushed.x || pushed.y); i++) {
    const { x, y } = pushed;
    try {
      processors[i]!(pushed, source, signal);
      // These lines throw if the processor froze the value, or stored something like a BigInt in
      // it.
      pushed.x *= 1;
      pushed.y *= 1;
    } catch (error) {
      pushed = new Value();
      pushed.x = x;
      pushed.y = y;
      action.reportLater(error);
    }
  }
  action.transaction.callbackDepth--;
}

/** Sets `result` to the longest value among the sampled links, and returns the link that gave it. */
export function combineAnalog(
  links: readonly Link[],
  action: Combined,
  result: Value,
): Link | undefined {
  const { kind, options } = action.definition;
  let longest: Link | undefined;
  let resultX = 0;
  let resultY = 0;
  let longestSquared = 0;
  for (let i = 0; i < links.length; i++) {
    const link = links[i]!;
    const { binding, direction } = link.source;
    if (direction) {
      resolveOpposites(links, link, true, options.opposite);
      resolveOpposites(links, link, false, options.opposite);
    } else {
      pushed.x = link.x;
      pushed.y = link.y;
    }
    process(link, action);
    const { x } = pushed;
    const y = kind === 'axis' ? 0 : pushed.y;
    const squared = x * x + y * y;
    // A composite is represented by the key that went down last.
    if (direction && (link.x || link.y) && longest?.source.binding === binding) longest = link;
    if (!(squared > longestSquared && squared < Infinity)) continue;
    longest = link;
    longestSquared = squared;
    resultX = x;
    resultY = y;
  }
  const factor =
    kind === 'delta'
      ? (options.speed ?? 600)
      : longestSquared > 1
        ? 1 / Math.sqrt(longestSquared)
        : 1;
  // Adding 0 turns -0 into 0.
  result.x = resultX * factor + 0;
  result.y = resultY * factor + 0;
  return longest;
}

/** Sets `result` to the strongest control's value, and returns the first link that is pressed. */
export function combineButton(links: readonly Link[], result: Value): Link | undefined {
  let holder: Link | undefined;
  result.x = 0;
  for (let i = 0; i < links.length; i++) {
    const link = links[i]!;
    link.sample();
    result.x = Math.max(result.x, Math.min(1, link.x * Math.abs(link.source.binding.scaleX)));
    if (link.hasPress) holder ??= link;
  }
  return holder;
}

/** Sets `result` to the position of the pointer that moved last, if there is a pointer. */
export function combinePoint(links: readonly Link[], result: Value): void {
  let latest = links[0];
  for (let i = 1; i < links.length; i++)
    if (links[i]!.signal.time > latest!.signal.time) latest = links[i];
  if (!latest) return;
  result.x = latest.signal.x * latest.source.binding.scaleX;
  result.y = latest.signal.y * latest.source.binding.scaleY;
}
