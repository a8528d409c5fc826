import { useChordHeld } from 'react-game-input';
import { Card, Grid, Note, Page, Readout, Row, useCommitCount } from '../support/index.js';

function Scoreboard() {
  const shown = useChordHeld(['Shift+KeyS', 'Pad.Select']);
  return (
    <Grid>
      <Card title="State">
        <Row>
          <Readout label="Chord">{shown ? 'held' : 'up'}</Readout>
          <Readout label="Renders" ref={useCommitCount()} />
        </Row>
      </Card>
      <Card title="Scoreboard">
        {shown ? (
          <Row>
            <Readout label="Red team">12</Readout>
            <Readout label="Blue team">9</Readout>
          </Row>
        ) : (
          <Note>Hidden until the chord is held.</Note>
        )}
      </Card>
    </Grid>
  );
}

export function ChordHeldDemo() {
  return (
    <Page
      title="useChordHeld"
      intro="Hold the chord to peek at the scores. Letting go of either key hides them."
      hints={{ Keyboard: ['Shift', 'S'], Gamepad: ['Select'] }}
    >
      <Scoreboard />
    </Page>
  );
}
