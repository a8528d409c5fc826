import type { Rival } from '../../model/maps/interaction.js';
import type { Recipient } from '../routing/recipient.js';
import type { Routes } from '../routing/routes.js';
import type { Link } from '../routing/source.js';

/** What `unless` must know of the action that it names, given the link that holds its own. */
export function rivalOf(
  other: Recipient & { readonly firings: number; readonly firedBy: number },
  holder: Link | undefined,
  routes: Routes,
): Rival {
  const shares = (link: Link) =>
    link.source.action === other && (link.hasPress || link.awaited > 0);
  return {
    options: other.definition.options,
    firings: other.firings,
    sharesPress: !!holder && routes.routeOf(holder.signal).links.some(shares),
    hasJustFired: other.firedBy === holder?.pressNumber,
  };
}
