import { useRef, useState } from 'react';
import {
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
  useAutoPause,
  useGameLoop,
  useLastDevice,
  usePointerLock,
} from 'react-game-input';
import { Canvas, Readout } from '../../support/index.js';
import { Cabinet, Deck, Legend, SIZE, Scores, Screen } from '../cabinet/Cabinet.js';
import { Menu, PauseButton, paused, type Phase } from '../cabinet/Menu.js';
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
  const pause = () => setPhase(paused);

  const input = useActionMap(gallery, {
    onPress: { fire: () => fire(range, weapon), reload: () => reload(range) },
    // A cancel is no release, so a wheel that a pause closes changes nothing.
    onRelease: { weapons: () => setWeapon(pointed) },
  });
  const isWheelOpen = useActionSelector(gallery, ({ weapons }) => weapons.held);
  const { status } = usePointerLock({ target: canvas, enabled: phase === 'playing' });
  const { device } = useLastDevice();
  useAutoPause(pause);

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
        <PauseButton onPause={pause} />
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
      <Legend map={gallery} />
      <Deck>
        {/* Both are under the left thumb, so only one is there at a time. */}
        {isWheelOpen ? (
          <TouchStick map={wheel} action="choose" show="touch" floating size={124}>
            Choose
          </TouchStick>
        ) : (
          <TouchStick map={gallery} action="aim" show="touch" floating size={124}>
            Aim
          </TouchStick>
        )}
        <TouchButton map={gallery} action="fire" show="touch" offset={[14, 14]} size={80} />
        <TouchButton
          map={gallery}
          action="weapons"
          show="touch"
          offset={[80, 78]}
          size={80}
          style={{ fontSize: 13 }}
        >
          Reload or hold
        </TouchButton>
      </Deck>
      <Menu
        phase={phase}
        goal="Pop each balloon with the weapon that has its sign, before it gets away."
        result={`${score} popped`}
        maps={[gallery, wheel]}
        onPlay={play}
      />
    </>
  );
}

export function Gallery() {
  return (
    <Cabinet
      title="Weapon wheel"
      intro="Tap one button to reload. Hold it for the wheel, point at a weapon, and let go."
    >
      <Game />
    </Cabinet>
  );
}
