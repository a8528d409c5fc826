import { useState } from 'react';
import { useChord, useInputMask } from 'react-game-input';
import { Badge, Button, Overlay, Page, Row, Stage } from '../support/index.js';
import { Walker } from './Walker.js';

export function MaskDemo() {
  const [cutscene, setCutscene] = useState(false);
  const [winter, setWinter] = useState(false);
  const [muted, setMuted] = useState(false);

  useInputMask({ enabled: cutscene });
  useInputMask({ enabled: winter, actions: ['plant'] });
  useChord('KeyM', () => setMuted(!muted), { global: true });

  return (
    <Page
      title="useInputMask"
      intro="The cutscene masks everything but the global mute key. Winter masks only planting."
      hints={{ Move: ['W', 'A', 'S', 'D'], Plant: ['Space'], Mute: ['M'] }}
    >
      <Stage>
        <Walker />
        {cutscene && <Overlay>Meanwhile, in another garden…</Overlay>}
      </Stage>
      <Row>
        <Button aria-pressed={cutscene} onClick={() => setCutscene(!cutscene)}>
          Cutscene
        </Button>
        <Button aria-pressed={winter} onClick={() => setWinter(!winter)}>
          Winter
        </Button>
        <Badge tone={muted ? 'warn' : 'good'}>{muted ? 'Muted' : 'Sound on'}</Badge>
      </Row>
    </Page>
  );
}
