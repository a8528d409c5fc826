import { useState, type ComponentProps } from 'react';
import type { EngineErrorBoundary } from 'react-game-input';
import { Arena } from './Arena.js';
import { BreakLoop } from './Triggers.js';

export function CrashLoopDemo(props: ComponentProps<typeof EngineErrorBoundary>) {
  const [isBroken, setBroken] = useState(false);
  return (
    <Arena
      {...props}
      title="A crash loop"
      intro="This fault outlives a remount. Each retry waits longer, and after the last the screen stays. Quit mends it."
      onQuit={() => setBroken(false)}
    >
      <BreakLoop isBroken={isBroken} onBreak={() => setBroken(true)} />
    </Arena>
  );
}
