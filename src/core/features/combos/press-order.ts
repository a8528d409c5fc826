import type { LiveAction } from '../../runtime/actions/live-action.js';
import type { Placement } from '../../runtime/routing/recipient.js';
import type { Needs } from '../parts.js';

/** Where a change stands among the presses: that of its own, or else after all so far. */
export function orderOf({ cause, isButton, activation }: LiveAction): number {
  return isButton || cause!.hasPress ? cause!.pressNumber : activation.host.router.presses;
}

/**
 * Runs a combo's work after routing, in the order of the presses behind it. While one press waits
 * for a simultaneous chord, so does the work of those after it.
 */
export class PressOrder {
  private pending: { readonly order: number; readonly work: () => void }[] = [];
  private readonly unwatch: () => void;

  constructor(
    private readonly host: Needs<'transaction' | 'router'>,
    private readonly placement: Placement,
  ) {
    this.unwatch = host.router.simultaneous.waitEnds.add(() => this.schedule());
  }

  add(order: number, work: () => void): void {
    const after = this.pending.findIndex((other) => other.order > order);
    this.pending.splice(after < 0 ? this.pending.length : after, 0, { order, work });
    this.schedule();
  }

  readonly stop = (): void => {
    this.unwatch();
    this.pending = [];
  };

  private schedule(): void {
    if (this.pending.length) this.host.transaction.defer(this.run, undefined, this.placement.scope);
  }

  private readonly run = (): void => {
    const { player } = this.placement;
    const wait = this.host.router.simultaneous.waits.find(
      ({
        route: {
          signal: { unit },
        },
      }) => unit.kind !== 'gamepad' || (player ?? unit.player) === unit.player,
    );
    const limit = wait ? wait.route.signal.pressNumberOf(wait.side) : Infinity;
    while (this.pending[0] && this.pending[0].order < limit) {
      try {
        this.pending.shift()!.work();
      } catch (error) {
        // A motion's `facing` has thrown, and the rest must not wait for the next press.
        this.host.transaction.reportLater(error, this.placement.scope);
      }
    }
  };
}
