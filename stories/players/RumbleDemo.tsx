import { useState, type ReactNode } from 'react';
import { useGamepad, useRumble, type RumbleEffect } from 'react-game-input';
import { Button, Card, Grid, Log, Note, Page, Row, useLog } from '../support/index.js';
import './players.css';

const beat = [
  { duration: 110, strong: 0.8 },
  { duration: 90, strong: 0 },
  { duration: 110, strong: 0.45 },
  { duration: 500, strong: 0 },
];

const EFFECTS: Record<string, RumbleEffect | RumbleEffect[]> = {
  Hit: { duration: 150, strong: 0.7, weak: 0.4 },
  Heartbeat: [...beat, ...beat, ...beat],
  Explosion: [1, 0.8, 0.6, 0.4, 0.2].map((level) => ({ strong: level, weak: level ** 2 })),
  Recoil: { duration: 120, rightTrigger: 1, weak: 0.3 },
  'Engine, 12 s': { duration: 12_000, strong: 0.2, weak: 0.15 },
};

const SLIDERS = [
  ['strong', 'Strong', 1],
  ['weak', 'Weak', 1],
  ['leftTrigger', 'Left trigger', 1],
  ['rightTrigger', 'Right trigger', 1],
  ['duration', 'Duration', 8000],
] as const;

export function RumbleDemo({ graph }: { graph?: ReactNode }) {
  const { rumble, stop } = useRumble();
  const id = useGamepad((pad) => pad.id.replace(/ \(.*/, ''));
  const [lines, log] = useLog();
  const [own, setOwn] = useState({
    strong: 0.5,
    weak: 0.25,
    leftTrigger: 0.5,
    rightTrigger: 0,
    duration: 800,
  });

  async function play(name: string, pattern: RumbleEffect | RumbleEffect[]) {
    log(`${name}: ${await rumble(pattern)}`);
  }

  return (
    <Page
      title="Rumble bench"
      intro="Start the engine and add a hit or two: effects that overlap add up. The graph shows the drawn pad. To feel it, press a button on a real one."
    >
      <Row>
        {Object.entries(EFFECTS).map(([name, pattern]) => (
          <Button key={name} onClick={() => void play(name, pattern)}>
            {name}
          </Button>
        ))}
        <Button onClick={stop}>Stop</Button>
      </Row>
      {graph}
      <Grid>
        <Card title="Your own effect">
          {SLIDERS.map(([field, label, max]) => (
            <label key={field} className="rumble-slider">
              {label}
              <input
                type="range"
                max={max}
                step={max / 40}
                value={own[field]}
                onChange={({ target }) => setOwn({ ...own, [field]: target.valueAsNumber })}
              />
              <span aria-hidden>{max > 1 ? `${own[field]} ms` : own[field].toFixed(2)}</span>
            </label>
          ))}
          <Button primary onClick={() => void play('Your own', own)}>
            Play
          </Button>
        </Card>
        <Card title="How each ended">
          <Log lines={lines} />
          <Note>{id ? `Playing on: ${id}` : 'No pad is connected.'}</Note>
        </Card>
      </Grid>
    </Page>
  );
}
