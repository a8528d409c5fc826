import { useEffect, useRef, useState, type CSSProperties } from 'react';
import {
  GameShell,
  TouchButton,
  useActionMap,
  useGameLoop,
  useGamepadPolling,
  useGameShell,
  useSetting,
  useWatchAudio,
  type ActionEvent,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Arcade, SIZE, Scores, Screen, TitleCard, type Phase } from '../../support/arcade.js';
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
  const { isPaused } = useGameShell();
  const isPlaying = phase === 'playing' && !isPaused;
  if (isPaused && isTapping) setTapping(false);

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
    enabled: phase === 'playing',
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
      </Scores>
      <Screen>
        {isTapping && audio ? (
          <TapAlong audio={audio} onDone={() => setTapping(false)} />
        ) : (
          <Canvas ref={canvas} label="Notes falling in four lanes" width={SIZE} height={SIZE} />
        )}
      </Screen>
      {!isTapping && (
        <TitleCard
          phase={phase}
          goal={`Turn the sound on, and strike each note as it meets its ring. Your delay is ${delay} ms.`}
          result={`${score} points`}
          onPlay={play}
        >
          <button type="button" className="rgi-button" onClick={tapAlong}>
            Measure my delay
          </button>
        </TitleCard>
      )}
    </>
  );
}

/** Two drums for each thumb, in the order of the lanes. */
const Drums = () =>
  LANES.map((lane, place) => (
    <TouchButton
      key={lane}
      map={drums}
      action={lane}
      corner={place < 2 ? 'bottom-left' : 'bottom-right'}
      offset={[place % 3 ? 82 : 6, 32]}
      size={72}
      style={{ '--rgi-touch-color': LANE_COLORS[place] } as CSSProperties}
    />
  ));

export const Rhythm = () => (
  <GameShell name="rhythm" maps={[drums]} hints settings={[delaySetting]} touchControls={<Drums />}>
    <Arcade title="Rhythm">
      <Game />
    </Arcade>
  </GameShell>
);
