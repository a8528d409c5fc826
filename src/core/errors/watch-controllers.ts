import { once } from '../cleanups.js';
import type { PadUnit } from '../devices/gamepad/pad-unit.js';
import type { Unit } from '../devices/unit.js';
import { lastUsedOf } from '../players/last-used.js';
import type { BoundaryScope } from './boundary-scope.js';
import { DeviceError } from './engine-error.js';
import { errorFeedOf } from './error-feed.js';

/** One error for each loss, however many boundaries it interrupts. */
const losses = /* @__PURE__ */ new WeakMap<Unit, DeviceError>();

/** A manager that stops or moves drops its pads too, while the browser still has them. */
function isUnplugged(unit: Unit): boolean {
  if (unit.isConnected || unit.kind !== 'gamepad') return false;
  return !Array.from(unit.engine.environment.getGamepads() ?? []).some(
    (pad) => pad?.connected && pad.index === (unit as PadUnit).index && pad.id === unit.id,
  );
}

function lossOf(unit: Unit): DeviceError {
  const { player, id, engine } = unit;
  const known = losses.get(unit);
  if (known) return known;
  const players = new Set([player, ...engine.seats.guests]);
  for (const seated of engine.seats.units) players.add(seated.player);
  const error = new DeviceError(`The controller "${id}" was disconnected.`, {
    code: 'controller-disconnected',
    context: { device: unit.kind, id, player, isMultiplayer: player > 0 || players.size > 1 },
  });
  losses.set(unit, error);
  errorFeedOf(engine).announce(error);
  return error;
}

/** Interrupts while the pad that a player was using is gone. Returns what stops it. */
export function watchControllers(scope: BoundaryScope, player: number | undefined): () => void {
  const { engine } = scope;
  const { devices, seats, page } = engine;
  const lastUsed = lastUsedOf(engine);
  const waits = new Map<Unit, () => void>();

  function wait(unit: Unit): void {
    const error = lossOf(unit);
    const stopWaiting = once(() => {
      seats.wantsSpare--;
      waits.delete(unit);
      scope.end((failure) => failure.error === error);
    });
    seats.wantsSpare++;
    waits.set(unit, stopWaiting);
    scope.interrupt(error, { isWatched: true, resume: stopWaiting });
    check();
  }

  /** A pad that returns, or stands in, takes the lost one's place among the seats. */
  function check(): void {
    for (const [unit, stopWaiting] of waits) {
      const isShown = scope.state.interruptions.some(({ error }) => error === losses.get(unit));
      if (!isShown || !seats.units.includes(unit)) stopWaiting();
    }
  }

  const checkLater = () => waits.size && engine.defer(check, undefined);
  const stops = [
    devices.changes.add((unit) => {
      const isInUse =
        unit.player >= 0 && lastUsed.unitOf(unit.player)?.kind === 'gamepad' && page.ownsPads;
      if (!isInUse || (player ?? unit.player) !== unit.player || scope.state.crash) return;
      if (isUnplugged(unit)) engine.defer(wait, unit);
    }),
    seats.changes.add(checkLater),
    engine.scopeChanges.add(checkLater),
  ];
  return () => {
    for (const stop of [...stops, ...waits.values()]) stop();
  };
}
