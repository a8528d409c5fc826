import { useEffect, useState } from 'react';
import { Button, Card, Note } from '../support/index.js';
import { plugSimulatedPad } from '../support/simulated-pad.js';

const AXES = [
  { name: 'Wheel', rest: 0, sign: 1 },
  { name: 'Right pedal', rest: 1, sign: -1 },
  { name: 'Left pedal', rest: 1, sign: -1 },
];

/** A wheel as browsers report one: no mapping, and pedals that rest at 1 and run backwards. */
function plugWheel(axes: number[]) {
  const unmap = ({ gamepad }: GamepadEvent) => Object.assign(gamepad, { mapping: '', axes });
  window.addEventListener('gamepadconnected', unmap, { capture: true, once: true });
  return plugSimulatedPad('Simulated wheel (Vendor: 0000 Product: 0001)');
}

export function SimulatedWheel() {
  const [axes] = useState(() => AXES.map(({ rest }) => rest));
  const [isPlugged, setPlugged] = useState(false);
  useEffect(() => {
    const wheel = isPlugged ? plugWheel(axes) : undefined;
    return () => wheel?.unplug();
  }, [isPlugged, axes]);

  return (
    <Card title="No wheel at hand?">
      <Button aria-pressed={isPlugged} onClick={() => setPlugged(!isPlugged)}>
        Simulated wheel
      </Button>
      {isPlugged && <Note>Drag a slider to its end, hold it there, and let go.</Note>}
      {isPlugged &&
        AXES.map(({ name, rest, sign }, index) => (
          <label key={name} style={{ display: 'grid' }}>
            {name}
            <input
              type="range"
              min={-1}
              max={1}
              step={0.02}
              defaultValue={rest * sign}
              onChange={({ target }) => axes.splice(index, 1, target.valueAsNumber * sign)}
              onPointerUp={({ currentTarget }) => {
                currentTarget.value = String(rest * sign);
                axes.splice(index, 1, rest);
              }}
            />
          </label>
        ))}
    </Card>
  );
}
