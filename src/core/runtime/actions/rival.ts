import type { Rival } from '../../model/maps/interaction.js';
import { holdTimeOf } from '../../model/maps/times.js';
import type { Recipient } from '../routing/recipient.js';
import type { Routes } from '../routing/routes.js';
import type { Link } from '../routing/source.js';

type Contender = Recipient & { readonly firings: number; readonly firedBy: number };

const holdOf = ({ definition: { options } }: Contender) =>
  options.tapCount ? 0 : holdTimeOf(options.hold);

/** Finds the action that `unless` names, or else the shortest `hold` that got the same press. */
export function rivalOf(
  { definition }: Recipient,
  actions: readonly Contender[],
  holder: Link | undefined,
  routes: Routes,
): Rival | undefined {
  const { unless, tapCount } = definition.options;
  const sharesPress = (other: Contender) =>
    !!holder &&
    routes
      .routeOf(holder.signal)
      .links.some(
        (link) => link.source.action === other && (link.hasPress || link.delayedSides > 0),
      );
  const [other] = actions
    .filter((one) => (unless ? one.name === unless : !tapCount && holdOf(one) && sharesPress(one)))
    .sort((a, b) => holdOf(a) - holdOf(b));
  return (
    other && {
      options: other.definition.options,
      firings: other.firings,
      sharesPress: sharesPress(other),
      hasJustFired: other.firedBy === holder?.pressNumber,
      awaitsPress: routes.live.some(({ links }) =>
        links.some((link) => link.source.action === other && link.delayedSides),
      ),
    }
  );
}
