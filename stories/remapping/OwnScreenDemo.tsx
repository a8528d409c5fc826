import { ActionPrompt, InputProvider, button, defineActionMap, useRemap } from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Note, Page, Row } from '../support/index.js';

const platformer = defineActionMap('platformer', {
  jump: button('Space'),
  crouch: button('KeyC'),
  dash: button('KeyX'),
});

function OwnScreen() {
  const remap = useRemap({ maps: [platformer] });
  return (
    <Page
      title="useRemap"
      intro="Choose an action, then press its new key. Take a key that is in use to see a conflict."
    >
      <Card title="Keys">
        <Row>
          {remap.groups[0]!.actions.map(({ action, label, slots }) => (
            <Button key={action} onClick={() => remap.startCapture(slots.keyboard![0]!)}>
              {label} <ActionPrompt map={platformer} action={action as 'jump'} device="keyboard" />
            </Button>
          ))}
          <Button disabled={!remap.canUndo} onClick={remap.undo}>
            Undo
          </Button>
        </Row>
        {remap.capture && (
          <Note role="alert">Press a key within {remap.capture.secondsLeft} s.</Note>
        )}
        {remap.conflict && (
          <Row>
            That key is taken:
            {remap.conflict.choices.map((choice) => (
              <Button key={choice} onClick={() => remap.resolveConflict(choice)}>
                {choice}
              </Button>
            ))}
          </Row>
        )}
      </Card>
    </Page>
  );
}

export function OwnScreenDemo() {
  return (
    <InputProvider storageKey={null}>
      <OwnScreen />
    </InputProvider>
  );
}
