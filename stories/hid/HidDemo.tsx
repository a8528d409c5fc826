import { useEffect, useRef, useState } from 'react';
import { defineActionMap, delta, useActionMap, useGameLoop } from 'react-game-input';
import { useHidGamepad } from 'react-game-input/hid';
import { Badge, Button, Card, Page, Readout, Row } from '../support/index.js';
import { SimulatedPadCard, plugSimulatedHid, type Simulation } from './SimulatedPadCard.js';
import '../devices/devices.css';
import './hid.css';

const range = defineActionMap('range', { aim: delta(['Gyro.Turn', 'Pad.RightStick']) });

const STATUS = {
  prompt: 'No pad is chosen',
  waiting: 'Waiting for the pad',
  active: 'Connected',
  limited: 'Connect the pad by its cable',
  denied: 'No pad was allowed',
  unsupported: 'This browser has no WebHID',
};

const within = (limit: number, value: number) => Math.max(-limit, Math.min(limit, value));

function Range() {
  const { status, request, battery, setLight } = useHidGamepad();
  const input = useActionMap(range);
  const sight = useRef<SVGGElement>(null);
  const at = useRef({ x: 0, y: 0 });

  useGameLoop(() => {
    const { aim } = input.read();
    at.current.x = within(280, at.current.x + aim.x);
    at.current.y = within(130, at.current.y + aim.y);
    sight.current?.setAttribute('transform', `translate(${at.current.x} ${at.current.y})`);
  });

  return (
    <Card title="The game">
      <Row>
        <Badge tone={status === 'active' ? 'good' : 'warn'}>{STATUS[status]}</Badge>
        {(status === 'prompt' || status === 'denied') && (
          <Button primary onClick={request}>
            Choose a pad
          </Button>
        )}
      </Row>
      <svg className="demo-range" viewBox="-300 -150 600 300">
        <title>A target, and the sight that the gyro moves</title>
        {[40, 80, 120].map((radius) => (
          <circle key={radius} r={radius} />
        ))}
        <g ref={sight} className="demo-sight" data-testid="sight">
          <circle r="12" />
          <path d="M-22 0h16M6 0h16M0-22v16M0 6v16" />
        </g>
      </svg>
      <Readout label="Battery">
        {battery
          ? `${Math.round(battery.level * 100)}%${battery.charging ? ', charging' : ''}`
          : 'Unknown'}
      </Readout>
      <Row>
        <Button onClick={() => setLight('orange')}>Orange light</Button>
        <Button onClick={() => setLight('lime')}>Green light</Button>
        <Button onClick={() => setLight()}>Player’s colour</Button>
      </Row>
    </Card>
  );
}

export function HidDemo() {
  const [simulation, setSimulation] = useState<Simulation>();
  useEffect(() => () => simulation?.unplug(), [simulation]);

  function toggle() {
    simulation?.unplug();
    setSimulation(simulation ? undefined : plugSimulatedHid());
  }

  return (
    <Page
      title="Gyro, light and battery"
      intro="Choose a DualShock 4 or DualSense, and turn it to aim. The simulated one drifts until it has rested for a second; drag its picture to turn it."
    >
      <Row>
        <Button aria-pressed={!!simulation} onClick={toggle}>
          Simulated pad
        </Button>
      </Row>
      <div className="demo-beside">
        <Range key={String(!simulation)} />
        {simulation && <SimulatedPadCard {...simulation} />}
      </div>
    </Page>
  );
}
