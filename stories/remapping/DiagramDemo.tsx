import { useState } from 'react';
import { ControllerDiagram, type PadFamily } from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Page, Row } from '../support/index.js';
import { flight, system } from './maps.js';

const FAMILIES = {
  'Your pad': undefined,
  Xbox: 'xbox',
  PlayStation: 'playstation',
  Nintendo: 'nintendo',
  Generic: 'generic',
} as const;

export function DiagramDemo() {
  const [family, setFamily] = useState<PadFamily>();
  return (
    <Page title="ControllerDiagram" intro="Press a button on a pad, or move a stick.">
      <Card title="Controls">
        <Row>
          {Object.entries(FAMILIES).map(([name, value]) => (
            <Button key={name} aria-pressed={value === family} onClick={() => setFamily(value)}>
              {name}
            </Button>
          ))}
        </Row>
        <ControllerDiagram maps={[flight, system]} family={family} />
      </Card>
    </Page>
  );
}
