import { useRef, useState } from 'react';
import {
  ActionPrompt,
  InputLayer,
  axis,
  button,
  defineActionMap,
  useActionMap,
  useGameLoop,
  useInputMask,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Hud, Page, Readout, Stage, clamp } from '../support/index.js';
import { PLACES, START, Shore } from './Shore.js';
import './recipes.css';

const walking = defineActionMap('walking', {
  walk: axis([
    { negative: 'KeyA', positive: 'KeyD' },
    { negative: 'ArrowLeft', positive: 'ArrowRight' },
    'Pad.LeftStickX',
  ]),
});

/** One action for every meaning, so that a player rebinds it once. */
const hands = defineActionMap('hands', { use: button(['KeyE', 'Pad.South']) });
const film = defineActionMap('film', { skip: button(['Escape', 'Pad.Start']) });

const REACH = 70;
const CUTSCENE = ['The door creaks open.', 'You climb ninety-nine steps…', '…and the lamp is lit.'];

/** Gives `use` a meaning while it is mounted. Of several, only the highest priority hears it. */
function Interaction({ priority, onUse }: { priority: number; onUse: () => void }) {
  useActionMap(hands, { priority, onPress: { use: onUse } });
  return null;
}

/** The press that opened it does not turn its first page. */
function Speech({ lines, onEnd }: { lines: string[]; onEnd: () => void }) {
  const [page, setPage] = useState(0);
  const use = () => (page + 1 < lines.length ? setPage(page + 1) : onEnd());
  useActionMap(hands, { onPress: { use } });
  return (
    <p className="recipe-caption">
      {lines[page]} <ActionPrompt map={hands} action="use" />
    </p>
  );
}

/** The mask switches off everything but the global map that skips. */
function Cutscene({ onEnd }: { onEnd: () => void }) {
  const [shot, setShot] = useState(0);
  useInputMask();
  useActionMap(film, { global: true, onPress: { skip: onEnd } });
  useGameLoop(() => (shot + 1 < CUTSCENE.length ? setShot(shot + 1) : onEnd()), { hz: 0.5 });
  return (
    <div className="recipe-bars">
      <p className="recipe-caption">
        {CUTSCENE[shot]} <ActionPrompt map={film} action="skip" />
      </p>
    </div>
  );
}

export function AdventureDemo() {
  const hero = useRef<SVGGElement>(null);
  const x = useRef(START);
  const [near, setNear] = useState({ keeper: false, key: false, door: false });
  const [speech, setSpeech] = useState<string[]>();
  const [hasKey, setHasKey] = useState(false);
  const [door, setDoor] = useState<'shut' | 'opening' | 'open'>('shut');
  const input = useActionMap(walking);

  useGameLoop(({ dt }) => {
    x.current = clamp(x.current + input.read().walk.value * 200 * dt, 30, PLACES.door);
    hero.current?.setAttribute('transform', `translate(${x.current})`);
    const isNear = (place: number) => Math.abs(place - x.current) < REACH;
    const [keeper, key, atDoor] = [isNear(PLACES.keeper), isNear(PLACES.key), isNear(PLACES.door)];
    if (keeper !== near.keeper || key !== near.key || atDoor !== near.door)
      setNear({ keeper, key, door: atDoor });
  });

  const talk = () =>
    setSpeech(
      door === 'open'
        ? ['“There she shines. Thank you!”']
        : ['“The lamp is out, and my knees are done.”', '“Take my key and light it, would you?”'],
    );
  const open = () => (hasKey ? setDoor('opening') : setSpeech(['It is locked.']));
  const choices = [
    { label: 'Talk', priority: 2, onUse: talk, isInReach: near.keeper },
    { label: 'Pick up', priority: 1, onUse: () => setHasKey(true), isInReach: near.key && !hasKey },
    { label: 'Open', priority: 0, onUse: open, isInReach: near.door && door === 'shut' },
  ].filter(({ isInReach }) => isInReach);

  return (
    <Page
      title="One key, three meanings"
      intro="Light the lighthouse. E talks, or else picks up, or else opens. Speech is a modal layer, and the cutscene a mask."
      hints={{ Walk: ['A', 'D'], Use: ['E'], 'Skip the cutscene': ['Esc'] }}
    >
      <Stage data-theme="dark">
        <Shore hero={hero} hasKey={hasKey} door={door} />
        {door !== 'opening' && (
          <Hud>
            <Readout label="Pocket">{hasKey && door === 'shut' ? 'key' : 'empty'}</Readout>
          </Hud>
        )}
        {choices.map(({ label, priority, onUse }) => (
          <Interaction key={label} priority={priority} onUse={onUse} />
        ))}
        {choices[0] && !speech && (
          <p className="recipe-caption">
            <ActionPrompt map={hands} action="use" /> {choices[0].label}
          </p>
        )}
        {speech && (
          <InputLayer modal>
            <Speech lines={speech} onEnd={() => setSpeech(undefined)} />
          </InputLayer>
        )}
        {door === 'opening' && <Cutscene onEnd={() => setDoor('open')} />}
      </Stage>
    </Page>
  );
}
