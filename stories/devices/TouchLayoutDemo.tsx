import { useState } from 'react';
import {
  InputProvider,
  PlayerScope,
  TouchButton,
  TouchLayoutEditor,
  TouchStick,
  button,
  defineActionMap,
  useActionMap,
  vector,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Log, Page, useLog } from '../support/index.js';

const hero = defineActionMap('hero', { move: vector([]), jump: button([]), fire: button([]) });

const controls = (
  <>
    <TouchStick map={hero} action="move" size={110} />
    <TouchButton map={hero} action="jump" slide />
    <TouchButton map={hero} action="fire" slide offset={[90, 84]} />
  </>
);

function Game() {
  const [isEditing, setEditing] = useState(true);
  const [lines, log] = useLog();
  useActionMap(hero, {
    onPress: { move: () => log('Move'), jump: () => log('Jump'), fire: () => log('Fire') },
  });
  return (
    <div style={{ position: 'relative', height: 'min(32em, 100svh - 32px)' }}>
      {isEditing ? (
        <TouchLayoutEditor onClose={() => setEditing(false)}>{controls}</TouchLayoutEditor>
      ) : (
        <>
          <Button onClick={() => setEditing(true)}>Edit layout</Button>
          <Log lines={lines} empty="Try the controls." />
          {controls}
        </>
      )}
    </div>
  );
}

export function TouchLayoutDemo({ player }: { player: number }) {
  return (
    <InputProvider storageKey="touch-layout-demo">
      <Page
        title="TouchLayoutEditor"
        intro="Move a control, press Done and try it. It is still there after a reload."
      >
        <PlayerScope player={player}>
          <Game />
        </PlayerScope>
      </Page>
    </InputProvider>
  );
}
