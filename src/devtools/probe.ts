import { errorFeedOf } from '../core/features/error-feed/error-feed.js';
import type { Engine } from '../core/manager/engine.js';
import { CANCEL, MOTION, PRESS, RELEASE, REPEAT } from '../core/reading/change.js';
import type { Activation } from '../core/runtime/actions/activation.js';
import type { LiveAction } from '../core/runtime/actions/live-action.js';
import type { Routed } from '../core/runtime/routing/route.js';
import type { Unit } from '../core/runtime/signals/unit.js';
import { allOf } from '../core/support/cleanups.js';
import { explainPress, type Verdict } from './explain.js';
import { actionName } from './names.js';

export interface LogEntry {
  readonly id: number;
  readonly time: number;
  readonly kind: 'control' | 'ignored' | 'action' | 'device' | 'error';
  readonly subject: string;
  readonly text: string;
}

/** An action's recent values, oldest first. */
export interface Trace {
  readonly id: number;
  readonly xs: number[];
  readonly ys: number[];
  /** Since the last sample: the value furthest from rest, or the distance moved. */
  x: number;
  y: number;
}

const SAMPLE_MS = 50;
export const SAMPLES = 100;
const LOG_ENTRIES = 200;

/** Watches an engine for the inspector. It binds nothing, so it changes nothing that it shows. */
export class Probe {
  log: readonly LogEntry[] = [];
  verdict: Verdict | undefined;
  traces = new Map<LiveAction, Trace>();
  private root: HTMLElement | null = null;
  private version = 0;
  private ids = 0;
  private sampledAt = -Infinity;

  constructor(readonly engine: Engine) {}

  readonly getVersion = (): number => this.version;

  readonly setRoot = (root: HTMLElement | null): void => {
    this.root = root;
  };

  readonly clearLog = (): void => {
    this.log = [];
  };

  readonly subscribe = (onChange: () => void): (() => void) => {
    const { router, units, scheduler } = this.engine;
    return allOf(
      router.observers.add(this.onSignal),
      this.followActions(),
      units.changes.add(this.onDevice),
      // A listener would count as the game's handling of the error, and so keep it from the console.
      errorFeedOf(this.engine).annotators.add(({ name, message }) =>
        this.add('error', name, message),
      ),
      scheduler.everyFrame(() => {
        if (scheduler.now - this.sampledAt < SAMPLE_MS - 1) return;
        this.sampledAt = scheduler.now;
        this.sample();
        onChange();
      }),
    );
  };

  /** Listens to each of the game's maps while it is active. */
  private followActions(): () => void {
    const stops = new Map<Activation, () => void>();
    const follow = (activation: Activation) => {
      stops.get(activation)?.();
      stops.delete(activation);
      if (activation.isActive) stops.set(activation, activation.listeners.add(this.onAction));
    };
    this.engine.activations.playing.forEach(follow);
    return allOf(this.engine.activations.changes.add(follow), () =>
      stops.forEach((stop) => stop()),
    );
  }

  private add(kind: LogEntry['kind'], subject: string, text: string): void {
    const entry = { id: ++this.ids, time: this.engine.transaction.time, kind, subject, text };
    this.log = [entry, ...this.log.slice(0, LOG_ENTRIES - 1)];
  }

  private sample(): void {
    const traces = new Map<LiveAction, Trace>();
    const blank = () => Array.from({ length: SAMPLES }, () => 0);
    for (const { map, actions } of this.engine.activations.playing) {
      for (const action of map.id ? actions : []) {
        const trace = this.traces.get(action) ?? {
          id: ++this.ids,
          xs: blank(),
          ys: blank(),
          x: 0,
          y: 0,
        };
        const { change, definition } = action;
        // A stick gives a delta its speed for each second.
        const share =
          change.flags & MOTION ? 0 : definition.kind === 'delta' ? SAMPLE_MS / 1000 : 1;
        trace.xs.push(change.x * share || trace.x);
        trace.ys.push(change.y * share || trace.y);
        trace.xs.shift();
        trace.ys.shift();
        trace.x = trace.y = 0;
        traces.set(action, trace);
      }
    }
    this.traces = traces;
    this.version++;
  }

  /** Operating the inspector must not push aside the press that is being looked into. */
  private isOwn({ signal: { unit }, reservedFor }: Routed): boolean {
    const { root, engine } = this;
    if (unit === engine.units.mouse) return !!root?.matches(':hover');
    return unit === engine.units.keyboard && reservedFor > 0 && !!root?.matches(':focus-within');
  }

  private readonly onSignal = (routed: Routed): void => {
    if (!routed.signal.pressed || this.isOwn(routed)) return;
    const { control, outcome, reasons } = (this.verdict = explainPress(this.engine, routed));
    this.add(outcome === 'taken' ? 'control' : 'ignored', control, reasons.join(' '));
  };

  private readonly onAction = (action: LiveAction): void => {
    const { flags, x, y, control } = action.change;
    const trace = this.traces.get(action);
    if (trace && flags & MOTION) {
      trace.x += x;
      trace.y += y;
    } else if (trace && action.definition.kind !== 'delta') {
      if (Math.abs(x) > Math.abs(trace.x)) trace.x = x;
      if (Math.abs(y) > Math.abs(trace.y)) trace.y = y;
    }
    if (flags & CANCEL) this.add('action', actionName(action), 'canceled');
    else if (flags & RELEASE) this.add('action', actionName(action), 'released');
    else if (flags & PRESS)
      this.add('action', actionName(action), flags & REPEAT ? 'repeated' : `pressed by ${control}`);
  };

  private readonly onDevice = ({ kind, id, isConnected }: Unit): void =>
    this.add('device', kind, `${isConnected ? 'connected' : 'disconnected'}: ${id}`);
}
