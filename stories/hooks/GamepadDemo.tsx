import { useGamepad } from 'react-game-input';
import {
  Badge,
  Card,
  Grid,
  KeyCap,
  Meter,
  Page,
  Readout,
  Row,
  Stick,
  useCommitCount,
} from '../support/index.js';

const BUTTONS = [
  'South',
  'East',
  'West',
  'North',
  'LeftBumper',
  'RightBumper',
  'Select',
  'Start',
  'DPadUp',
  'DPadDown',
  'DPadLeft',
  'DPadRight',
] as const;

function Pad() {
  const { connected, family, buttons, leftStick, rightStick } = useGamepad();
  return (
    <>
      <Row>
        <Badge tone={connected ? 'good' : undefined}>
          {connected ? `Connected: ${family}` : 'No pad yet'}
        </Badge>
      </Row>
      <Grid>
        <Card title="Sticks">
          <Row>
            <Stick label="Left stick" {...leftStick} />
            <Stick label="Right stick" {...rightStick} />
          </Row>
        </Card>
        <Card title="Triggers">
          <Meter label="Left" value={buttons.LeftTrigger.value} />
          <Meter label="Right" value={buttons.RightTrigger.value} />
        </Card>
      </Grid>
      <Card title="Buttons">
        <Row>
          {BUTTONS.map((name) => (
            <KeyCap key={name} held={buttons[name].held}>
              {name}
            </KeyCap>
          ))}
        </Row>
      </Card>
    </>
  );
}

function Jump() {
  const held = useGamepad((pad) => pad.buttons.South.held);
  return (
    <Card title="One button, through a selector">
      <Row>
        <Readout label="South">{held ? 'held' : 'up'}</Readout>
        <Readout label="Renders" ref={useCommitCount()} />
      </Row>
    </Card>
  );
}

export function GamepadDemo() {
  return (
    <Page
      title="useGamepad"
      intro="Work the drawn pad, or your own. Browsers show a real pad only after its first press."
    >
      <Pad />
      <Jump />
    </Page>
  );
}
