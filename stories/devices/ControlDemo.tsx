import type { ReactNode } from 'react';
import { button, defineActionMap, useActionSelector, vector } from 'react-game-input';
import 'react-game-input/styles.css';
import { Hud, Page, Readout, Stage } from '../support/index.js';

export const hero = defineActionMap('hero', { move: vector([]), jump: button([]) });

interface ControlDemoProps {
  title: string;
  action: 'move' | 'jump';
  children: ReactNode;
}

/** One on-screen control, and what the game reads of it. */
export function ControlDemo({ title, action, children }: ControlDemoProps) {
  const text = useActionSelector(hero, ({ move, jump }) =>
    action === 'move' ? `${move.x.toFixed(2)}, ${move.y.toFixed(2)}` : jump.held ? 'held' : 'up',
  );
  return (
    <Page title={title} intro="Work it with a finger or the mouse.">
      <Stage style={{ height: 280 }}>
        <Hud style={{ justifyContent: 'center' }}>
          <Readout label={`Action ${action}`}>{text}</Readout>
        </Hud>
        {children}
      </Stage>
    </Page>
  );
}
