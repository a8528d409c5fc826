import { WASD, axis, button, defineActionMap, useActionSelector, vector } from 'react-game-input';
import { Card, Grid, Meter, Page, Readout, Row, Stick, useCommitCount } from '../support/index.js';

const rover = defineActionMap('rover', {
  drive: vector([WASD, 'Pad.LeftStick']),
  throttle: axis([{ negative: 'KeyQ', positive: 'KeyE' }, 'Pad.RightStickX'], { smoothing: 150 }),
  lights: button(['KeyL', 'Pad.North'], { toggle: true }),
});

function Drive() {
  const { x, y } = useActionSelector(rover, ({ drive }) => ({ x: drive.x, y: drive.y }));
  return (
    <Card title="A vector">
      <Row>
        <Stick label="Direction" x={x} y={y} />
        <Readout label="Drive">{`${x.toFixed(2)}, ${y.toFixed(2)}`}</Readout>
      </Row>
      <Readout label="Renders of the vector" ref={useCommitCount()} />
    </Card>
  );
}

function Throttle() {
  const value = useActionSelector(rover, ({ throttle }) => throttle.value);
  return (
    <Card title="A smoothed axis">
      <Meter label="Forward" value={Math.max(0, value)} />
      <Meter label="Reverse" value={Math.max(0, -value)} />
      <Readout label="Renders of the axis" ref={useCommitCount()} />
    </Card>
  );
}

function Lights() {
  const on = useActionSelector(rover, ({ lights }) => lights.held);
  return (
    <Card title="A toggled button">
      <Readout label="Lights">{on ? 'on' : 'off'}</Readout>
      <Readout label="Renders of the button" ref={useCommitCount()} />
    </Card>
  );
}

export function ActionSelectorDemo() {
  return (
    <Page
      title="useActionSelector"
      intro="Each card selects one action, and renders only when its own result changes."
      hints={{ Drive: ['W', 'A', 'S', 'D'], Throttle: ['Q', 'E'], Lights: ['L'] }}
    >
      <Grid>
        <Drive />
        <Throttle />
        <Lights />
      </Grid>
    </Page>
  );
}
