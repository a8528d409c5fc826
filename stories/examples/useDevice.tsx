import { useState } from 'react';
import { defineDevice, useChord, useDevice } from 'react-game-input';

const metronome = defineDevice({
  name: 'Metronome',
  controls: { Beat: 'button' },
  start({ emit }) {
    const timer = setInterval(() => {
      emit('Beat', 1);
      emit('Beat', 0);
    }, 500);
    return () => clearInterval(timer);
  },
});

declare module 'react-game-input' {
  interface DeviceControls {
    Metronome: typeof metronome.controls;
  }
}

export function Beats() {
  const [beats, setBeats] = useState(0);
  useDevice(metronome);
  useChord('Metronome.Beat', () => setBeats(beats + 1));
  return <p>{beats} beats</p>;
}
