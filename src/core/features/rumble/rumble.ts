import type { Unit } from '../../runtime/signals/unit.js';
import { AGE, checkOptions, type Rule } from '../../support/check-options.js';
import { DEV } from '../../support/dev.js';
import { toList } from '../../support/lists.js';
import { onePer } from '../../support/one-per.js';
import { lastUsedOf } from '../players/last-used.js';
import type { RawGamepad } from '../players/raw-gamepad.js';
import { Mixer, type RumbleHost, type RumbleStatus, type Voice } from './mixer.js';
import { motorsOf } from './motors.js';

/**
 * What the motors do for a time, each from 0 to 1. With none named, `strong` and `weak` are 1.
 * Otherwise those left out are 0.
 */
export interface RumbleEffect {
  /** Milliseconds. `Infinity` plays until it is stopped. Defaults to 200. */
  readonly duration?: number | undefined;
  /** The low-frequency motor. */
  readonly strong?: number | undefined;
  /** The high-frequency motor. It also stands in for trigger motors that a pad lacks. */
  readonly weak?: number | undefined;
  readonly leftTrigger?: number | undefined;
  readonly rightTrigger?: number | undefined;
}

/** One effect, or several that play in turn. `{ duration, strong: 0 }` is a pause. */
export type RumblePattern = RumbleEffect | readonly RumbleEffect[];

export interface RumbleOptions {
  /** Rumbles this player's pads, or their phone. Defaults to whichever was used last. */
  readonly player?: number | undefined;
  /** Rumbles one of `manager.gamepads` instead. */
  readonly pad?: RawGamepad | undefined;
  /** Stops it early. */
  readonly signal?: AbortSignal | undefined;
}

const mixersOf = /* @__PURE__ */ onePer((host: RumbleHost) =>
  onePer((unit: Unit) => new Mixer(host, unit)),
);

function checkEffect(effect: RumbleEffect): void {
  const level: Rule = [(value) => typeof value === 'number', 'a number from 0 to 1'];
  checkOptions('a rumble effect', effect, {
    duration: AGE,
    strong: level,
    weak: level,
    leftTrigger: level,
    rightTrigger: level,
  });
}

function toSteps(pattern: RumblePattern, end: number): Voice['steps'] {
  // Levels are often worked out from a force, so one out of range is clamped, not refused.
  const clamp = (level = 0) => Math.max(0, Math.min(1, level)) || 0;
  return toList(pattern).map((effect) => {
    if (DEV) checkEffect(effect);
    const { duration = 200, strong, weak, leftTrigger, rightTrigger } = effect;
    const rest = (strong ?? weak ?? leftTrigger ?? rightTrigger) === undefined ? 1 : 0;
    end += Math.max(0, duration) || 0;
    return {
      end,
      levels: [clamp(strong ?? rest), clamp(weak ?? rest), clamp(leftTrigger), clamp(rightTrigger)],
    };
  });
}

/** The pad that was pressed last. Drift makes no press. */
export function lastPressedPad<Pad extends Unit>(pads: readonly Pad[]): Pad | undefined {
  const lastPressOf = ({ signals }: Unit) =>
    Math.max(0, ...Array.from(signals.values(), ({ pressNumber }) => pressNumber));
  return pads.slice().sort((a, b) => lastPressOf(b) - lastPressOf(a))[0];
}

/** What a player holds, or without one, what was used last. */
export function unitsToRumble(host: RumbleHost, player: number | undefined): (Unit | undefined)[] {
  const last = lastUsedOf(host).unitOf(player);
  if (last?.kind === 'touch') return [last];
  const isTheirs = (unit: Unit) => (player ?? unit.player) === unit.player;
  const pads = host.units.pads.filter(isTheirs);
  const others = host.units.connected.filter((unit) => unit.rumble && isTheirs(unit));
  // An added device rumbles whole, as the controllers in both hands do.
  const inUse = others.filter(({ device }) => device === last?.device);
  if (inUse.length || !pads.length) return inUse.length ? inUse : others;
  return player === undefined ? [lastPressedPad(pads)] : pads;
}

export function playRumble(
  host: RumbleHost,
  units: readonly (Unit | undefined)[],
  pattern: RumblePattern = {},
  {
    player,
    scope,
    signals = [],
  }: Partial<Pick<Voice, 'player' | 'scope'>> & { signals?: (AbortSignal | undefined)[] },
): Promise<RumbleStatus> {
  const steps = toSteps(pattern, host.transaction.clock.now());
  const isBarred =
    host.page.isAway || scope?.interrupted || signals.some((signal) => signal?.aborted);
  const playOn = (unit: Unit | undefined) =>
    new Promise<RumbleStatus>((resolve) => {
      if (!unit?.isConnected || !motorsOf(unit, host.page.view)) return resolve('unsupported');
      if (isBarred) return resolve('stopped');
      const mixer = mixersOf(host)(unit);
      const stop = () => mixer.stop((other) => other === voice);
      const finish = (status: RumbleStatus) => {
        for (const signal of signals) signal?.removeEventListener('abort', stop);
        resolve(status);
      };
      const voice = { steps, player, scope, finish };
      for (const signal of signals) signal?.addEventListener('abort', stop);
      mixer.add(voice);
    });
  return Promise.all(units.map(playOn)).then(
    (statuses) => statuses.find((status) => status !== 'unsupported') ?? 'unsupported',
  );
}
