import type { PlayerSettings } from '../../model/profile/settings.js';
import type { PadUnit } from '../../runtime/signals/unit.js';
import type { Needs } from '../parts.js';
import { lastUsedOf, type LastUsedHost } from '../players/last-used.js';

/** The sticks are at rest once they have stayed for `REST_MS` within `JITTER` of one place. */
const REST_MS = 1500;
const JITTER = 0.15;
/** A stick that is further out than this is being held. */
const FURTHEST_REST = 0.7;
const TIMEOUT_MS = 8000;
/** A stick never comes back to quite the same place. */
const MARGIN = 0.05;

export type DeadZones = Pick<PlayerSettings, 'leftStickDeadZone' | 'rightStickDeadZone'>;

type Host = LastUsedHost & Needs<'scheduler' | 'routes'>;

/** The pad that the player is using, or else all that may be theirs. */
function padsOf(host: Host, player: number | undefined): readonly PadUnit[] {
  const { pads } = host.units;
  const own = pads.filter((pad) => (player ?? pad.player) === pad.player);
  const last = own.filter((pad) => pad === lastUsedOf(host).unitOf(player));
  return last.length ? last : own.length ? own : pads.filter((pad) => pad.player < 0);
}

/**
 * Waits for the sticks to rest, and calls back with dead zones that cover where they do, or with
 * nothing if they never rest. Returns what stops it.
 */
export function measureSticks(
  host: Host,
  player: number | undefined,
  onEnd: (deadZones: DeadZones | undefined) => void,
): () => void {
  const { scheduler, transaction, routes, page } = host;
  const pads = padsOf(host, player);
  const sticks = ['LeftStick', 'RightStick'].flatMap((name) =>
    pads.map((pad) => ({ name, signal: routes.routeTo(pad, name).signal, x: 0, y: 0, reach: 0 })),
  );
  const start = transaction.clock.now();
  let stillSince = start;

  function sizeOf(name: string): number {
    const reach = Math.max(...sticks.map((stick) => (stick.name === name ? stick.reach : 0)));
    return reach && Math.round((reach + MARGIN) * 100) / 100;
  }

  function end(deadZones?: DeadZones): void {
    stop();
    onEnd(deadZones);
  }

  const stop = scheduler.everyFrame(() => {
    const { now } = scheduler;
    // A pad that is gone or unheard reads as centred, which says nothing of where it rests.
    const isHeard = !page.isAway && pads.every((pad) => pad.isConnected && !pad.isMuted);
    if (!pads.length || !isHeard || now - start > TIMEOUT_MS) return end();
    const hasMoved = sticks.some(
      ({ signal, x, y }) =>
        Math.hypot(signal.x - x, signal.y - y) > JITTER ||
        Math.hypot(signal.x, signal.y) > FURTHEST_REST,
    );
    if (hasMoved) stillSince = now;
    for (const stick of sticks) {
      const { x, y } = stick.signal;
      if (hasMoved) Object.assign(stick, { x, y, reach: 0 });
      else stick.reach = Math.max(stick.reach, Math.hypot(x, y));
    }
    if (now - stillSince >= REST_MS)
      end({ leftStickDeadZone: sizeOf('LeftStick'), rightStickDeadZone: sizeOf('RightStick') });
  });
  return stop;
}
