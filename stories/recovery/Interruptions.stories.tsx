import type { Meta, StoryObj } from '@storybook/react-vite';
import { AssetError, StorageError } from 'react-game-input';
import { getStoryPad } from 'react-game-input/storybook';
import { failureStory } from './failure-story.js';
import { askForForbiddenFeature, fillStorage } from './failures.js';
import { Guarded, Seats } from './Triggers.js';

export default { title: 'Recovery/Interruptions' } satisfies Meta;

export const ControllerDisconnected: StoryObj = {
  ...failureStory(
    'Controller disconnected',
    'Fly with the drawn pad or your own, and unplug it. Plug it in again, or press Enter to go on without it.',
    'controller-disconnected',
    null,
    async (context) => {
      await getStoryPad(context).move('Pad.LeftStick', 1, 0);
      await getStoryPad(context).disconnect();
    },
  ),
  parameters: { gameInput: { folded: false } },
};

export const IdenticalControllers: StoryObj = {
  ...failureStory(
    'Two identical controllers',
    'Join with A on each pad, unplug both, and plug them in again. A browser cannot tell two pads of one model apart, so the screen asks each player for a press, and offers a swap.',
    'controller-disconnected',
    <Seats />,
    async (context) => {
      const pads = [getStoryPad(context), getStoryPad(context, 1)];
      for (const pad of pads) await pad.tap('Pad.South');
      for (const pad of pads) await pad.disconnect();
      for (const pad of pads) await pad.connect();
    },
  ),
  parameters: { gameInput: { pad: ['xbox', 'xbox'], folded: false } },
};

export const StorageFull = failureStory(
  'Storage full',
  'The game saves more than localStorage can hold. A failed save is no reason to lose the game, so it only pauses.',
  'storage-full',
  <Guarded run={fillStorage}>Fill the storage</Guarded>,
);

export const StorageBlocked = failureStory(
  'Storage blocked',
  'Only the browser’s settings can block storage, so the button reports the error itself.',
  'storage-blocked',
  <Guarded run={() => Promise.reject(new StorageError('Blocked.', { code: 'storage-blocked' }))}>
    Report blocked storage
  </Guarded>,
);

export const Offline = failureStory(
  'Offline',
  'A page cannot cut the connection, so the button reports the error itself. The browser’s next online event resumes the game.',
  'offline',
  <Guarded run={() => Promise.reject(new AssetError('Failed to fetch', { code: 'offline' }))}>
    Report being offline
  </Guarded>,
);

export const PermissionDenied = failureStory(
  'Permission denied',
  'The game asks to keep the screen awake from a frame that may not, and the browser refuses.',
  'permission-denied',
  <Guarded run={askForForbiddenFeature}>Ask for a wake lock</Guarded>,
);
