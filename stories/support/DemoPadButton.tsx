import { useEffect, useState } from 'react';
import { plugSimulatedPad } from './simulated-pad.js';
import { Button } from './widgets.js';

const FACE_BUTTONS = ['South', 'East', 'North', 'West'] as const;

/** Plugs in a pad that plays by itself, so that a gamepad story can be seen without hardware. */
export function DemoPadButton({ label = 'Demo pad', id }: { label?: string; id?: string }) {
  const [plugged, setPlugged] = useState(false);

  useEffect(() => {
    if (!plugged) return undefined;
    const pad = plugSimulatedPad(id);
    const start = performance.now();
    const timer = setInterval(() => {
      const seconds = (performance.now() - start) / 1000;
      pad.move('LeftStick', Math.cos(seconds * 2), Math.sin(seconds * 2));
      pad.move('RightStick', Math.sin(seconds), 0);
      pad.press('RightTrigger', Math.abs(Math.sin(seconds)));
      FACE_BUTTONS.forEach((name, turn) =>
        pad.press(name, Math.floor(seconds) % 4 === turn ? 1 : 0),
      );
    }, 16);
    return () => {
      clearInterval(timer);
      pad.unplug();
    };
  }, [plugged, id]);

  return (
    <Button aria-pressed={plugged} onClick={() => setPlugged(!plugged)}>
      {label}
    </Button>
  );
}
