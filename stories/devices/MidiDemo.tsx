import { useEffect, useState, type CSSProperties } from 'react';
import {
  axis,
  button,
  defineActionMap,
  useActionMap,
  useActionSelector,
  useMidi,
} from 'react-game-input';
import {
  Badge,
  Button,
  Card,
  Grid,
  Log,
  Meter,
  Page,
  Readout,
  Row,
  useLog,
} from '../support/index.js';
import { plugSimulatedMidi } from './simulated-midi.js';
import './devices.css';

const NAMES = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];
const MIDDLE_C = 60;

const octave = defineActionMap(
  'octave',
  Object.fromEntries(NAMES.map((name, index) => [name, button(`Midi.Note${MIDDLE_C + index}`)])),
);
const wheels = defineActionMap('wheels', {
  bend: axis('Midi.PitchBend'),
  modulation: axis('Midi.Controller1'),
});

const STATUS = {
  prompt: 'Needs your permission',
  waiting: 'Waiting for the browser',
  active: 'No instrument is plugged in',
  denied: 'Permission denied',
  unsupported: 'This browser has no MIDI',
};

type Play = (...bytes: number[]) => void;

function Piano({ play }: { play: Play | undefined }) {
  const midi = useMidi();
  const velocities = useActionSelector(octave, (notes) => NAMES.map((name) => notes[name]!.value));
  const [bend, modulation] = useActionSelector(
    wheels,
    (it) => [it.bend.value, it.modulation.value] as const,
  );
  const lights = (color: number) =>
    Object.fromEntries(
      NAMES.map((name, index) => [name, () => midi.setLight(MIDDLE_C + index, color)]),
    );
  useActionMap(octave, { onPress: lights(21), onRelease: lights(0), onCancel: lights(0) });

  return (
    <Card title="The octave from middle C">
      <Row>
        <Badge tone={midi.inputs.length ? 'good' : 'warn'}>
          {midi.inputs.join(', ') || STATUS[midi.status]}
        </Badge>
        {midi.status === 'prompt' && (
          <Button primary onClick={midi.request}>
            Allow MIDI
          </Button>
        )}
      </Row>
      <div className="demo-piano">
        {NAMES.map((name, index) => (
          <button
            key={name}
            type="button"
            aria-label={name}
            disabled={!play}
            data-black={name.length > 1}
            style={{ '--velocity': velocities[index] } as CSSProperties}
            onPointerDown={() => play?.(0x90, MIDDLE_C + index, 96)}
            onPointerUp={() => play?.(0x80, MIDDLE_C + index, 0)}
            onPointerLeave={() => play?.(0x80, MIDDLE_C + index, 0)}
          />
        ))}
      </div>
      <Grid>
        <Meter label="Velocity" value={Math.max(...velocities)} />
        <Meter label="Modulation" value={modulation} />
        <Readout label="Pitch bend">{bend.toFixed(2)}</Readout>
      </Grid>
    </Card>
  );
}

export function MidiDemo() {
  const [lines, log] = useLog();
  const [simulated, setSimulated] = useState<ReturnType<typeof plugSimulatedMidi>>();
  useEffect(() => () => simulated?.unplug(), [simulated]);

  function toggle() {
    simulated?.unplug();
    setSimulated(
      simulated
        ? undefined
        : plugSimulatedMidi(([, note, color]) => log(`Note ${note}: ${color ? 'lit' : 'dark'}`)),
    );
  }

  return (
    <Page
      title="MIDI"
      intro="Plug in a keyboard or a pad at any time. A harder note shows brighter, and a pad's key lights while it is held."
    >
      <Piano key={String(!simulated)} play={simulated?.play} />
      <Card title="No instrument at hand?">
        <Row>
          <Button aria-pressed={!!simulated} onClick={toggle}>
            Simulated instrument
          </Button>
        </Row>
        {simulated && (
          <Log
            lines={lines}
            empty="Click the keys above. What the game sends to the lights shows here."
          />
        )}
      </Card>
    </Page>
  );
}
