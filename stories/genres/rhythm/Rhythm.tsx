import { useEffect, useRef, useState, type CSSProperties } from 'react';
import {
  TouchButton,
  useActionMap,
  useAutoPause,
  useGameLoop,
  useGamepadPolling,
  useSetting,
  useWatchAudio,
  type ActionEvent,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Cabinet, Deck, Legend, SIZE, Scores, Screen } from '../cabinet/Cabinet.js';
import { Menu, PauseButton, paused, type Phase } from '../cabinet/Menu.js';
import { playTrack, type Track } from './audio.js';
import { LANES, delaySetting, drums } from './controls.js';
import { LANE_COLORS, draw } from './draw.js';
import { BEAT, SONG, SONG_MS, advance, createRun, strike } from './rules.js';
import { TapAlong } from './TapAlong.js';

function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const track = useRef<Track>(null);
  const [audio, setAudio] = useState<AudioContext | null>(null);
  const [phase, setPhase] = useState<Phase>('ready');
  const [isTapping, setTapping] = useState(false);
  const [run, setRun] = useState(createRun);
  const [score, setScore] = useState(0);
  const [streak, setStreak] = useState(0);
  const [delay] = useSetting(delaySetting);
  const isPlaying = phase === 'playing';

  function pause() {
    setPhase(paused);
    setTapping(false);
  }
  useAutoPause(pause);
  useGamepadPolling();
  useWatchAudio(audio);
  useEffect(() => () => void audio?.close(), [audio]);

  useEffect(() => {
    if (!audio || !isPlaying) return undefined;
    // After a pause, two beats are played again to find the rhythm by.
    track.current = playTrack(audio, SONG, Math.max(0, run.time - 2 * BEAT));
    return track.current.stop;
  }, [audio, isPlaying, run]);

  // An event's time is when the player acted, however late the game hears of it.
  const songTime = (time: number) => (track.current?.heardAt(time) ?? 0) - delay;
  const hit = ({ action, time }: ActionEvent<(typeof LANES)[number]>) =>
    strike(run, LANES.indexOf(action), songTime(time));
  const input = useActionMap(drums, {
    enabled: isPlaying,
    onPress: { left: hit, down: hit, up: hit, right: hit },
  });

  useGameLoop(
    ({ time }) => {
      const lanes = input.read();
      advance(run, songTime(time));
      draw(
        canvas.current,
        run,
        LANES.map((lane) => lanes[lane].held),
      );
      setScore(run.score);
      setStreak(run.streak);
      if (run.time > SONG_MS) setPhase('over');
    },
    { paused: !isPlaying },
  );

  // A browser lets sound start only from a click or a key.
  const startAudio = () => setAudio(audio ?? new AudioContext());

  function play() {
    startAudio();
    if (phase === 'over') setRun(createRun());
    setPhase('playing');
  }

  function tapAlong() {
    startAudio();
    setTapping(true);
  }

  return (
    <>
      <Scores>
        <Readout label="Score">{score}</Readout>
        <Readout label="Streak">{streak}</Readout>
        <Readout label="Delay">{`${delay} ms`}</Readout>
        <PauseButton onPause={pause} />
      </Scores>
      <Screen>
        {isTapping && audio ? (
          <TapAlong audio={audio} onDone={() => setTapping(false)} />
        ) : (
          <Canvas ref={canvas} label="Notes falling in four lanes" width={SIZE} height={SIZE} />
        )}
      </Screen>
      <Legend map={drums} />
      <Deck>
        {LANES.map((lane, place) => (
          <TouchButton
            key={lane}
            map={drums}
            action={lane}
            show="touch"
            corner="top-left"
            offset={[0, 40]}
            size={78}
            style={
              {
                left: `var(--drum-${place}, calc(${12.5 + place * 25}% - 39px))`,
                '--rgi-touch-color': LANE_COLORS[place],
              } as CSSProperties
            }
          />
        ))}
      </Deck>
      {!isTapping && (
        <Menu
          phase={phase}
          goal={`Strike each note as it meets its ring. Your delay is ${delay} ms.`}
          result={`${score} points`}
          maps={[drums]}
          settings={[delaySetting]}
          onPlay={play}
        >
          <button type="button" className="rgi-button" onClick={tapAlong}>
            Measure my delay
          </button>
        </Menu>
      )}
    </>
  );
}

export function Rhythm() {
  return (
    <Cabinet
      title="Rhythm"
      intro="Turn the sound on. Each press is judged by the audio clock, less your own saved delay."
    >
      <Game />
    </Cabinet>
  );
}
