import { isCount, isListOf, isObject, isText } from '../../support/predicates.js';
import { DataError, attempt, type Refusal } from '../../support/refusal.js';
import { checkFields, checkHeader, formatFor, readJson, type FileSource } from './file.js';
import { hashText } from './hash.js';
import { matchActions } from './replay-input.js';
import type { MapShape } from './shape.js';
import type { Simulation, SimulationMaps } from './simulation.js';

/** A stretch of play that begins at a checkpoint. */
export interface Segment {
  readonly tick: number;
  readonly ticks: number;
  /** What the simulation's `save` returned, or `null` to start with its `create`. */
  readonly state: string | null;
  readonly random: readonly number[];
  /** The reads, in base64. */
  readonly input: string;
}

/** Recorded play. It is plain data: `JSON.stringify` saves it, and `parseRecording` loads it. */
export interface Recording {
  readonly format: 'react-game-input/recording';
  readonly version: 1;
  readonly seed: number;
  /** The sum of its steps' `dt`, in ms. */
  readonly duration: number;
  readonly maps: readonly MapShape[];
  readonly controls: readonly string[];
  readonly segments: readonly Segment[];
  readonly checksum: number;
  /** The recorder was full, so the round went on after the last tick here. */
  readonly isCut?: true;
}

type Content = Omit<Recording, 'format' | 'version' | 'checksum'>;

/** It covers values, not their spelling, so a file that was reformatted still loads. */
function checksumOf({ seed, duration, maps, controls, segments }: Content): number {
  const shapes = maps.map(({ id, actions }) => [id, actions]);
  let sum = hashText(JSON.stringify([seed, duration, shapes, controls]));
  for (const { tick, ticks, state, random, input } of segments)
    sum = hashText(input, hashText(JSON.stringify([tick, ticks, state, random]), sum));
  return sum;
}

export function sealRecording(content: Content): Recording {
  const { seed, duration, maps, controls, segments } = content;
  return {
    format: 'react-game-input/recording',
    version: 1,
    seed,
    duration,
    maps,
    controls,
    segments,
    checksum: checksumOf(content),
    ...(content.isCut && { isCut: true }),
  };
}

const isShape = (map: unknown) =>
  isObject(map) &&
  isText(map.id) &&
  isListOf(map.actions, (action) => isListOf(action, isText) && action.length === 2) &&
  new Map(map.actions as [string, string][]).size === map.actions.length;

const isSegment = (segment: unknown) =>
  isObject(segment) &&
  isCount(segment.tick) &&
  isCount(segment.ticks) &&
  (isText(segment.state) || (segment.state === null && segment.tick === 0)) &&
  isListOf(segment.random, Number.isInteger) &&
  segment.random.length === 4 &&
  isText(segment.input);

const followsOn = ({ tick }: Segment, i: number, all: readonly Segment[]) =>
  !i || tick === all[i - 1]!.tick + all[i - 1]!.ticks;

/** Throws a `DataError` unless the value is a whole recording. */
export function checkRecording(value: unknown): Recording {
  const fields = checkHeader(value, 'recording');
  checkFields('recording', {
    seed: Number.isInteger(fields.seed),
    duration: Number.isFinite(fields.duration),
    maps: isListOf(fields.maps, isShape),
    controls: isListOf(fields.controls, isText),
    segments:
      isListOf(fields.segments, isSegment) && (fields.segments as Segment[]).every(followsOn),
  });
  const recording = value as Recording;
  if (recording.checksum !== checksumOf(recording)) {
    const problem = 'This recording was changed after it was saved: its checksum is wrong.';
    throw new DataError('corrupt', problem);
  }
  return recording;
}

/** Throws a `DataError` unless the simulation can replay the recording. */
export function checkFit({ maps, segments }: Recording, simulation: Simulation): void {
  if (maps.length !== simulation.maps.length) {
    const list = (all: readonly { id: string }[]) => all.map(({ id }) => `"${id}"`).join(', ');
    const problem = `This recording is for the maps ${list(maps)}, not ${list(simulation.maps)}.`;
    throw new DataError('other-map', problem);
  }
  maps.forEach((shape, i) => matchActions(simulation.maps[i]!, shape));
  if (segments[0]?.tick && !simulation.load) {
    const problem = 'This recording starts at a checkpoint. Give the simulation `save` and `load`.';
    throw new DataError('no-checkpoints', problem);
  }
}

/**
 * Loads a recording, or the one inside a crash report, from a file's text or bytes (up to 256 MiB)
 * or from its parsed JSON. With a simulation, it also refuses one that was made for other maps.
 */
export function parseRecording<State, Maps extends SimulationMaps>(
  source: FileSource,
  simulation?: Simulation<State, Maps>,
): { readonly ok: true; readonly recording: Recording } | Refusal {
  return attempt(() => {
    const value = readJson(source, 'recording');
    const isReport = formatFor(value, 'recording') === 'crash report';
    const recording = checkRecording(
      isReport ? checkHeader(value, 'crash report').recording : value,
    );
    if (simulation) checkFit(recording, simulation as unknown as Simulation);
    return { recording };
  });
}
