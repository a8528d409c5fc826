import { useRef } from 'react';
import { InputProvider } from 'react-game-input';
import { Card, Field, Note, Page, Stage } from '../support/index.js';
import { ClickToPlay } from './FocusDemo.js';
import { Walker } from './Walker.js';

interface Props {
  target: 'its stage' | 'the window';
}

function EmbeddedGame({ name, target }: Props & { name: string }) {
  const stage = useRef<HTMLDivElement>(null);
  return (
    <InputProvider target={target === 'its stage' ? stage : window} storageKey={null}>
      <Stage ref={stage}>
        <Walker label={name} />
        <ClickToPlay />
      </Stage>
    </InputProvider>
  );
}

export function EmbeddedDemo({ target }: Props) {
  return (
    <Page
      title="Two games in one page"
      intro="Until you click a game, Space and the arrows scroll this page. Then they belong to that game alone."
      hints={{ Move: ['←', '↑', '↓', '→'], Plant: ['Space'], Leave: ['Tab'] }}
    >
      <EmbeddedGame name="North garden" target={target} />
      <Card title="The page between them">
        <Note>
          Each game has its own manager. Keys count only while focus is inside its target, and a
          gamepad drives the game that was focused last. Leave a game with a key held, and that key
          is canceled.
        </Note>
      </Card>
      <EmbeddedGame name="South garden" target={target} />
      <Card title="Comments">
        <Field label="Type here, spaces and all" />
      </Card>
    </Page>
  );
}
