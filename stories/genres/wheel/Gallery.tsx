import { useRef, useState } from 'react';
import {
  GameShell,
  ARROWS,
  ActionPrompt,
  InputLayer,
  TouchButton,
  TouchStick,
  WASD,
  button,
  defineActionMap,
  delta,
  useActionMap,
  useActionSelector,
  useGameLoop,
  useLastDevice,
  usePointerLock,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Arcade, SIZE, Scores, Screen, TitleCard, type Phase } from '../../support/arcade.js';
import { draw } from './draw.js';
import { WEAPONS, advance, createRange, fire, reload } from './rules.js';
import { Wheel, wheel } from './Wheel.js';

const gallery = defineActionMap('gallery', {
  aim: delta([WASD, ARROWS, 'Mouse.Move', 'Pad.LeftStick', 'Pad.RightStick'], { speed: 380 }),
  fire: button(['Space', 'Mouse.Left', 'Pad.RightTrigger']),
  reload: button(['KeyR', 'Pad.LeftBumper'], { label: 'Reload (tap)', unless: 'weapons' }),
  weapons: button(['KeyR', 'Pad.LeftBumper'], { label: 'Weapons (hold)', hold: 220 }),
});

const SLOW_MOTION = 0.15;

function Game() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [phase, setPhase] = useState<Phase>('ready');
  const [range, setRange] = useState(createRange);
  const [weapon, setWeapon] = useState(0);
  const [pointed, setPointed] = useState(0);
  const [score, setScore] = useState(0);
  const [ammo, setAmmo] = useState(range.ammo);
  const [lives, setLives] = useState(range.lives);

  const input = useActionMap(gallery, {
    enabled: phase === 'playing',
    onPress: { fire: () => fire(range, weapon), reload: () => reload(range) },
    // A cancel is no release, so a wheel that a pause closes changes nothing.
    onRelease: { weapons: () => setWeapon(pointed) },
  });
  const isWheelOpen = useActionSelector(gallery, ({ weapons }) => weapons.held);
  const { status } = usePointerLock({ target: canvas, enabled: phase === 'playing' });
  const { device } = useLastDevice();

  useGameLoop(
    ({ dt }) => {
      advance(range, input.read().aim, isWheelOpen ? dt * SLOW_MOTION : dt);
      draw(canvas.current, range, weapon);
      setScore(range.score);
      setAmmo(range.ammo);
      setLives(range.lives);
      if (!range.lives) setPhase('over');
    },
    { paused: phase !== 'playing' },
  );

  function play() {
    if (phase === 'over') {
      setRange(createRange());
      setWeapon(0);
    }
    setPhase('playing');
  }

  const couldLock = status !== 'locked' && status !== 'unsupported' && device === 'mouse';
  return (
    <>
      <Scores>
        <Readout label="Popped">{score}</Readout>
        <Readout label="Lives">{lives}</Readout>
        <Readout label="Weapon" style={{ color: WEAPONS[weapon]!.color }}>
          {`${WEAPONS[weapon]!.name} ${ammo}`}
        </Readout>
      </Scores>
      <Screen>
        <Canvas ref={canvas} label="Balloons rising at dusk" width={SIZE} height={SIZE} />
        {ammo === 0 ? (
          <p className="genre-caption">
            Empty! <ActionPrompt map={gallery} action="reload" />
          </p>
        ) : (
          couldLock && <p className="genre-caption">Click to aim with the mouse</p>
        )}
        {isWheelOpen && (
          <InputLayer modal except={{ actions: ['weapons', 'pause'] }}>
            <Wheel inHand={weapon} onPoint={setPointed} />
          </InputLayer>
        )}
      </Screen>
      <TitleCard
        phase={phase}
        goal="Pop each balloon with the weapon that has its sign. Tap one button to reload, and hold it to choose a weapon."
        result={`${score} popped`}
        onPlay={play}
      />
    </>
  );
}

/** One button both reloads and opens the wheel, which generated controls would not guess. */
function Thumbs() {
  const isWheelOpen = useActionSelector(gallery, ({ weapons }) => weapons.held);
  return (
    <>
      {/* Both are under the left thumb, so only one is there at a time. */}
      {isWheelOpen ? (
        <TouchStick map={wheel} action="choose" size={124}>
          Choose
        </TouchStick>
      ) : (
        <TouchStick map={gallery} action="aim" size={124}>
          Aim
        </TouchStick>
      )}
      <TouchButton map={gallery} action="fire" offset={[14, 14]} size={80} />
      <TouchButton map={gallery} action="weapons" offset={[76, 80]} size={88}>
        Reload or hold
      </TouchButton>
    </>
  );
}

export const Gallery = () => (
  <GameShell name="weapon-wheel" maps={[gallery, wheel]} hints touchControls={<Thumbs />}>
    <Arcade title="Weapon wheel">
      <Game />
    </Arcade>
  </GameShell>
);
