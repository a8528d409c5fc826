import { createRef } from 'react';
import {
  createReplay,
  defineSimulation,
  useFlightRecorder,
  useGameLoop,
  useRecorder,
} from 'react-game-input';
import type {
  ActionStates,
  Binding,
  CrashReport,
  FlightRecorder,
  Recorder,
  Recording,
  Replay,
  Simulation,
  SimulationTick,
} from 'react-game-input';
import {
  createFlightRecorder,
  createFrameCodec,
  createRecorder,
  parseCrashReport,
  parseRecording,
  type FrameCodec,
} from 'react-game-input/core';
import { InputInspector } from 'react-game-input/devtools';
import { input, manager } from './manager.js';
import { hero, play, type Hero } from './maps.js';
import { read, type Failure, type Maybe, type Stop } from './support.js';

export type World = { x: number };

function step(world: World, tick: SimulationTick<readonly [typeof hero]>): void {
  read<{ dt: number; time: number; tick: number }>(tick);
  world.x += tick.random();
  tick.log('Stepped');
  play(tick.input);
  play(tick.inputs[0]);
}
export const game: Simulation<World, readonly [typeof hero]> = {
  maps: [hero],
  create: (random) => ({ x: random() }),
  step,
  save: JSON.stringify,
  load: JSON.parse,
  hash: ({ x }) => x,
};
const duel = defineSimulation({
  maps: [hero, hero],
  create: () => ({ x: 0 }),
  step: (_, { inputs }) => play(inputs[1]),
  save: ({ x }) => String(x),
  load: (saved) => ({ x: Number(saved) }),
  hash: JSON.stringify,
});
defineSimulation({ maps: [hero], create: () => 0, step() {} });

function watch(replay: Replay<World>): void {
  read<{
    state: World;
    tick: number;
    startTick: number;
    endTick: number;
    done: boolean;
    divergedAt: Maybe<number>;
  }>(replay);
  replay.paused = !replay.paused;
  replay.speed *= 2;
  replay.advance(0.1);
  replay.seek(0);
  read<[boolean, World]>([replay.step(), replay.run()]);
}

function record(recorder: Recorder<World>): void {
  read<{ state: World; tick: number; seed: number; replay: Maybe<Replay<World>> }>(recorder);
  read<Stop[]>([recorder.clear, recorder.restart, recorder.stopReplay, recorder.play]);
  recorder.step({ dt: 0.1 });
  recorder.step({ dt: 0.1, time: 100 });
  recorder.restart(7);
  watch(recorder.play(recorder.getRecording()));
}

function fly(recorder: FlightRecorder<World>): void {
  record(recorder);
  recorder.log('Level 2');
  read<StoredReport>(recorder.createReport('anything'));
}

// A server stores these under types of its own, and hands them back.
interface StoredRecording {
  format: 'react-game-input/recording';
  version: 1;
  seed: number;
  duration: number;
  checksum: number;
  controls: readonly string[];
  maps: readonly {
    id: string;
    actions: readonly (readonly [string, 'button' | 'axis' | 'vector' | 'delta' | 'point'])[];
  }[];
  segments: readonly {
    tick: number;
    ticks: number;
    state: string | null;
    random: readonly number[];
    input: string;
  }[];
}
interface StoredReport {
  format: 'react-game-input/crash-report';
  version: 1;
  createdAt: string;
  gameVersion: string | null;
  tick: number | null;
  browser: Record<string, unknown>;
  errors: readonly {
    name: string;
    message: string;
    code?: Maybe<string>;
    stack?: Maybe<string>;
    context?: unknown;
  }[];
  devices: readonly { kind: string; id: string; player: number | null }[];
  maps: readonly {
    id: string;
    player: number | null;
    bindings: Record<string, readonly Binding[]>;
  }[];
  log: readonly { tick: number; message: string }[];
  recording: StoredRecording;
}
declare const stored: StoredReport;
read<[CrashReport, Recording]>([stored, stored.recording]);

for (const file of ['{}', new ArrayBuffer(0), new Uint8Array(), stored]) {
  for (const result of [parseRecording(file), parseRecording(file, game)]) {
    if (result.ok) watch(createReplay(game, result.recording));
    else read<Failure>(result.error);
  }
  const result = parseCrashReport(file);
  if (result.ok)
    read<unknown[]>(result.report.errors.map(({ code, stack, context }) => [code, stack, context]));
  else read<Failure>(result.error);
}

record(createRecorder(game, input));
record(createRecorder(duel, [input, input], { seed: 1, checkpointEvery: 1000 }));
fly(
  createFlightRecorder(manager, game, [input], {
    seed: 1,
    checkpointEvery: 1000,
    keep: 9000,
    version: '1',
  }),
);
createFlightRecorder(manager, game, input).dispose();

const codec: FrameCodec<Hero> = createFrameCodec(hero, { precision: 1 });
read<{ hash: number; shape: string }>(createFrameCodec(hero));
const frame: Uint8Array<ArrayBuffer> = codec.pack(codec.quantize(input.read()));
for (const result of [codec.unpack(frame), codec.unpack(frame.buffer)]) {
  if (result.ok) read<ActionStates<Hero>>(result.actions);
  else read<Failure>(result.error);
}
const fit = codec.check(codec.shape);
if (!fit.ok) read<Failure>(fit.error);

export function Recorded() {
  const recorder = useRecorder(game, input, { seed: 1, checkpointEvery: 1000 });
  useGameLoop(recorder.step);
  record(useRecorder(duel, [input, input]));
  fly(useFlightRecorder(game, input));
  fly(useFlightRecorder(game, input, { seed: 1, checkpointEvery: 1000, keep: 9000, version: '1' }));
  return (
    <>
      <InputInspector />
      <InputInspector recorder={recorder} ref={createRef<HTMLElement>()} className="inspector" />
    </>
  );
}
