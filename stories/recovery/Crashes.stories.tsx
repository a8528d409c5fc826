import type { Meta } from '@storybook/react-vite';
import { failureStory } from './failure-story.js';
import { allocateTooMuch, importMissingModule, trapInWasm, startRenderer } from './failures.js';
import { BreakLoop, Guarded } from './Triggers.js';

export default { title: 'Recovery/Crashes' } satisfies Meta;

export const LoopThrows = failureStory(
  'A loop throws',
  'React’s own boundaries never see a frame callback. Here the loop stops, and the screen works by keyboard, pad and touch.',
  'unknown',
  <BreakLoop />,
);

export const MissingModule = failureStory(
  'A module is missing',
  'The game imports a file that is gone, as after a deployment. Browsers remember a failed import, so the screen offers a reload.',
  'import-failed',
  <Guarded run={importMissingModule}>Import a missing module</Guarded>,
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
