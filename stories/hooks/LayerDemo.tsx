import { useState } from 'react';
import { InputLayer, useChord } from 'react-game-input';
import { Card, KeyCap, Overlay, Page, Readout, Row, Stage } from '../support/index.js';
import { Walker } from './Walker.js';

const LINES = ['Fine weather for planting.', 'You can walk while I talk.', 'But Space is mine.'];

function Dialogue({ title, onClose }: { title: string; onClose: () => void }) {
  const [line, setLine] = useState(0);
  useChord(['Space', 'Pad.South'], () => (line + 1 < LINES.length ? setLine(line + 1) : onClose()));
  return (
    <Card title={title}>
      <Readout label="The gardener says">{LINES[line]}</Readout>
    </Card>
  );
}

function PauseMenu({ onClose }: { onClose: () => void }) {
  useChord(['Escape', 'Pad.Start'], onClose);
  return (
    <Overlay>
      Paused: a modal layer hides everything
      <Row>
        <KeyCap>Esc</KeyCap> resumes
      </Row>
    </Overlay>
  );
}

export function LayerDemo({ modal }: { modal: boolean }) {
  const [talking, setTalking] = useState(false);
  const [paused, setPaused] = useState(false);
  useChord(['KeyT', 'Pad.West'], () => setTalking(true));
  useChord(['Escape', 'Pad.Start'], () => setPaused(true));

  return (
    <Page
      title="InputLayer"
      intro="The React tree is the context stack. Talk, and Space turns the pages instead of planting. Pause, and the garden hears nothing."
      hints={{ Move: ['W', 'A', 'S', 'D'], Plant: ['Space'], Talk: ['T'], Pause: ['Esc'] }}
    >
      <Stage>
        <Walker />
        {paused && (
          <InputLayer modal>
            <PauseMenu onClose={() => setPaused(false)} />
          </InputLayer>
        )}
      </Stage>
      {talking && (
        <InputLayer modal={modal}>
          <Dialogue
            title={
              modal
                ? 'A modal layer, which hides everything'
                : 'A plain layer, which hides only Space'
            }
            onClose={() => setTalking(false)}
          />
        </InputLayer>
      )}
    </Page>
  );
}
