import { useRef, useState } from 'react';
import {
  button,
  defineActionMap,
  defineInteraction,
  useActionMap,
  useGameLoop,
} from 'react-game-input';
import { Card, Page, Readout, Row } from '../support/index.js';
import './actions.css';

/** Presses after enough quick presses. What was gained drains away between them. */
const mash = (presses: number) =>
  defineInteraction({
    createState: () => ({ strength: 0 }),
    onDown(action, state) {
      state.strength++;
      if (state.strength >= presses) {
        state.strength = 0;
        action.press();
      }
      action.setProgress(state.strength / presses);
      action.wait(350 * action.timeScale);
    },
    onUp: (action) => action.release(),
    onTimeout(action, state) {
      state.strength = Math.max(0, state.strength - 1);
      action.setProgress(state.strength / presses);
      if (state.strength) action.wait(120 * action.timeScale);
    },
  });

const web = defineActionMap('web', {
  struggle: button(['Space', 'Pad.South', 'Mouse.Left'], { interaction: mash(8) }),
});

export function BreakFreeDemo() {
  const [escapes, setEscapes] = useState(0);
  const scene = useRef<HTMLDivElement>(null);
  const bar = useRef<HTMLProgressElement>(null);
  const input = useActionMap(web, {
    onPress: { struggle: () => setEscapes((count) => count + 1) },
  });
  useGameLoop(() => {
    const { progress } = input.read().struggle;
    scene.current?.style.setProperty('--progress', String(progress));
    if (bar.current) bar.current.value = progress;
  });
  return (
    <Page
      title="Mash to break free"
      intro="Eight quick presses tear the web. Slow down, and it closes again."
      hints={{ Keyboard: ['Space'], Mouse: ['Left click'], Gamepad: ['South'] }}
    >
      <Card title="Caught">
        <div className="web" ref={scene}>
          <svg viewBox="-50 -50 100 100" aria-hidden>
            <circle key={escapes} className="web-moth" r="7" />
            <g className="web-threads">
              {[14, 26, 38].map((radius) => (
                <circle key={radius} r={radius} />
              ))}
              <path d="M-46 0H46M0-46V46M-33-33 33 33M33-33-33 33" />
            </g>
          </svg>
          <progress ref={bar} value={0} aria-label="Strength" />
        </div>
        <Row>
          <Readout label="Escapes">{escapes}</Readout>
        </Row>
      </Card>
    </Page>
  );
}
