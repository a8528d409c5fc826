import { useEffect } from 'react';
import { useChord, useInputManager } from 'react-game-input';
import { Card, Grid, Log, Page, useLog } from '../support/index.js';

export function ManagerDemo() {
  const manager = useInputManager();
  const [controls, logControl] = useLog();
  const [devices, logDevice] = useLog();
  useChord('Space', () => {});

  useEffect(() => {
    const subscriptions = [
      manager.on('control', ({ control, pressed, released, taken }) => {
        if (pressed) logControl(`${control} down${taken ? ', taken by a binding' : ''}`);
        if (released) logControl(`${control} up`);
      }),
      manager.on('connect', ({ device }) => logDevice(`${device} connected`)),
      manager.on('disconnect', ({ device }) => logDevice(`${device} disconnected`)),
      manager.on('focus', ({ focused }) => logDevice(focused ? 'focus gained' : 'focus lost')),
    ];
    return () => subscriptions.forEach((off) => off());
  }, [manager, logControl, logDevice]);

  return (
    <Page
      title="useInputManager"
      intro="Press anything. Observers hear every control, bound or not. Only Space is bound here."
    >
      <Grid>
        <Card title="Controls">
          <Log lines={controls} />
        </Card>
        <Card title="Devices and focus">
          <Log lines={devices} />
        </Card>
      </Grid>
    </Page>
  );
}
