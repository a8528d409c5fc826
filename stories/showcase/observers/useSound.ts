import { useEffect, useRef } from 'react';
import type { GameEvent, Observer } from '../simulation/events.js';

/** A sweep between two pitches, in Hz and seconds. */
type Note = [wave: OscillatorType, from: number, to: number, length: number, delay?: number];

const BASS = [98, 87, 78, 73];

const tune = (...pitches: number[]) =>
  pitches.map((pitch, i): Note => ['triangle', pitch, pitch, 0.2, i * 0.09]);

const NOTES: Record<Exclude<GameEvent['type'], 'beat'>, Note[]> = {
  shot: [['square', 900, 240, 0.09]],
  charged: tune(880, 1320),
  beam: [['sawtooth', 1500, 70, 0.4]],
  dent: [['square', 220, 160, 0.05]],
  kill: [['sawtooth', 340, 45, 0.18]],
  nova: [
    ['sawtooth', 60, 900, 0.25],
    ['sawtooth', 300, 25, 0.9, 0.15],
  ],
  hit: [
    ['sawtooth', 190, 28, 0.7],
    ['square', 133, 31, 0.7],
  ],
  gift: tune(660, 880, 1100),
  beacon: tune(784, 1175),
  wave: tune(330, 392, 494, 659),
  cheat: tune(523, 659, 784, 1047, 1319),
  over: tune(392, 330, 262, 196, 131),
};

function notesOf(event: GameEvent): Note[] {
  if (event.type !== 'beat') return NOTES[event.type];
  const pitch = BASS[event.beats % BASS.length]!;
  return [['square', pitch, pitch * 0.9, 0.12]];
}

function play(audio: AudioContext, [type, from, to, length, delay = 0]: Note) {
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type });
  const volume = new GainNode(audio);
  oscillator.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  volume.gain.setValueAtTime(0.06, start).exponentialRampToValueAtTime(0.001, start + length);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** An observer that synthesizes each event's sound. */
export function useSound(isOn: boolean): Observer {
  const context = useRef<AudioContext>(undefined);
  useEffect(
    () => () => {
      void context.current?.close();
      context.current = undefined;
    },
    [],
  );
  return (event) => {
    if (!isOn || typeof AudioContext === 'undefined') return;
    const audio = (context.current ??= new AudioContext());
    // Browsers hold sound back until a click or a key. Notes made before would all play at once.
    if (audio.state === 'suspended') void audio.resume().catch(() => {});
    else for (const note of notesOf(event)) play(audio, note);
  };
}
