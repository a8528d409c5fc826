import { useGamepad, useGamepads } from 'react-game-input';
import { Card, Grid, Note, Page, Readout, Row, Stick, useCommitCount } from '../support/index.js';

function LeftStick({ index }: { index: number }) {
  const stick = useGamepad(index, (pad) => pad.leftStick);
  return <Stick label="Left stick" {...stick} />;
}

function PadList() {
  const pads = useGamepads();
  return (
    <>
      <Card title="The list">
        <Row>
          <Readout label="Connected">{pads.length}</Readout>
          <Readout label="Renders" ref={useCommitCount()} />
        </Row>
      </Card>
      {pads.length === 0 && <Note>Each pad gets a card here.</Note>}
      <Grid>
        {pads.map(({ index, id, family }) => (
          <Card key={index} title={`Pad ${index}: ${family}`}>
            <LeftStick index={index} />
            <Note>{id}</Note>
          </Card>
        ))}
      </Grid>
    </>
  );
}

export function GamepadsDemo() {
  return (
    <Page
      title="useGamepads"
      intro="Plug the drawn pads in and out, or press a button on your own. The list renders only when a pad comes or goes."
    >
      <PadList />
    </Page>
  );
}
