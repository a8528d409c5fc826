import { useEffect, useRef, useState } from 'react';
import { Button, Card, Row } from '../support/index.js';
import { plugSimulatedPad } from '../support/simulated-pad.js';

type Pad = ReturnType<typeof plugSimulatedPad>;

/** A simulated pad with buttons to work it by, for visitors who have no four pads at hand. */
export function PretendPad({ name, vendor }: { name: string; vendor: string }) {
  const [plugged, setPlugged] = useState(true);
  const pad = useRef<Pad>(undefined);

  useEffect(() => {
    if (!plugged) return undefined;
    const own = plugSimulatedPad(`${name} (STANDARD GAMEPAD Vendor: ${vendor} Product: 0001)`);
    pad.current = own;
    return () => own.unplug();
  }, [plugged, name, vendor]);

  function tap(button: Parameters<Pad['press']>[0]) {
    pad.current?.press(button);
    // Two frames, so that a poll sees it down.
    requestAnimationFrame(() => requestAnimationFrame(() => pad.current?.release(button)));
  }

  function wander() {
    const angle = Math.random() * 2 * Math.PI;
    pad.current?.move('LeftStick', Math.cos(angle), Math.sin(angle));
    setTimeout(() => pad.current?.move('LeftStick', 0, 0), 350);
  }

  return (
    <Card title={`Simulated ${name}`} className="demo-card lobby-pad">
      <Row>
        <Button disabled={!plugged} onClick={() => tap('South')}>
          South
        </Button>
        <Button disabled={!plugged} onClick={() => tap('North')}>
          North
        </Button>
        <Button disabled={!plugged} onClick={wander}>
          Stick
        </Button>
        <Button onClick={() => setPlugged(!plugged)}>{plugged ? 'Unplug' : 'Plug in'}</Button>
      </Row>
    </Card>
  );
}
