import type { Scope } from '../../runtime/errors/scope.js';
import type { Unit } from '../../runtime/signals/unit.js';
import type { Timer } from '../../runtime/time/timers.js';
import { remove } from '../../support/lists.js';
import type { Needs } from '../parts.js';
import type { LastUsedHost } from '../players/last-used.js';
import { seatsOf } from '../players/seats.js';
import { motorsOf, type Levels } from './motors.js';
import { turningOf } from './turning.js';

export type RumbleHost = LastUsedHost & Needs<'scopeChanges' | 'preferences' | 'activations'>;

/** How a rumble ended. `'stopped'` is early, or before it began. */
export type RumbleStatus = 'complete' | 'stopped' | 'unsupported';

/** One effect or pattern that is playing on one unit. */
export interface Voice {
  /** Each with the time at which it ends. */
  readonly steps: readonly { readonly levels: Levels; readonly end: number }[];
  readonly player: number | undefined;
  readonly scope: Scope | undefined;
  readonly finish: (status: RumbleStatus) => void;
}

/** Chromium plays nothing at all for over 5 s, so a long effect is renewed this often. */
const RENEW_MS = 4000;
/** Timers run on frames. A piece outlasts its time, so that no gap is felt before the next. */
const OVERLAP_MS = 100;

/** A browser plays one effect at a time on a pad. This adds up all that are playing into one. */
export class Mixer implements Timer {
  at = 0;
  private readonly voices: Voice[] = [];
  private watches: (() => void)[] = [];
  /** When the piece that the motors were given last runs out. */
  private turnsUntil = 0;

  constructor(
    private readonly host: RumbleHost,
    private readonly unit: Unit,
  ) {}

  add(voice: Voice): void {
    if (!this.voices.length) this.watch();
    this.voices.push(voice);
    this.run();
  }

  stop(isDone: (voice: Voice) => unknown, status: RumbleStatus = 'stopped'): void {
    if (this.drop(isDone, status)) this.run();
  }

  run(): void {
    const { voices, unit } = this;
    const { clock, timers } = this.host.transaction;
    const now = clock.now();
    this.drop(({ steps }) => !steps.some(({ end }) => end > now), 'complete');
    const ends = voices.map(({ steps }) => steps.find(({ end }) => end > now)!.end);
    this.at = Math.min(now + RENEW_MS, ...ends);
    if (voices.length) timers.start(this);
    else {
      timers.stop(this);
      for (const off of this.watches.splice(0)) off();
    }

    const levels = this.mix(now);
    const turning = turningOf(this.host);
    turning.levels.set(unit, levels);
    turning.changes.notify();
    const isSilent = !levels.some(Boolean);
    if (isSilent && now >= this.turnsUntil) return;
    const overlap = this.mix(this.at).some(Boolean) ? OVERLAP_MS : 0;
    // Rounding takes off what floating point adds to a sum and difference of times.
    const duration = isSilent ? 0 : Math.round(this.at - now + overlap);
    this.turnsUntil = Math.min(now + duration, this.at + overlap);
    const playing = voices.slice();
    const refuse = (status: RumbleStatus) => this.stop((voice) => playing.includes(voice), status);
    motorsOf(unit, this.host.page.view)?.(levels, duration).then(
      (isAccepted) => isAccepted || refuse('unsupported'),
      // A hidden page is an invalid state.
      (error?: Error) => refuse(error?.name === 'InvalidStateError' ? 'stopped' : 'unsupported'),
    );
  }

  private mix(time: number): Levels {
    const { player } = this.unit;
    const steps = this.voices.map((voice) => voice.steps.find(({ end }) => end > time));
    const sum = (motor: number) =>
      this.host.preferences.settingsOf(player).rumble *
      Math.min(
        1,
        steps.reduce((total, step) => total + (step?.levels[motor] ?? 0), 0),
      );
    return [sum(0), sum(1), sum(2), sum(3)];
  }

  private drop(isDone: (voice: Voice) => unknown, status: RumbleStatus): number {
    const done = this.voices.filter(isDone);
    for (const voice of done) {
      remove(this.voices, voice);
      voice.finish(status);
    }
    return done.length;
  }

  private watch(): void {
    const { host, unit } = this;
    const { router, units, scopeChanges, activations } = host;
    // What was started outside any boundary, by a worker for one, stops when any is interrupted.
    const isAnyInterrupted = () => activations.all.some(({ scope }) => scope?.interrupted);
    this.watches = [
      router.cancellations.add(() => this.stop(() => true)),
      units.changes.add(() => this.stop(() => !unit.isConnected)),
      seatsOf(host).changes.add(() =>
        this.stop(({ player = unit.player }) => player !== unit.player),
      ),
      scopeChanges.add(() => this.stop(({ scope }) => scope?.interrupted ?? isAnyInterrupted())),
      host.preferences.changes.add(() => this.run()),
    ];
  }
}
