import { ALWAYS_PREVENT, PREVENT, type Filter } from '../../runtime/routing/route.js';
import type { Link } from '../../runtime/routing/source.js';
import { RESERVED_ENTIRELY, RESERVED_FOR_TEXT_FIELD } from '../../runtime/signals/report.js';
import type { Signal } from '../../runtime/signals/signal.js';
import type { Unit } from '../../runtime/signals/unit.js';
import { Fact } from '../../runtime/time/facts.js';
import { onePer } from '../../support/one-per.js';
import type { Needs } from '../parts.js';

/** On a shared keyboard, a key belongs to the player whose map binds it. */
const isGuests = ({ isOpen, source }: Link) => isOpen && source.binding.variant.sharesKeyboard;

/** A filter that drops a press which comes too soon after the same control was let go. */
export function debounce(
  { routes, transaction, preferences }: Needs<'routes' | 'transaction' | 'preferences'>,
  timeOf: (unit: Unit) => number,
): Filter {
  // This describes the last press that counted, and `dropped` the sides whose bounce is still down.
  const lastOf = onePer((_signal: Signal) => ({ sides: 0, until: 0, claim: 0, dropped: 0 }));
  const reroutes = new Fact(transaction, 0);

  return ({ signal, links, claim, reservedFor }) => {
    const { pressed, released, time } = signal;
    if (!(pressed | released)) return undefined;
    const guest = links.find(isGuests)?.player;
    const ms = guest ? preferences.settingsOf(guest).debounce : timeOf(signal.unit);
    // A wheel's notches and typed letters come quickly on purpose.
    if (!ms || reservedFor === RESERVED_FOR_TEXT_FIELD || signal.control.startsWith('Mouse.Wheel'))
      return undefined;
    const last = lastOf(signal);
    if (released & ~last.dropped && !signal.isCanceled)
      Object.assign(last, { sides: released, until: time + ms, claim });
    last.dropped &= ~released;
    if (time >= last.until || !(pressed & last.sides)) return undefined;
    last.dropped |= pressed;
    const route = routes.routeOf(signal);
    route.signal.isStale = true;
    // A stick goes on steering, and only presses no button.
    if (signal.shape !== 'button') return undefined;
    // A key that stays down after its bounce moves an axis again once the time is over.
    const run = () => {
      if (signal.isLive) route.reservedFor = reservedFor;
      reroutes.value++;
    };
    transaction.timers.start({ at: last.until, run });
    return {
      reservedFor: RESERVED_ENTIRELY,
      claim: last.claim < PREVENT ? last.claim : ALWAYS_PREVENT,
      isFinal: true,
    };
  };
}
