import { useEffect, useState } from 'react';
import { Button, Card, Note } from '../support/index.js';

/** As browsers report a wheel: its pedals rest at 1 and run backwards. */
const AXES = [
  { name: 'Wheel', rest: 0, sign: 1 },
  { name: 'Right pedal', rest: 1, sign: -1 },
  { name: 'Left pedal', rest: 1, sign: -1 },
];

/** Adds a pad with no mapping to the browser's own. Returns what unplugs it. */
export function plugUnmapped(id: string, axes: number[], buttons: object[] = []) {
  const pad = { id, index: 4, mapping: '', buttons, axes };
  const value = () => [...Navigator.prototype.getGamepads.call(navigator), pad];
  Object.defineProperty(navigator, 'getGamepads', { configurable: true, value });
  window.dispatchEvent(new Event('gamepadconnected'));
  return () => {
    Reflect.deleteProperty(navigator, 'getGamepads');
    window.dispatchEvent(new Event('gamepaddisconnected'));
  };
}

export function SimulatedWheel() {
  const [axes] = useState(() => AXES.map(({ rest }) => rest));
  const [isPlugged, setPlugged] = useState(false);
  useEffect(
    () => (isPlugged ? plugUnmapped('Simulated wheel', axes) : undefined),
    [isPlugged, axes],
  );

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
