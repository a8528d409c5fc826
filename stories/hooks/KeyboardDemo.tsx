import { useKeyboard } from 'react-game-input';
import { Card, KeyCap, Page, Readout, Row, useCommitCount } from '../support/index.js';

const ROWS = [
  ['Q', 'W', 'E', 'R', 'T', 'Y', 'U', 'I', 'O', 'P'],
  ['A', 'S', 'D', 'F', 'G', 'H', 'J', 'K', 'L'],
  ['Z', 'X', 'C', 'V', 'B', 'N', 'M'],
] as const;

function Board() {
  const { held, isHeld } = useKeyboard();
  return (
    <Card title="The whole keyboard">
      {ROWS.map((row) => (
        <Row key={row[0]} data-keys>
          {row.map((letter) => (
            <KeyCap key={letter} held={isHeld(`Key${letter}`)}>
              {letter}
            </KeyCap>
          ))}
        </Row>
      ))}
      <Row data-keys>
        {(['Shift', 'Control', 'Space', 'Alt', 'Meta'] as const).map((key) => (
          <KeyCap key={key} held={isHeld(key)}>
            {key}
          </KeyCap>
        ))}
      </Row>
      <Readout label="Held">{[...held].join(' ') || 'nothing'}</Readout>
    </Card>
  );
}

function Sprint() {
  const sprinting = useKeyboard((keyboard) => keyboard.isHeld('Shift'));
  return (
    <Card title="One key, through a selector">
      <Row>
        <Readout label="Shift">{sprinting ? 'sprinting' : 'walking'}</Readout>
        <Readout label="Renders" ref={useCommitCount()} />
      </Row>
    </Card>
  );
}

export function KeyboardDemo() {
  return (
    <Page
      title="useKeyboard"
      intro="Hold any keys. They are named by position, so this picture is of a US layout whatever yours prints."
    >
      <Board />
      <Sprint />
    </Page>
  );
}
