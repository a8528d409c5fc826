import { useState, type ComponentProps } from 'react';
import {
  ActionPrompt,
  InputLayer,
  InputProvider,
  RemapPanel,
  useActionMap,
  useChord,
} from 'react-game-input';
import 'react-game-input/styles.css';
import { Button, Card, Log, Page, Row, useLog } from '../support/index.js';
import { flight, presets, system } from './maps.js';

type PanelProps = Partial<ComponentProps<typeof RemapPanel>>;

function Game(panelProps: PanelProps) {
  const [isOpen, setOpen] = useState(true);
  const [lines, log] = useLog();
  useActionMap(flight, {
    onPress: { fire: () => log('Fire'), bomb: () => log('Drop bomb'), boost: () => log('Boost') },
  });
  useChord(['Escape', 'Pad.Start'], () => setOpen(true));

  return (
    <Page
      title="RemapPanel"
      intro="Change a control, press Done and try it. Your choices are still there after a reload."
    >
      {isOpen ? (
        <InputLayer modal>
          <RemapPanel
            maps={[flight, system]}
            together={[[flight, system]]}
            presets={presets}
            onClose={() => setOpen(false)}
            style={{ maxHeight: 'calc(100dvh - 9em)', minHeight: '26em' }}
            {...panelProps}
          />
        </InputLayer>
      ) : (
        <Card title="Playing">
          <Row>
            <ActionPrompt map={flight} action="fire" /> Fire
            <ActionPrompt map={flight} action="bomb" /> Drop bomb
            <ActionPrompt map={flight} action="boost" /> Boost
            <Button onClick={() => setOpen(true)}>Controls</Button>
          </Row>
          <Log lines={lines} empty="Press one of them." />
        </Card>
      )}
    </Page>
  );
}

export function PanelDemo(panelProps: PanelProps) {
  return (
    <InputProvider storageKey="remapping-demo">
      <Game {...panelProps} />
    </InputProvider>
  );
}
