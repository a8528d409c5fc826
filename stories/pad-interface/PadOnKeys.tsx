import { useEffect, useState } from 'react';
import { Button, Row } from '../support/index.js';
import { plugSimulatedPad } from '../support/simulated-pad.js';

const BUTTONS = {
  Space: 'South',
  Escape: 'East',
  Backspace: 'West',
  Enter: 'Start',
  KeyQ: 'LeftBumper',
  KeyE: 'RightBumper',
  ShiftLeft: 'LeftTrigger',
} as const;

/** Lets someone with no pad try the story: while it is on, the keys work a simulated one. */
export function PadOnKeys() {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    if (!isOn) return undefined;
    const pad = plugSimulatedPad();
    const held = new Set<string>();
    const tilt = (less: string, more: string) => +held.has(more) - +held.has(less);
    function onKey(event: KeyboardEvent) {
      if (!event.isTrusted || !(event.code in BUTTONS || event.code.startsWith('Arrow'))) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      held[event.type === 'keydown' ? 'add' : 'delete'](event.code);
      pad.move('LeftStick', tilt('ArrowLeft', 'ArrowRight'), tilt('ArrowUp', 'ArrowDown'));
      for (const [code, name] of Object.entries(BUTTONS)) pad.press(name, +held.has(code));
    }
    const ending = new AbortController();
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, onKey, { capture: true, signal: ending.signal });
    return () => {
      ending.abort();
      pad.unplug();
    };
  }, [isOn]);
  return (
    <Row>
      <Button aria-pressed={isOn} onClick={() => setOn(!isOn)}>
        Keys as a pad
      </Button>
      <span>
        Arrows are the stick, Space is South, Escape East, Backspace West and Enter Start.
      </span>
    </Row>
  );
}
