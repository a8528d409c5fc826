import type { Meta } from '@storybook/react-vite';
import { AssetError, StorageError } from 'react-game-input';
import { failureStory } from './failure-story.js';
import { askForForbiddenFeature, fillStorage } from './failures.js';
import { Guarded, UnplugPad, UnplugTwins } from './Triggers.js';

export default { title: 'Recovery/Interruptions' } satisfies Meta;

export const ControllerDisconnected = failureStory(
  'Controller disconnected',
  'Fly with your own pad and unplug it, or let a simulated one do so. It returns after three seconds, or Enter goes on without it.',
  'controller-disconnected',
  <UnplugPad />,
);

export const IdenticalControllers = failureStory(
  'Two identical controllers',
  'A browser cannot tell two pads of one model apart. When both come back, the screen asks each player for a press, and offers a swap.',
  'controller-disconnected',
  <UnplugTwins />,
);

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
