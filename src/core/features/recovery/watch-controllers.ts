import { isPad, type Unit } from '../../runtime/signals/unit.js';
import { once } from '../../support/cleanups.js';
import { DeviceError } from '../../support/engine-error.js';
import { errorFeedOf } from '../error-feed/error-feed.js';
import type { Needs } from '../parts.js';
import { lastUsedOf, type LastUsedHost } from '../players/last-used.js';
import { lostPadsOf, namesPlayers, type LostPadsHost } from '../players/lost-pads.js';
import { addPlayerFollower, seatsOf } from '../players/seats.js';
import type { BoundaryScope, Failure } from './boundary-scope.js';

/** One error for each loss, however many boundaries it interrupts. */
const losses = /* @__PURE__ */ new WeakMap<Unit, DeviceError>();

type Host = LostPadsHost & LastUsedHost;

const isUnplugged = (unit: Unit) => isPad(unit) && !unit.isConnected && !unit.isParked;

function isMultiplayer(host: Host, { player }: Unit): boolean {
  const players = new Set([player, ...seatsOf(host).guests]);
  for (const seated of seatsOf(host).units) players.add(seated.player);
  return namesPlayers(host) && (player > 0 || players.size > 1);
}

function isInUse(host: Host, { player }: Unit): boolean {
  const { isArranged, lobbies } = seatsOf(host);
  const hasLobby = isArranged || lobbies.size > 0;
  const last = lastUsedOf(host).unitOf(namesPlayers(host) ? player : undefined, hasLobby);
  // One with no seat is the copy that a driver makes of another.
  const isLast = last?.kind === 'gamepad' && (last.player === player || last.player < 0);
  return player >= 0 && isLast && host.page.ownsPads;
}

function lossOf(host: Host, unit: Unit): DeviceError {
  const { player, id } = unit;
  const known = losses.get(unit);
  if (known) return known;
  const error = new DeviceError(`The controller "${id}" was disconnected.`, {
    code: 'controller-disconnected',
    context: { device: unit.kind, id, player, isMultiplayer: isMultiplayer(host, unit) },
  });
  losses.set(unit, error);
  errorFeedOf(host).announce(error);
  return error;
}

/** The failure with what its screen must say now: whose seat it is, and what a press would do. */
function updated(host: Host, failure: Failure, unit: Unit): Failure {
  const pads = lostPadsOf(host);
  const { message, code, context, report } = failure.error;
  const isNext = pads.queue[0] === unit;
  const facts = {
    player: unit.player,
    needsPress: (isNext && pads.hasReturned(unit)) || undefined,
    swapWith: isNext && context.isMultiplayer ? pads.twinOf(unit)?.player : undefined,
  };
  if (Object.entries(facts).every(([name, fact]) => context[name] === fact)) return failure;
  const error = new DeviceError(message, { code, context: { ...context, ...facts } });
  const swap = facts.swapWith === undefined ? undefined : () => pads.swap(unit);
  return { ...failure, error: Object.assign(error, { report }), swap };
}

/** Interrupts while the pad that a player was using is gone. Returns what stops it. */
export function watchControllers(
  host: Host & Needs<'scopeChanges'>,
  scope: BoundaryScope,
  player: number | undefined,
): () => void {
  const { transaction, units, scopeChanges } = host;
  const seats = seatsOf(host);
  const pads = lostPadsOf(host);
  /** What ends each wait. It is also the `resume` of its failure, which tells the two belong together. */
  const waits = new Map<Unit, () => void>();
  const failureOf = (unit: Unit) =>
    scope.state.interruptions.find(({ resume }) => resume && resume === waits.get(unit));

  function wait(unit: Unit): void {
    const release = pads.waitFor(unit);
    const stopWaiting = once(() => {
      release();
      waits.delete(unit);
      scope.end(({ resume }) => resume === stopWaiting);
    });
    waits.set(unit, stopWaiting);
    scope.interrupt(lossOf(host, unit), { isWatched: true, resume: stopWaiting });
    check();
  }

  /** A pad that returns, or stands in, takes the lost one's place among the seats. */
  function check(): void {
    for (const [unit, stopWaiting] of waits)
      if (!failureOf(unit) || !seats.units.includes(unit)) stopWaiting();
    // The last interruption is the one on show, so the seat that is next goes last.
    const queue = pads.queue.filter((unit) => waits.has(unit));
    const own = queue.map((unit) => failureOf(unit)!);
    const next = queue.map((unit, index) => updated(host, own[index]!, unit));
    scope.revise(scope.state.interruptions.map((one) => (own.includes(one) ? next.pop()! : one)));
  }

  const checkLater = () => waits.size && transaction.defer(check);
  // It has to follow the presses from before a loss.
  lastUsedOf(host);
  const stops = [
    player === undefined ? () => {} : addPlayerFollower(host),
    units.changes.add((unit) => {
      checkLater();
      if ((player ?? unit.player) !== unit.player || scope.state.crash) return;
      if (isUnplugged(unit) && isInUse(host, unit)) transaction.defer(wait, unit);
    }),
    seats.changes.add(checkLater),
    scopeChanges.add(checkLater),
  ];
  return () => {
    for (const stop of [...stops, ...waits.values()]) stop();
  };
}
