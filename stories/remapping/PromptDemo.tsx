import type { ComponentProps } from 'react';
import {
  ActionPrompt,
  InputProvider,
  button,
  defineActionMap,
  useActionPrompt,
  useRemap,
  type Chord,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Page, Row } from '../support/index.js';
import { flight } from './maps.js';

// prettier-ignore
const CONTROLS: Chord[] = [
  'Pad.South', 'Pad.East', 'Pad.West', 'Pad.North', 'Pad.LeftBumper', 'Pad.RightBumper',
  'Pad.LeftTrigger', 'Pad.RightTrigger', 'Pad.Select', 'Pad.Start', 'Pad.Home',
  'Pad.LeftStickPress', 'Pad.DPadUp', 'Pad.DPadLeft', 'Pad.LeftStickUp', 'Pad.RightStickX',
  'Mouse.Left', 'Mouse.Right', 'Mouse.Middle', 'Mouse.Back', 'Mouse.DoubleClick', 'Mouse.WheelUp',
  'Mouse.WheelRight', 'ArrowLeft', 'Escape', 'Mod+KeyS',
];
const gallery = defineActionMap(
  'gallery',
  Object.fromEntries(CONTROLS.map((control) => [control, button(control)])),
);
const FAMILIES = {
  auto: 'Automatic',
  xbox: 'Xbox',
  playstation: 'PlayStation',
  nintendo: 'Nintendo',
  generic: 'Generic',
} as const;

type PromptProps = Omit<ComponentProps<typeof ActionPrompt<typeof flight.actions>>, 'map'>;

function Prompts(props: PromptProps) {
  const { settings, setSettings } = useRemap({ maps: [flight] });
  return (
    <Page
      title="ActionPrompt"
      intro="Prompts follow the device that you used last. Press a key, then a button on a pad."
    >
      <Card title={`The prompt for ${props.action}`}>
        <Row style={{ fontSize: 32 }}>
          <ActionPrompt map={flight} {...props} />
        </Row>
      </Card>
      <Card title="In a game">
        <p style={{ fontSize: 18 }}>
          Fly with <ActionPrompt map={flight} action="move" />, fire with{' '}
          <ActionPrompt map={flight} action="fire" /> and drop a bomb with{' '}
          <ActionPrompt map={flight} action="bomb" />.
        </p>
        <p>As text: hold {useActionPrompt(flight, 'repair')} to repair.</p>
      </Card>
      <Card title="The glyphs, by the player’s choice of symbols">
        <Row>
          {Object.entries(FAMILIES).map(([family, label]) => (
            <Button
              key={family}
              primary={settings.padFamily === family}
              onClick={() => setSettings({ padFamily: family as keyof typeof FAMILIES })}
            >
              {label}
            </Button>
          ))}
        </Row>
        <Row style={{ fontSize: 24 }}>
          {CONTROLS.map((control) => (
            <ActionPrompt key={control} map={gallery} action={control} />
          ))}
        </Row>
      </Card>
    </Page>
  );
}

export function PromptDemo(props: PromptProps) {
  return (
    <InputProvider storageKey={null}>
      <Prompts {...props} />
    </InputProvider>
  );
}
