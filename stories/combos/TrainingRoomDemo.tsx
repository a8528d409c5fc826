import { useRef, useState } from 'react';
import { useActionMap, useGameLoop, useMotion, useSequence } from 'react-game-input';
import {
  Button,
  Canvas,
  Card,
  Hud,
  Page,
  Readout,
  Row,
  Stage,
  beginFrame,
} from '../support/index.js';
import './combos.css';
import { HEIGHT, WIDTH, drawDojo, stepDojo, type Dojo } from './draw-dojo.js';
import { SPECIALS, fighter, type MoveName } from './fighter.js';
import { InputHistory } from './InputHistory.js';
import { Notation } from './Notation.js';

interface SpecialProps {
  special: (typeof SPECIALS)[number];
  facing: 'left' | 'right';
  strict: boolean;
  onMove: (name: MoveName) => void;
}

function Special({ special: { name, motion, button }, onMove, ...rules }: SpecialProps) {
  useMotion(motion, () => onMove(name), { map: fighter, direction: 'move', button, ...rules });
  return null;
}

const MOVE_LIST = [
  ...SPECIALS.map(({ name, motion, button = '' }) => [
    name,
    motion + button.slice(0, 1).toUpperCase(),
  ]),
  ['Throw', 'PK'],
  ['Chain', 'P,P,K'],
] as const;

export function TrainingRoomDemo() {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dojo = useRef<Dojo>({ x: 230, isCrouching: false, move: undefined, age: 1 });
  const [latest, setLatest] = useState<MoveName>();
  const [strict, setStrict] = useState(false);
  const [mirrored, setMirrored] = useState(false);

  // A combo's handler runs after its button's, so the special replaces the plain move.
  function perform(move: MoveName) {
    Object.assign(dojo.current, { move, age: 0 });
    setLatest(move);
  }
  const input = useActionMap(fighter, {
    onPress: {
      punch: () => perform('Punch'),
      kick: () => perform('Kick'),
      grab: () => perform('Throw'),
    },
  });
  useSequence(['punch', 'punch', 'kick'], () => perform('Chain'), { map: fighter });

  useGameLoop(({ dt }) => {
    const { move } = input.read();
    dojo.current.isCrouching = move.y > 0.4;
    stepDojo(dojo.current, mirrored ? -move.x : move.x, dt);
    const context = beginFrame(canvas.current);
    if (context) drawDojo(context, dojo.current, mirrored);
  });

  return (
    <Page
      title="Training room"
      intro="Roll from down to forward and punch for a fireball. The history shows what your hands really did."
      hints={{ Move: ['WASD', 'D-pad', 'Stick'], Punch: ['J', 'West'], Kick: ['K', 'South'] }}
    >
      {SPECIALS.map((special) => (
        <Special
          key={special.name}
          special={special}
          facing={mirrored ? 'left' : 'right'}
          strict={strict}
          onMove={perform}
        />
      ))}
      <div className="dojo">
        <Stage>
          <Canvas ref={canvas} label="A fighter and a dummy" width={WIDTH} height={HEIGHT} />
          <Hud>
            <Readout label="Last move">{latest ?? 'None'}</Readout>
          </Hud>
        </Stage>
        <InputHistory />
      </div>
      <Card title="Moves">
        <ul className="dojo-moves">
          {MOVE_LIST.map(([name, text]) => (
            <li key={name} data-latest={name === latest}>
              <b>{name}</b>
              <Notation text={text} mirrored={mirrored} />
            </li>
          ))}
        </ul>
        <Row>
          <Button aria-pressed={mirrored} onClick={() => setMirrored(!mirrored)}>
            Face left
          </Button>
          <Button aria-pressed={strict} onClick={() => setStrict(!strict)}>
            Strict inputs
          </Button>
        </Row>
      </Card>
    </Page>
  );
}
