/** A sound at a time in the track, in milliseconds. */
export interface Tone {
  at: number;
  hz: number;
  seconds: number;
  /** Its pitch falls, as a drum's does. */
  isDrum?: boolean;
}

/** Plays a track from `from` milliseconds on. */
export function playTrack(audio: AudioContext, tones: Tone[], from: number) {
  const start = audio.currentTime - from / 1000;
  const output = audio.createGain();
  output.connect(audio.destination);
  const voices = tones
    .filter(({ at }) => at >= from)
    .map(({ at, hz, seconds, isDrum }) => {
      const when = start + at / 1000;
      const voice = audio.createOscillator();
      const volume = audio.createGain();
      voice.type = isDrum ? 'sine' : 'triangle';
      voice.frequency.setValueAtTime(hz, when);
      if (isDrum) voice.frequency.exponentialRampToValueAtTime(hz / 4, when + seconds);
      volume.gain.setValueAtTime(isDrum ? 0.4 : 0.2, when);
      volume.gain.exponentialRampToValueAtTime(0.001, when + seconds);
      voice.connect(volume).connect(output);
      voice.start(when);
      voice.stop(when + seconds);
      return voice;
    });

  return {
    /** The place in the track that the speakers play at the `time` of an event or a frame. */
    heardAt(time: number) {
      const { contextTime = 0, performanceTime } = audio.getOutputTimestamp();
      // The two clocks are related only while sound is coming out.
      if (audio.state !== 'running' || !performanceTime) return (audio.currentTime - start) * 1000;
      return (contextTime - start) * 1000 + time - performanceTime;
    },
    stop(this: void) {
      output.disconnect();
      for (const voice of voices) voice.stop();
    },
  };
}

export type Track = ReturnType<typeof playTrack>;
