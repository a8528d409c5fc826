import { useEffect, useRef, useState } from 'react';
import { useActionMap, useGameLoop, useSetting, type ActionEvent } from 'react-game-input';
import { clamp, palette } from '../../support/index.js';
import { playTrack, type Track } from './audio.js';
import { LONGEST_DELAY, delaySetting, drums } from './controls.js';
import { BEAT } from './rules.js';

const TAPS = 8;
const CLICKS = Array.from({ length: 60 }, (_, beat) => ({
  at: (beat + 1) * BEAT,
  hz: 880,
  seconds: 0.08,
}));

/** Measures how long after a sound the player's tap arrives. It shows no beat, so it is done by ear. */
export function TapAlong({ audio, onDone }: { audio: AudioContext; onDone: () => void }) {
  const track = useRef<Track>(null);
  const [offsets, setOffsets] = useState<number[]>([]);
  const [, setDelay] = useSetting(delaySetting);

  useEffect(() => {
    track.current = playTrack(audio, CLICKS, 0);
    return track.current.stop;
  }, [audio]);

  function tap({ time }: ActionEvent) {
    const heard = track.current?.heardAt(time) ?? 0;
    if (heard < BEAT / 2) return;
    const offset = clamp(heard - Math.round(heard / BEAT) * BEAT, -LONGEST_DELAY, LONGEST_DELAY);
    const all = [...offsets, offset];
    setOffsets(all);
    if (all.length < TAPS) return;
    // The median forgives a stray tap.
    setDelay(Math.round(all.toSorted((a, b) => a - b)[TAPS / 2]!));
    onDone();
  }
  useActionMap(drums, { onPress: { left: tap, down: tap, up: tap, right: tap } });
  useGameLoop(({ time }) => {
    if (track.current && track.current.heardAt(time) > (CLICKS.length + 1) * BEAT) onDone();
  });

  return (
    <svg viewBox="-280 -280 560 560" fill={palette.white} fontSize={22}>
      <title>Your taps around the beat</title>
      <text y={-160} fontSize={34}>
        Tap along to the clicks
      </text>
      <text y={-118} fill={palette.violet}>
        Use any lane, and go by ear
      </text>
      <rect
        x={-LONGEST_DELAY}
        y={-2}
        width={LONGEST_DELAY * 2}
        height={4}
        rx={2}
        fill={palette.dim}
      />
      <rect x={-2} y={-44} width={4} height={88} rx={2} />
      {offsets.map((offset, index) => (
        <circle key={index} cx={offset} r={16} fill={palette.cyan} opacity={0.5} />
      ))}
      <text x={-215} y={56} fill={palette.violet}>
        Early
      </text>
      <text x={215} y={56} fill={palette.violet}>
        Late
      </text>
      <text y={160} fontSize={34}>{`${offsets.length} of ${TAPS}`}</text>
    </svg>
  );
}
