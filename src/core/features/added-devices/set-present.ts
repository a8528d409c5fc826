import type { DeviceContext } from '../../devices/contract/define-device.js';
import type { Needs } from '../parts.js';
import { boundariesOf } from '../recovery/boundaries.js';
import { presencesOf, type Presence } from '../recovery/presence.js';

export type PresenceHost = Needs<'transaction' | 'page' | 'peers'>;

/** Makes one device's `setPresent`. `own` keeps a cleanup for when the device stops. */
export function createSetPresent(
  { transaction, page, peers }: PresenceHost,
  own: (cleanup: () => void) => void,
  isStopped: () => boolean,
): DeviceContext['setPresent'] {
  const presences = presencesOf(peers);
  let presence: Presence | undefined;

  function change(next: Presence | undefined): void {
    if (!next && !presence) return;
    page.presences += +!!next - +!!presence;
    if (presence) presences.delete(presence);
    if (next) presences.add(next);
    presence = next;
    const { element, view, environment } = page;
    const hasFocus = element ? environment.hasFocus(view!.document) : page.hasFocus;
    if (next && page.isAway) page.comeBack(false);
    else if (!next && !hasFocus && !page.presences) page.goAway();
    for (const peer of peers) for (const boundary of boundariesOf(peer).items) boundary.refresh();
  }

  own(() => transaction.run(() => change(undefined)));
  return (isPresent, showPage) =>
    transaction.run(() => change(isPresent && !isStopped() ? { showPage } : undefined));
}
