import { useRef, useState, type ReactNode } from 'react';
import { download } from '../components/download.js';
import { checkFileSize } from '../core/features/replay/file.js';
import { LIMIT_NOTICE, type TapeRecorder } from '../core/features/replay/recorder.js';
import { parseRecording, type Recording } from '../core/features/replay/recording.js';
import type { Replay } from '../core/features/replay/replay.js';
import { toEngineError } from '../core/support/to-engine-error.js';
import type { Takes } from './use-take.js';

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

interface RecordingPanelProps {
  readonly recorder: TapeRecorder;
  readonly takes: Takes;
}

export function RecordingPanel({ recorder, takes }: RecordingPanelProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { take, isRecording, record, finish, keep } = takes;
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

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    // Emptied, so that the same file can be chosen again.
    input.value = '';
    checkFileSize(file.size, 'recording');
    const result = parseRecording(await file.arrayBuffer(), runner.simulation);
    if (!result.ok) throw result.error;
    recorder.play(result.recording, { trustStart: true });
    keep(result.recording);
  }

  function toggleReplay(): void {
    if (replay) return recorder.stopReplay();
    const { recording, tick } = finish(recorder);
    // With no checkpoints, a recording begins where its round does.
    recorder.play(recording, { trustStart: true }).seek(tick);
  }

  const save = () => download('recording.json', JSON.stringify(finish(recorder).recording));

  return (
    <>
      <div className="rgi-inspector-tools">
        <button
          type="button"
          data-recording={isRecording}
          onClick={() => attempt(() => (isRecording ? finish : record)(recorder))}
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
        <small>{statusOf(recorder, isRecording, take?.recording)}</small>
      </div>
      {replay && <Transport replay={replay} attempt={attempt} />}
      {take?.notice && <output>{take.notice}</output>}
      {recorder.isCut && <output>{LIMIT_NOTICE}</output>}
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}
