import { useState, type ReactNode } from 'react';
import { useActionMap, type ActionEvent, type ActionMap } from 'react-game-input';
import 'react-game-input/styles.css';
import { Hud, Page, Readout, Stage } from '../support/index.js';

interface GeneratedDemoProps {
  title: string;
  intro: string;
  map: ActionMap;
  children: ReactNode;
}

/** A game that only says what was pressed last. */
export function GeneratedDemo({ title, intro, map, children }: GeneratedDemoProps) {
  const [last, setLast] = useState('nothing');
  const show = ({ action }: ActionEvent) => setLast(action);
  const handlers = Object.fromEntries(Object.keys(map.actions).map((name) => [name, show]));
  useActionMap(map, { onPress: handlers, onChange: handlers });
  return (
    <Page title={title} intro={intro}>
      <Stage style={{ height: 360 }}>
        <Hud style={{ justifyContent: 'center' }}>
          <Readout label="Last action">{last}</Readout>
        </Hud>
        {children}
      </Stage>
    </Page>
  );
}
