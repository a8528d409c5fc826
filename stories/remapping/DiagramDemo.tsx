import { ControllerDiagram, type PadFamily } from 'react-game-input';
import 'react-game-input/styles.css';
import { Card, Page } from '../support/index.js';
import { flight, system } from './maps.js';

export const DiagramDemo = ({ family }: { family?: PadFamily }) => (
  <Page title="ControllerDiagram" intro="Press a button on a pad, or move a stick.">
    <Card title="Controls">
      <ControllerDiagram maps={[flight, system]} family={family} />
    </Card>
  </Page>
);
