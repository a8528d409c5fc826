import type { RoutingOptions } from '../../model/maps/types.js';
import type { Activation } from '../../runtime/actions/activation.js';
import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Scope } from '../../runtime/errors/scope.js';
import { playerOf } from '../../runtime/signals/unit.js';
import type { Transaction } from '../../runtime/time/transaction.js';

/** What a combo's handler is told about the input that completed it. It is immutable. */
export interface ComboEvent {
  /** The control that completed it. */
  readonly control: string;
  /** `'keyboard'`, `'mouse'`, `'gamepad'`, or an added device's name in lower case. */
  readonly device: string;
  /** Whose input it was, counting from 0. It is `undefined` for a pad that has no seat. */
  readonly player: number | undefined;
  /** Milliseconds on the `performance.now()` clock. */
  readonly time: number;
}

export type ComboHandler = (event: ComboEvent) => unknown;

/** Where a combo stands among the others. */
export interface ComboRouting extends RoutingOptions {
  /** Of the combos that one press completes, a higher priority beats a longer one. Defaults to 0. */
  readonly priority?: number | undefined;
}

export function comboEventOf({ activation, change, cause }: LiveAction): ComboEvent {
  const { unit } = cause!.signal;
  const { control, time } = change;
  const player = activation.player ?? playerOf(unit);
  return Object.freeze({ control, device: unit.kind, player, time });
}

/** Names the input behind a change. All that one press does have the same. */
export function inputOf({ cause }: LiveAction, isButton: boolean): string {
  const { pressNumber, signal } = cause!;
  const { down, shape, time } = signal;
  return isButton || (down && shape === 'button') ? `${pressNumber}` : `${pressNumber} ${time}`;
}

interface Claim {
  /** The combos with the same contest compete. */
  readonly contest: string;
  /** Compared in order, and higher wins. */
  readonly merits: readonly number[];
  readonly fire: () => unknown;
  readonly scope: Scope | undefined;
}

const claims = /* @__PURE__ */ new WeakMap<Transaction, Claim[]>();

const beats = (a: Claim, b: Claim) =>
  a.contest === b.contest &&
  (a.merits.map((merit, index) => merit - b.merits[index]!).find(Boolean) ?? 0) > 0;

function decide(transaction: Transaction): void {
  const all = claims.get(transaction)!;
  claims.delete(transaction);
  for (const one of all)
    if (!all.some((other) => beats(other, one))) transaction.defer(one.fire, undefined, one.scope);
}

/** Fires a combo, unless a better one is completed by the same input. Equals all fire. */
export function claim(
  { host: { transaction }, layer, priority, player, scope, isGlobal }: Activation,
  input: string,
  merits: readonly number[],
  fire: () => unknown,
): void {
  if (!claims.has(transaction)) {
    claims.set(transaction, []);
    transaction.defer(decide, transaction);
  }
  claims.get(transaction)!.push({
    contest: `${input} ${player} ${isGlobal}`,
    merits: [layer?.rank ?? 0, priority, ...merits],
    fire,
    scope,
  });
}
