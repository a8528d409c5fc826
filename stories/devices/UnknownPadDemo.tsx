import { useEffect, useState } from 'react';
import {
  EngineErrorBoundary,
  InputProvider,
  button,
  defineActionMap,
  useActionMap,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Note, Page, Readout, Row } from '../support/index.js';
import { plugUnmapped } from './SimulatedWheel.js';

const hero = defineActionMap('hero', { jump: button(['Pad.South', 'KeyJ']) });

function Game() {
  const [jumps, setJumps] = useState(0);
  useActionMap(hero, { onPress: { jump: () => setJumps((count) => count + 1) } });
  return (
    <Card title="The game">
      <Readout label="Jumps">{jumps}</Readout>
    </Card>
  );
}

function SimulatedPad() {
  const [buttons] = useState(() => [0, 1, 2, 3].map(() => ({ pressed: false, value: 0 })));
  useEffect(() => plugUnmapped('8BitDo SN30 Pro', [0, 0], buttons), [buttons]);
  function tap(index: number) {
    buttons.splice(index, 1, { pressed: true, value: 1 });
    setTimeout(() => buttons.splice(index, 1, { pressed: false, value: 0 }), 250);
  }
  return (
    <Card title="No such pad at hand?">
      <Row>
        {buttons.map((_, index) => (
          <Button key={index} onClick={() => tap(index)}>
            Button {index}
          </Button>
        ))}
      </Row>
      <Note>The offer comes once. Reload the story to see it again.</Note>
    </Card>
  );
}

export const UnknownPadDemo = () => (
  <InputProvider storageKey={null}>
    <Page
      title="A pad that the browser does not know"
      intro="It plays at once by a guess, and the error boundary offers to set it up."
    >
      <EngineErrorBoundary>
        <Game />
      </EngineErrorBoundary>
      <SimulatedPad />
    </Page>
  </InputProvider>
);
