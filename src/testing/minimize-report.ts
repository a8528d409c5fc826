import { redactReport, type CrashReport } from '../core/features/replay/crash-report.js';
import { describeErrors } from '../core/features/replay/describe-error.js';
import type { FileSource } from '../core/features/replay/file.js';
import { DataError } from '../core/support/refusal.js';
import type { Simulation, SimulationMaps } from '../core/features/replay/simulation.js';
import { GestureList } from './gestures.js';
import { isSameError, loadReport, runToError } from './replay-report.js';

/** A crash report with all input taken out that the crash does not need. */
export interface MinimizedReport {
  /** It replays like any other report. Its tick may be earlier than the original's. */
  readonly report: CrashReport;
  /** What is left, in order. Without any one of these, the error does not come. */
  readonly inputs: readonly {
    /** The place of its map in the simulation's `maps`. */
    readonly input: number;
    readonly action: string;
    /** The ticks in which the action left its rest, and in which it was last away from it. */
    readonly tick: number;
    readonly lastTick: number;
  }[];
  /** How many inputs there were at first. */
  readonly total: number;
}

/** Delta debugging: drops ever smaller chunks, until no single item can go. */
function minimize<Item>(all: readonly Item[], stillFails: (items: Item[]) => boolean): Item[] {
  let items = [...all];
  for (let size = items.length; size > 0;) {
    const before = items.length;
    for (let at = 0; at < items.length;) {
      const rest = [...items.slice(0, at), ...items.slice(at + size)];
      if (stillFails(rest)) items = rest;
      else at += size;
    }
    if (size === 1 && items.length === before) break;
    size = Math.ceil(Math.min(size, items.length) / 2);
  }
  return items;
}

const withoutNumbers = (message: string) => message.replace(/-?\d+(\.\d+)?(e[-+]\d+)?/g, '0');

/**
 * Finds the few inputs in a crash report that still cause its error. By default an error is the
 * same if it has the same name and message, numbers aside. It throws if the report does not crash.
 */
export function minimizeReport<State, Maps extends SimulationMaps>(
  simulation: Simulation<State, Maps>,
  source: FileSource,
  options: { readonly matches?: ((error: unknown) => boolean) | undefined } = {},
): MinimizedReport {
  const report = loadReport(source);
  const { matches = (error) => isSameError(error, report.errors[0]!, withoutNumbers) } = options;
  let crash = runToError(simulation, report.recording);
  if (crash.tick === undefined || !matches(crash.error)) {
    const hint =
      crash.divergedAt === undefined
        ? 'Check that the error comes from `step`, that `step` depends only on its arguments, and that `load` fills in fields added since the report.'
        : `The state first differs after tick ${crash.divergedAt}.`;
    throw new DataError('not-reproduced', `This report does not replay to its error. ${hint}`);
  }

  const list = new GestureList(report.recording);
  const left = minimize(list.gestures, (gestures) => {
    const result = runToError(simulation, list.keepOnly(gestures, crash.tick!));
    const isSame = result.tick !== undefined && matches(result.error);
    if (isSame) crash = result;
    return isSame;
  });

  const tick = crash.tick!;
  return {
    report: redactReport({
      ...report,
      errors: describeErrors(crash.error),
      tick,
      log: [],
      recording: list.keepOnly(left, tick),
    }),
    inputs: left.map((gesture) => ({
      ...gesture,
      action: report.recording.maps[gesture.input]!.actions[gesture.action]![0],
      lastTick: Math.min(gesture.lastTick, tick),
    })),
    total: list.gestures.length,
  };
}
