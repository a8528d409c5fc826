import { useState } from 'react';
import { ARROWS, button, defineActionMap, useSequence, vector } from 'react-game-input';
import { KeyCap, Page, Stage } from '../support/index.js';
import './combos.css';

const title = defineActionMap('title', {
  move: vector([ARROWS, 'Pad.DPad', 'Pad.LeftStick']),
  b: button(['KeyB', 'Pad.East']),
  a: button(['KeyA', 'Pad.South']),
});

// prettier-ignore
const CODE = [
  'move.up', 'move.up', 'move.down', 'move.down',
  'move.left', 'move.right', 'move.left', 'move.right', 'b', 'a',
] as const;
const CAPS = ['↑', '↑', '↓', '↓', '←', '→', '←', '→', 'B', 'A'].map((cap, step) => ({ cap, step }));

export function CheatCodeDemo() {
  const [lives, setLives] = useState(3);
  const [done, setDone] = useState(0);
  useSequence(CODE, () => setLives(30), { map: title, gap: 1000, onProgress: setDone });
  useSequence(['Char.r', 'Char.e', 'Char.s', 'Char.e', 'Char.t'], () => setLives(3));
  const isUnlocked = lives > 3;

  return (
    <Page
      title="Cheat code"
      intro="Enter the code with the arrows, a d-pad or a stick, and take at most a second for each step. One Up too many at the start does no harm."
      hints={{ Directions: ['Arrows', 'D-pad'], B: ['B', 'East'], A: ['A', 'South'] }}
    >
      <Stage className="demo-stage cheat-stage" data-unlocked={isUnlocked}>
        <output className="cheat-lives">{lives} lives</output>
        <div className="cheat-steps">
          {CAPS.map(({ cap, step }) => (
            <KeyCap key={step} held={isUnlocked || step < done}>
              {cap}
            </KeyCap>
          ))}
        </div>
        <p>{isUnlocked ? 'Type “reset” to be honest again.' : `${done} of ${CODE.length} steps`}</p>
      </Stage>
    </Page>
  );
}
