import { useEffect, useRef, useState } from 'react';
import { Button, Card, Readout, Row } from '../support/index.js';
import { SimulatedHid, SimulatedHidPad } from './simulated-hid.js';

const DRIFT = { yaw: 1.5, pitch: -1 };
const REPORT_MS = 16;
const DEGREES_PER_PIXEL = 0.2;

/** Puts a drifting DualSense in the browser's chooser. */
export function plugSimulatedHid() {
  const pad = new SimulatedHidPad('DualSense');
  const hid = Object.assign(new SimulatedHid(), { choice: pad });
  const toTurn = { yaw: 0, pitch: 0 };
  const timer = setInterval(() => {
    for (const axis of ['yaw', 'pitch'] as const) {
      const degrees = toTurn[axis] / 4;
      toTurn[axis] -= degrees;
      pad.rates[axis] = DRIFT[axis] + (degrees * 1000) / REPORT_MS;
    }
    pad.send(pad.nextReport(REPORT_MS));
  }, REPORT_MS);
  return {
    pad,
    turn: (right: number, down: number) => {
      toTurn.yaw -= right;
      toTurn.pitch -= down;
    },
    setBattery: (byte: number) => void (pad.battery = byte),
    unplug() {
      clearInterval(timer);
      hid.remove();
    },
  };
}

export type Simulation = ReturnType<typeof plugSimulatedHid>;

export function SimulatedPadCard({ pad, turn, setBattery }: Simulation) {
  const [light, setLight] = useState(pad.light);
  const last = useRef({ x: 0, y: 0 });
  useEffect(() => {
    const timer = setInterval(() => setLight(pad.light), 50);
    return () => clearInterval(timer);
  }, [pad]);

  return (
    <Card title="Simulated DualSense">
      <svg
        className="demo-hid-pad"
        viewBox="0 0 200 120"
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={({ buttons, clientX: x, clientY: y }) => {
          const [right, down] = [x - last.current.x, y - last.current.y];
          if (buttons) turn(right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
          last.current = { x, y };
        }}
      >
        <title>Drag the pad to turn it</title>
        <path d="M45 12h110q24 0 32 34l8 46c2 24-24 28-36 8l-11-18H52l-11 18C29 120 3 116 5 92l8-46q8-34 32-34z" />
        <path d="M66 20l5 28h58l5-28" stroke={light} strokeWidth="6" fill="none" />
        <path d="M30 42h20M40 32v20M150 42h.1M170 42h.1M160 32v.1M160 52v.1" strokeWidth="6" />
        <circle cx="70" cy="66" r="9" />
        <circle cx="130" cy="66" r="9" />
      </svg>
      <Readout label="Light bar">{light}</Readout>
      <Row>
        <Button onClick={() => turn(-10, 0)}>Turn left</Button>
        <Button onClick={() => turn(10, 0)}>Turn right</Button>
      </Row>
      <Row>
        <Button onClick={() => setBattery(0x01)}>Run low</Button>
        <Button onClick={() => setBattery(0x16)}>Charge</Button>
      </Row>
    </Card>
  );
}
