import { WASD, defineActionMap, useActionSelector, vector, type Processor } from 'react-game-input';
import { Card, Grid, Page, Readout, Row, Stick } from '../support/index.js';

/** A dead zone for each axis, so that a stick pushed nearly straight goes exactly straight. */
function axialDeadZone(size: number): Processor {
  const cut = (part: number) => (Math.sign(part) * Math.max(0, Math.abs(part) - size)) / (1 - size);
  return (value) => {
    value.x = cut(value.x);
    value.y = cut(value.y);
  };
}

const steering = defineActionMap('steering', {
  radial: vector(['Pad.LeftStick', WASD]),
  axial: vector(['Pad.LeftStick', WASD], { deadZone: 0, processors: [axialDeadZone(0.3)] }),
});

function Result({ action, title }: { action: 'radial' | 'axial'; title: string }) {
  const { x, y } = useActionSelector(steering, (actions) => actions[action]);
  return (
    <Card title={title}>
      <Stick label={title} x={x} y={y} />
      <Row>
        <Readout label={`${action} x`}>{x.toFixed(2)}</Readout>
        <Readout label={`${action} y`}>{y.toFixed(2)}</Readout>
      </Row>
    </Card>
  );
}

export function AxialDeadZoneDemo() {
  return (
    <Page
      title="A dead zone for each axis"
      intro="Push the stick nearly straight. The second result snaps to the axis."
      hints={{ Keyboard: ['W', 'A', 'S', 'D'], Gamepad: ['Left stick'] }}
    >
      <Grid>
        <Result action="radial" title="The built-in dead zone" />
        <Result action="axial" title="With the processor" />
      </Grid>
    </Page>
  );
}
