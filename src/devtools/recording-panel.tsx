import { useRef, useState, type ReactNode } from 'react';
import { download } from '../components/download.js';
import { checkFileSize } from '../core/features/replay/file.js';
import { LIMIT_NOTICE, type TapeRecorder } from '../core/features/replay/recorder.js';
import { parseRecording, type Recording } from '../core/features/replay/recording.js';
import type { Replay } from '../core/features/replay/replay.js';
import { toEngineError } from '../core/support/to-engine-error.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** Does something to the recorder, and shows what it throws. */
type Attempt = (work: () => unknown) => Promise<void>;

function Transport({ replay, attempt }: { readonly replay: Replay; readonly attempt: Attempt }) {
  const set = (settings: Partial<Replay>) => Object.assign(replay, settings);
  return (
    <div className="rgi-inspector-tools">
      <button type="button" onClick={() => attempt(() => set({ paused: !replay.paused }))}>
        {replay.paused ? 'Resume' : 'Pause'}
      </button>
      <button type="button" onClick={() => attempt(() => set({ paused: true }).step())}>
        Step
      </button>
      <select
        aria-label="Speed"
        value={replay.speed}
        onChange={({ target }) => attempt(() => set({ speed: +target.value }))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label="Tick"
        min={replay.startTick}
        max={replay.endTick}
        value={replay.tick}
        onChange={({ target }) => attempt(() => replay.seek(+target.value))}
      />
    </div>
  );
}

function statusOf({ replay, tick }: TapeRecorder, isRecording: boolean, take?: Recording): string {
  if (!replay) {
    const kept = take ? ` A recording of ${(take.duration / 1000).toFixed(1)} s is ready.` : '';
    return `${isRecording ? 'Recording' : 'Live'}, tick ${tick}.${kept}`;
  }
  const { divergedAt } = replay;
  const divergence = divergedAt === undefined ? '' : ` It diverged at tick ${divergedAt}.`;
  return `Replaying, tick ${replay.tick} of ${replay.endTick}.${divergence}`;
}

export function RecordingPanel({ recorder }: { readonly recorder: TapeRecorder }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isRecording, setRecording] = useState(false);
  const [take, setTake] = useState<Recording>();
  // A new object each time, so that the panel shows at once what an attempt changed.
  const [{ problem }, setOutcome] = useState<{ problem?: string }>({});
  const { replay, runner } = recorder;

  const attempt: Attempt = async (work) => {
    try {
      const result = work();
      if (result instanceof Promise) await result;
      setOutcome({});
    } catch (error) {
      setOutcome({ problem: toEngineError(error).message });
    }
  };

  function record(): void {
    recorder.stopReplay();
    // With no checkpoints, a recording can begin only where a round does.
    if (runner.simulation.save) recorder.clear();
    else recorder.restart();
    setTake(undefined);
    setRecording(true);
  }

  function finish(): Recording {
    const recording = take ?? recorder.getRecording();
    if (isRecording) setTake(recording);
    setRecording(false);
    return recording;
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Emptied, so that the same file can be chosen again.
    input.value = '';
    checkFileSize(file.size, 'recording');
    const result = parseRecording(await file.arrayBuffer(), runner.simulation);
    if (!result.ok) throw result.error;
    recorder.play(result.recording);
    setTake(result.recording);
    setRecording(false);
  }

  const toggleReplay = () => (replay ? recorder.stopReplay() : recorder.play(finish()));
  const save = () => download('recording.json', JSON.stringify(finish()));

  return (
    <>
      <div className="rgi-inspector-tools">
        <button
          type="button"
          data-recording={isRecording}
          onClick={() => attempt(isRecording ? finish : record)}
        >
          {isRecording ? 'Stop' : 'Record'}
        </button>
        <button type="button" onClick={() => attempt(toggleReplay)}>
          {replay ? 'Back to live' : 'Replay'}
        </button>
        <button type="button" onClick={() => attempt(save)}>
          Save
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open…
        </button>
        <input
          ref={picker}
          type="file"
          aria-label="Recording or crash report"
          hidden
          onChange={({ target }) => attempt(() => open(target))}
        />
        <small>{statusOf(recorder, isRecording, take)}</small>
      </div>
      {replay && <Transport replay={replay} attempt={attempt} />}
      {recorder.isCut && <output>{LIMIT_NOTICE}</output>}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
