import { modifierBit } from '../../model/controls/keys.js';
import type { Chord } from '../../model/controls/names.js';
import type { Binding } from '../../model/maps/types.js';
import { allOf } from '../../support/cleanups.js';
import { RESERVE_AND_PREVENT, type CaptureHost } from './capture.js';
import { modifierNames } from './gestures.js';

export const isOnlyModifiers = (binding: Binding): boolean =>
  typeof binding === 'string' && binding.split('+').every(modifierBit);

/**
 * With Sticky Keys, a modifier can go down and up like any other, and so end a capture. Only the
 * next key shows that it was latched, by having its flag with no press of its own. This waits for
 * that key for `ms`, or until the returned function is called.
 */
export function awaitLatchedChord(
  { router, routes, transaction }: CaptureHost,
  ms: number,
  onChord: (chord: Chord) => void,
): () => void {
  const until = transaction.time + ms;
  const stop: () => void = allOf(
    router.cancellations.add(() => stop()),
    router.addFilter(({ signal: { pressed, modifier, control, unit, time }, reservedFor }) => {
      if (!pressed || modifier) return undefined;
      stop();
      const isLatched = routes.live.some(({ signal }) => signal.modifier && signal.isStale);
      const isBindable = unit.kind === 'keyboard' ? control !== 'Escape' : !reservedFor;
      if (!isLatched || !isBindable || time > until || !/keyboard|mouse/.test(unit.kind))
        return undefined;
      transaction.defer(onChord, [...modifierNames(router.modifiers), control].join('+') as Chord);
      return RESERVE_AND_PREVENT;
    }),
  );
  return stop;
}
