/** The matchers as pure functions, for netcode that rolls back and runs its ticks again. */
import { bindingError } from '../../support/binding-error.js';
import { POSITIVE, checkOptions } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { toList } from '../../support/lists.js';
import { hasOwn } from '../../support/predicates.js';
import { sidesOf } from './directions.js';
import { MotionMatcher, type MotionRules } from './motion-matcher.js';
import { motionRules, type Facing } from './motion.js';
import { parseMotion } from './notation.js';
import { SequenceMatcher, directionNames, type SequenceLimits } from './sequence-matcher.js';
import { sequenceRules } from './sequence.js';
import { actionSteps, parseSteps, unknownStep } from './steps.js';

/** The fields that the matchers read. What `snapshot()` gives has them, and so may a packet. */
interface State {
  readonly pressed?: boolean;
  readonly presses?: number;
  readonly canceled?: boolean;
  readonly value?: number;
  readonly x?: number;
  readonly y?: number;
}

type Snapshot = Readonly<Record<string, State>>;

interface TickRate {
  /** The snapshots for each second. Defaults to 60. */
  readonly hz?: number | undefined;
}

const pressesOf = (state?: State) => state?.presses ?? (state?.pressed ? 1 : 0);
const sidesOfState = (state: State | undefined, before: number) =>
  sidesOf({ x: state?.x ?? state?.value ?? 0, y: state?.y ?? 0 }, before);

/** A snapshot names no kinds. An axis shows by a step for its side, or by having no `duration`. */
function kindOf(name: string, state: State, steps: readonly unknown[]): string {
  if ('x' in state) return 'vector';
  const isAxis = steps.flat().some((step) => String(step).startsWith(`${name}.`));
  return isAxis || ('value' in state && 'held' in state && !('duration' in state))
    ? 'axis'
    : 'button';
}

/**
 * Whether the last snapshot completes a sequence of actions. The snapshots are one for each tick,
 * oldest first. The same arguments always give the same answer.
 */
export function matchSequence(
  given: readonly (string | readonly string[])[],
  snapshots: readonly Snapshot[],
  options: SequenceLimits & TickRate = {},
): boolean {
  if (DEV) checkOptions('matchSequence', options, { ...sequenceRules(), hz: POSITIVE });
  const { hz = 60 } = options;
  const kinds = Object.entries(snapshots[0] ?? {}).map(
    ([name, state]) => [name, kindOf(name, state, toList(given))] as const,
  );
  const known = actionSteps(kinds);
  const steps = parseSteps(given, (name) => {
    if (snapshots.length && !known.includes(name)) throw unknownStep(name, known);
    return name;
  });
  const isUsed = (action: string) =>
    steps.flat().some((step) => step === action || step.startsWith(`${action}.`));
  const watched = kinds.filter(([name, kind]) => kind === 'button' || isUsed(name));
  const matcher = new SequenceMatcher(steps);
  const sides = new Map<string, number>();
  let isMatch = false;
  matcher.setLimits(options);

  snapshots.forEach((snapshot, tick) => {
    const time = (tick * 1000) / hz;
    const names = watched.flatMap(([name, kind]) => {
      const state = snapshot[name];
      if (state?.canceled && isUsed(name)) matcher.history.length = 0;
      if (kind === 'button') return Array<string>(pressesOf(state)).fill(name);
      const before = sides.get(name) ?? 0;
      sides.set(name, sidesOfState(state, before));
      return directionNames(name, kind, sides.get(name)! & ~before);
    });
    if (names.length) matcher.add({ time, names, count: names.length, isOptional: false });
    isMatch = names.length > 0 && matcher.deadline(steps.length, time) >= 0;
    if (isMatch) matcher.history.length = 0;
  });
  return isMatch;
}

/**
 * Whether the last snapshot completes a motion in numpad notation. The snapshots are one for each
 * tick, oldest first. The same arguments always give the same answer.
 */
export function matchMotion<Tick extends Snapshot>(
  motion: string,
  snapshots: readonly Tick[],
  options: MotionRules &
    TickRate & {
      /** The vector action that makes the directions. */
      readonly direction: keyof Tick & string;
      /** The button action that ends it, or any of several. Without one, the last direction does. */
      readonly button?: (keyof Tick & string) | readonly (keyof Tick & string)[] | undefined;
      /** `'left'` mirrors it. Defaults to `'right'`. */
      readonly facing?: Facing | undefined;
    },
): boolean {
  if (DEV) checkOptions('matchMotion', options, { ...motionRules(), hz: POSITIVE });
  const { direction, button = [], facing, strict, hz = 60 } = options;
  const buttons = toList<string>(button);
  const matcher = new MotionMatcher(parseMotion(motion, strict), options);
  for (const name of DEV && snapshots[0] ? [direction, ...buttons] : []) {
    if (hasOwn(snapshots[0]!, name)) continue;
    const problem = `The snapshots have no action "${name}". They have: ${Object.keys(snapshots[0]!).join(', ')}.`;
    throw bindingError('unknown-action', problem);
  }
  let sides = 0;
  let isMatch = false;

  snapshots.forEach((snapshot, tick) => {
    const time = (tick * 1000) / hz;
    const before = sides;
    sides = sidesOfState(snapshot[direction], before);
    if (sides !== before) matcher.add(sides, time);
    if (snapshot[direction]?.canceled) matcher.spend(time);
    const isAttempt = buttons.length
      ? buttons.some((name) => pressesOf(snapshot[name]))
      : sides !== before;
    isMatch = isAttempt && matcher.match(time, buttons.length > 0, facing === 'left') >= 0;
    if (isMatch) matcher.spend(time);
  });
  return isMatch;
}
