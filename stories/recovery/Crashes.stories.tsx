import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { EngineError, RecoveryScreen, type RecoveryProps } from 'react-game-input';
import { expect } from 'storybook/test';
import { eventually, whenTested } from '../support/story.js';
import { Arena } from './Arena.js';
import { failureStory } from './failure-story.js';
import {
  allocateTooMuch,
  importMissingModule,
  loadBrokenImage,
  trapInWasm,
  startRenderer,
} from './failures.js';
import { BreakLoop, CrashWorker, Guarded } from './Triggers.js';

export default { title: 'Recovery/Crashes' } satisfies Meta;

export const LoopThrows = failureStory(
  'A loop throws',
  'React’s own boundaries never see a frame callback. Here the loop stops, and the screen works by keyboard, pad and touch.',
  'unknown',
  <BreakLoop />,
);

export const WorkerCrashed = failureStory(
  'A worker throws',
  'A real worker throws. The game has a lower-quality path, so the screen offers it.',
  'worker-crashed',
  <CrashWorker />,
);

export const MissingModule = failureStory(
  'A module is missing',
  'The game imports a file that is gone, as after a deployment. Browsers remember a failed import, so the screen offers a reload.',
  'import-failed',
  <Guarded run={importMissingModule}>Import a missing module</Guarded>,
);

export const BrokenAsset = failureStory(
  'An asset fails',
  'An image cannot be loaded, and its loader rejects with a bare event.',
  'asset-failed',
  <Guarded run={loadBrokenImage}>Load a broken image</Guarded>,
);

export const GraphicsUnavailable = failureStory(
  'WebGL is unavailable',
  'A canvas that is already 2D refuses a WebGL context, and the renderer throws as three.js does.',
  'graphics-unavailable',
  <Guarded run={startRenderer}>Start a renderer</Guarded>,
);

export const WasmTrap = failureStory(
  'WebAssembly traps',
  'A real module runs into an unreachable instruction.',
  'wasm-trap',
  <Guarded run={trapInWasm}>Trap in WebAssembly</Guarded>,
);

export const OutOfMemory = failureStory(
  'Out of memory',
  'The game asks for an image of four gigabytes, which Chromium refuses at once.',
  'out-of-memory',
  <Guarded run={allocateTooMuch}>Allocate too much</Guarded>,
);

function CrashLoopDemo() {
  const [isBroken, setBroken] = useState(false);
  return (
    <Arena
      title="A crash loop"
      intro="This fault outlives a remount. Each retry waits longer, and after the third the screen stays. Quit mends it."
      onQuit={() => setBroken(false)}
    >
      <BreakLoop isBroken={isBroken} onBreak={() => setBroken(true)} />
    </Arena>
  );
}

export const CrashLoop: StoryObj = {
  render: () => <CrashLoopDemo />,
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    for (let retry = 0; retry < 3; retry++)
      await userEvent.click((await eventually(() => canvas.getByText('Try again'))) as Element);
    await eventually(() => expect(canvas.getByText('The game keeps stopping')).toBeVisible());
  }),
};

class KickedError extends EngineError {}

const Kicked = (props: RecoveryProps) => (
  <RecoveryScreen
    {...props}
    data-theme="dark"
    style={{ '--rgi-accent': '#ffc56b', '--rgi-control-radius': '2em' } as object}
    title="Die Verbindung ist weg"
    message="Der Host hat das Spiel verlassen."
  />
);

export const OwnScreen: StoryObj = {
  render: () => (
    <Arena
      title="Your own screen and words"
      intro="A screen is chosen by the error’s class. It borrows the built-in dialog, with other words and colours."
      screens={[[KickedError, Kicked]]}
      text={{ retry: 'Neu verbinden', quit: 'Beenden' }}
    >
      <Guarded run={() => Promise.reject(new KickedError('The host left.'))}>Lose the host</Guarded>
    </Arena>
  ),
  play: whenTested(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));
    await eventually(() => expect(canvas.getByText('Neu verbinden')).toHaveFocus());
  }),
};
