import { useChord } from 'react-game-input';
import { Card, Field, Grid, Log, Note, Page, useLog } from '../support/index.js';

export function ChordDemo() {
  const [lines, log] = useLog();

  useChord('KeyS', () => log('Step back'));
  useChord(['Mod+KeyS', 'Pad.LeftBumper+Pad.RightBumper'], () => log('Quick save'));
  useChord('KeyJ+KeyK', () => log('Throw'));
  useChord('Char.?', () => log('Help'));

  return (
    <Page
      title="useChord"
      intro="A chord owns the key that completes it: saving does not also step back, nor open the browser’s Save dialog."
      hints={{
        'Step back': ['S'],
        'Quick save': ['Ctrl or ⌘', 'S'],
        Throw: ['J', 'K'],
        Help: ['?'],
      }}
    >
      <Grid>
        <Card title="Fired">
          <Log lines={lines} empty="Press a chord." />
        </Card>
        <Card title="Text stays text">
          <Field label="Chat" />
          <Note>Keys typed in a field press nothing.</Note>
        </Card>
      </Grid>
    </Page>
  );
}
