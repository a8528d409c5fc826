import { useEffect, useRef, useState } from 'react';
import type { TapeRecorder } from '../core/features/replay/recorder.js';
import type { Recording } from '../core/features/replay/recording.js';
import type { Engine } from '../core/manager/engine.js';

/** Where Record was pressed. */
interface Mark {
  readonly recorder: TapeRecorder;
  readonly tick: number;
}

/** What was recorded or opened. */
export interface Take {
  readonly recording: Recording;
  /** Where its replay begins. */
  readonly tick: number;
  /** How it differs from what was asked for. */
  readonly notice?: string;
}

function takeSince({ recorder, tick }: Mark, notice = ''): Take {
  const recording = recorder.recordingSince(tick);
  const isShort = (recording.segments[0]?.tick ?? tick) > tick;
  const loss = isShort ? ' The recorder keeps only the recent past, so the start is missing.' : '';
  return { recording, tick, notice: (notice + loss).trim() };
}

/** What an inspector held as it went. A boundary's retry mounts a new one, which takes it over. */
const leftBehind = /* @__PURE__ */ new WeakMap<Engine, Take>();

export type Takes = ReturnType<typeof useTake>;

/** Record only marks a place in what the recorder holds, so the game and its recording go on. */
export function useTake(engine: Engine, current: TapeRecorder | undefined) {
  const [state, set] = useState<{ mark?: Mark; take?: Take }>({});
  const { mark, take } = state;
  const latest = useRef(state);

  if (mark && mark.recorder !== current)
    set({ take: takeSince(mark, 'Recording stopped, as the game replaced its recorder.') });

  useEffect(() => {
    latest.current = state;
    const { mark: running } = state;
    return running?.recorder.reel.beforeNextClear(() => {
      const notice = 'Recording stopped, as the game restarted or cleared it.';
      // The restart may also unmount the inspector, before it has rendered this.
      set((latest.current = { take: takeSince(running, notice) }));
    });
  }, [state]);

  useEffect(() => {
    const left = leftBehind.get(engine);
    leftBehind.delete(engine);
    // oxlint-disable-next-line react/set-state-in-effect -- the old inspector leaves it in this same commit
    if (left) set({ take: left });
    return () => {
      const { mark: running, take: held } = latest.current;
      const notice = 'Recording stopped, as the inspector was unmounted.';
      const kept = running ? takeSince(running, notice) : held;
      if (kept) leftBehind.set(engine, kept);
    };
  }, [engine]);

  return {
    take,
    isRecording: !!mark,
    keep: (recording: Recording) => set({ take: { recording, tick: 0 } }),
    record: (recorder: TapeRecorder) => {
      if (recorder.reel.isFull) throw new Error('The recorder is full. Restart the round first.');
      recorder.stopReplay();
      recorder.reel.split();
      set({ mark: { recorder, tick: recorder.tick } });
    },
    /** Stops recording. With nothing recorded or opened, it gives all that the recorder holds. */
    finish: (recorder: TapeRecorder): Take => {
      if (!mark) return take ?? { recording: recorder.getRecording(), tick: 0 };
      const finished = takeSince(mark);
      set({ take: finished });
      return finished;
    },
  };
}
