import type { Tone } from './audio.js';

export const BEAT = 560;
const PERFECT_MS = 45;
const GOOD_MS = 110;

/** A bar to each word, and half a beat to each mark: a lane, or a rest. */
const BARS =
  '........ 0...1... 2...3... 2.1.0... 1.2.3... 0.0.1.2. 3...2.1. 0.1.2.3. 2...0... ' +
  '0.012.2. 3.321... 1.123.2. 1.010... 0123.3.2 1.2.3.21 0.1.2.23 0.......';
const MARKS = BARS.replaceAll(' ', '').split('');
const MELODY = [440, 523.25, 587.33, 659.25];
const BASS = [110, 87.31, 130.81, 98];

const NOTES = MARKS.flatMap((mark, place) =>
  mark === '.' ? [] : [{ lane: Number(mark), at: ((place + 2) * BEAT) / 2 }],
);

export const SONG_MS = (MARKS.length / 2 + 1) * BEAT;

export const SONG: Tone[] = [
  ...NOTES.map(({ lane, at }) => ({ at, hz: MELODY[lane]!, seconds: 0.5 })),
  ...Array.from({ length: MARKS.length / 2 }, (_, beat) => [
    { at: (beat + 1) * BEAT, hz: 180, seconds: 0.18, isDrum: true },
    { at: (beat + 1.5) * BEAT, hz: BASS[Math.floor(beat / 4) % 4]!, seconds: 0.4 },
  ]).flat(),
];

export type Grade = 'Perfect' | 'Early' | 'Late' | 'Miss';

export const createRun = () => ({
  notes: [...NOTES],
  /** How far the song has got. */
  time: 0,
  verdict: undefined as { grade: Grade; lane: number; at: number } | undefined,
  score: 0,
  streak: 0,
});

export type Run = ReturnType<typeof createRun>;

function settle(run: Run, note: Run['notes'][number], grade: Grade, at: number) {
  run.notes = run.notes.filter((other) => other !== note);
  run.verdict = { grade, lane: note.lane, at };
  run.streak = grade === 'Miss' ? 0 : run.streak + 1;
  if (grade !== 'Miss') run.score += grade === 'Perfect' ? 100 : 50;
}

/** A strike with no note in reach breaks the streak. */
export function strike(run: Run, lane: number, time: number) {
  const note = run.notes.find((next) => next.lane === lane && Math.abs(time - next.at) <= GOOD_MS);
  if (!note) run.streak = 0;
  else if (Math.abs(time - note.at) <= PERFECT_MS) settle(run, note, 'Perfect', time);
  else settle(run, note, time < note.at ? 'Early' : 'Late', time);
}

export function advance(run: Run, time: number) {
  run.time = time;
  for (const note of run.notes) if (time - note.at > GOOD_MS) settle(run, note, 'Miss', time);
}
